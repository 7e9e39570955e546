### Exercises on Kaprekar's routine and numbers.

worksheet-steps = With the digits of the number, write the largest number that you can and the smallest, then subtract. Start again with the difference, until you get a number that you have already met. Always keep as many digits, with a 0 in front if need be.
worksheet-steps-column = { $column ->
       *[number] Number
        [largest] Largest
        [smallest] Smallest
        [difference] Difference
    }
worksheet-steps-gap = { $column }, row { $row }
worksheet-steps-back = The number that comes back
worksheet-steps-remark = What happens if you go on?
worksheet-steps-start = Start from **{ $number }**.
worksheet-steps-reason = With the digits of { $number }: { $working }.
worksheet-steps-end = After { $steps ->
        [one] one subtraction
       *[other] { $steps } subtractions
    }, { $length ->
        [one] we reach { $cycle }, which gives itself again: it is a fixed point.
       *[other] we enter a cycle of { $length } numbers, which repeats for ever: { $cycle }.
    }

worksheet-numbers = Square each number, that is, multiply it by itself. Cut the square in two, leaving on the right as many digits as the number has. If the two parts add up to the number, it is a Kaprekar number.
worksheet-numbers-column = { $column ->
       *[number] Number
        [square] Its square
        [left] Left part
        [right] Right part
        [sum] Their sum
        [verdict] Kaprekar?
    }
worksheet-numbers-reason = { $square } and { $sum }: { $number } { $yes ->
        [yes] **is** a Kaprekar number
       *[no] **is not** a Kaprekar number
    }.

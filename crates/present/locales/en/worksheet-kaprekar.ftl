### Exercises on Kaprekar's routine and numbers.

worksheet-steps = With the digits of the number, write the largest number that you can. Write the smallest. Subtract it from the largest. Start again with the difference. Stop when a number comes back. Always keep the same number of digits, with a 0 in front if need be. You may not need every row.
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
        [one] we reach { $cycle }, which then comes back every time.
       *[other] we enter a cycle of { $length } numbers, which repeats for ever: { $cycle }.
    }
worksheet-steps-hint = { $column ->
        [number] Row { $row } starts with the difference of the row above.
        [largest] In row { $row }, put the digits in order, from the largest down.
        [smallest] In row { $row }, put the digits in order, from the smallest up.
        [difference] In row { $row }, do the subtraction in columns, and take care when you borrow.
       *[back] Which difference had already been met?
    }

worksheet-numbers = Multiply each number by itself: that is its square. Cut the square in two, leaving on the right as many digits as the number has. Add the two parts. If they give the number back, it is a Kaprekar number.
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
worksheet-numbers-hint = { $column ->
        [square] Do { $number } × { $number } in columns.
        [left] For { $number }, the left part is what remains of the square without its right part.
        [right] For { $number }, the right part has as many digits as the number: { $digits }.
        [sum] For { $number }, add the left part and the right part.
       *[verdict] Is the sum of the two parts { $number }?
    }

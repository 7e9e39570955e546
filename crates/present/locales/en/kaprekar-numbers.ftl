### Kaprekar numbers.

kaprekar-power = Power
kaprekar-sum = Sum of its parts
kaprekar-test-yes = **{ $number }** is a Kaprekar number{ $power ->
        [2] { "" }
       *[other] { " " }for the power { $power }
    }, with split { $split }: the cut is { $split ->
        [one] one digit
       *[other] { $split } digits
    } from the right.
kaprekar-test-no = **{ $number }** is not a Kaprekar number{ $power ->
        [2] { "" }
       *[other] { " " }for the power { $power }
    }: { $any ->
       *[yes] no cut of its square works
        [no] the cut at its own width does not work
    }.
kaprekar-test-zero = The sum is right, but the right-hand part may not be zero: otherwise 10, 100, 1000… would all count.
kaprekar-test-disputed = The two definitions disagree here. The cut that works is { $split } digits from the right, and the number has only { $width }: it counts if the square may be cut anywhere (OEIS A006886), but not if it must be cut at the number's width (A053816).
kaprekar-test-other-cuts = The cuts further to the left:
kaprekar-numbers-count = { $count ->
        [0] There is no Kaprekar number
        [one] There is **one** Kaprekar number
       *[other] There are **{ $count }** Kaprekar numbers
    } { $power ->
        [2] { "" }
       *[other] for the power { $power }{ " " }
    }{ $scope }{ $decimal ->
        [yes] { "" }
       *[no] { " " }in base { $base }
    }.
kaprekar-numbers-range = { $bounded ->
        [yes] from { $from } and below { $below }
       *[no] below { $below }
    }
kaprekar-numbers-split = of split { $split }
kaprekar-numbers-definition = { $any ->
       *[yes] Such a number is the sum of the two parts of its square, cut anywhere that leaves a nonzero part on the right.
        [no] Such a number is the sum of the parts of its { $power ->
            [2] square
            [3] cube
           *[other] power { $power }
        }, cut from the right into blocks as wide as itself.
    }
kaprekar-numbers-column = { $decimal ->
       *[yes] Number
        [no] In decimal
    }
kaprekar-numbers-probable = That none is missing rests on a probable prime: a factor of 25 digits or more that passed the Miller-Rabin test to 25 bases.
kaprekar-numbers-cut = Here are the first { $shown }; the download has them all.

## Rotations

kaprekar-rotations-title = The rotations of { $number }
kaprekar-rotations-no = **{ $number }** is not a Kaprekar number for squares, which the rotation property needs at any power. Try 297 in base 10.
kaprekar-rotations-rule = Write the number on { $split ->
        [one] one digit
       *[other] { $split } digits
    }, its split, and rotate it to the left. { $power ->
        [2] Square it
        [3] Cube it
       *[other] Raise it to the power { $power }
    }, cut the result from the right into blocks of that width, and add them until the sum fits. It is always a rotation of the number.
kaprekar-rotations-turn = { $places ->
        [0] Not rotated
        [one] Rotated by one place
       *[other] Rotated by { $places } places
    }: { $rotated }
kaprekar-rotations-result = { $places ->
        [0] That gives **{ $result }**, the number itself.
        [one] That gives **{ $result }**: { $number } rotated by one place.
       *[other] That gives **{ $result }**: { $number } rotated by { $places } places.
    }
kaprekar-rotations-why = Why: look at remainders after division by { $modulus }. Adding the blocks keeps the remainder, rotating by one place multiplies it by { $base }, and a Kaprekar number has the same remainder as all its powers. So a rotation by j places ends as a rotation by { $power } × j.

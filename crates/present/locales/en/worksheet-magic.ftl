### Exercises on magic squares.

worksheet-constant = { $operation ->
       *[add] Magic sum
        [multiply] Magic product
    }
worksheet-constant-unknown = The magic { $operation ->
        [multiply] product
       *[add] sum
    } is to be found.
worksheet-answer-constant = { $operation ->
        [multiply] Product
       *[add] Sum
    }{ "\u00A0" }{ $constant }{ $unique ->
        [yes] {""}
       *[no] {" "}(one of several)
    }
worksheet-letter = The letter { $letter }
worksheet-condition = Every row, every column and both diagonals must have { $operation ->
        [multiply] **the same product**
        [both] the same sum or, where the exercise says so, **the same product**
       *[add] the same sum
    }.
worksheet-centre-rule = In a 3 × 3 magic square, { $operation ->
        [multiply] the magic product is the cube of the centre
       *[add] the magic sum is three times the centre
    }.
worksheet-complete = Fill in each square. { $condition }
worksheet-one-of-several = This square has **several solutions**: this is one of them.
worksheet-step-full-line = The magic { $operation ->
        [multiply] product
       *[add] sum
    }, from { $line }: { $working }.
worksheet-last-blank = In { $place }, from { $line }: { $working }.
worksheet-step-two-lines = Without the cell that they share, { $line } and { $other } still have the same { $operation ->
        [multiply] product
       *[add] sum
    }: { $total }. So in { $place }: { $working }.
worksheet-step-constant = { $operation ->
        [multiply] The magic product is the cube of the centre
       *[add] The magic sum is three times the centre
    }: { $working }.
worksheet-step-centre = { $operation ->
        [multiply] The cube of the centre is the magic product
       *[add] The centre is a third of the magic sum
    }: { $working }.
worksheet-cube-root = { $cube }, so the centre is { $centre }
worksheet-step-midpoint = The magic sum is three times the centre, so the ends of { $line } make twice the centre: { $working }.
worksheet-step-named = Call { $letter } the number in { $place }. { $working }
worksheet-hint = { $reason ->
        [full] Start with { $lines }: it is full, so it tells what every line must make.
        [last] Look at { $lines }: only one number is left to find there.
        [compare] Compare { $lines }, leaving out the cell that they share.
        [pairs] Which pairs of the numbers left would complete { $lines }?
        [cross] One row and one column do not agree with the others. Where do they cross?
       *[every] Work out every row, every column and both diagonals.
    }

worksheet-place = Place the given numbers, using each one once. { $condition }
worksheet-place-values = To place: { $values }
worksheet-place-separator = {"; "}
worksheet-place-lack = in { $line }, the two blanks must make { $lacking }, as { $pairs }
worksheet-place-crossing = With the numbers that are left: { $first }; { $second }. Only one number suits both: write **{ $value }** in { $place }.

worksheet-check-title = { $mend ->
        [yes] Find the wrong cell
       *[no] Magic or not?
    }
worksheet-check = Say whether each square is magic. { $condition }
worksheet-mend = In each square, just one cell is wrong. Find it. Put it right. { $condition }
worksheet-check-with = { $operation ->
       *[add] With **sums**.
        [multiply] With **products**.
    }
worksheet-check-question = Is this square magic?
worksheet-check-mend = Row { $row }, column { $column } should be { $right }
worksheet-check-row = Row of the wrong cell
worksheet-check-column = Column of the wrong cell
worksheet-check-right = Right number
worksheet-check-magic = Every line gives { $constant }: **the square is magic**.
worksheet-check-flawed = **The square is not magic**: { $lines } { $count ->
        [one] does
       *[other] do
    } not give { $constant }.
worksheet-check-mended = The row and the column that do not give { $constant } cross in **{ $place }**, where { $wrong } should be **{ $right }**.

worksheet-build = Finish each square by this method. Work out its magic sum. { $method ->
        [symmetric] The marked cells are shaded, and the first numbers are already where they end up.
        [lozenge] The lozenge is shaded.
        [bachet] The first numbers are already written in the diamond, and carried into the square.
       *[other] The first numbers are already in place.
    }
worksheet-build-lux = The blocks' letters, row by row: { $letters }. L: top right, bottom left, bottom right, top left. U: top left, bottom left, bottom right, top right.
worksheet-build-range = With the numbers from { $first } to { $last }.
worksheet-build-why = { $why ->
       *[advance] An ordinary step
        [wrap] Wrapped round to the opposite edge
        [blocked] The cell is taken, so go down
        [slant] Already inside the square, on a slant
        [slide] Outside the square, then slid in
        [odd] Odd, inside the lozenge
        [even] Even, carrying on outside
        [count] In reading order
        [swap] Exchanged with the opposite cell
        [L] In an L block
        [U] In a U block
        [X] In an X block
    }
worksheet-build-hint = Where does { $number } go? { $why }.
worksheet-build-hint-sum = Add up the numbers of one row.

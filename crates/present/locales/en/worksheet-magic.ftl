### Exercises on magic squares.

worksheet-constant = { $operation ->
       *[add] Magic sum
        [multiply] Magic product
    }
worksheet-condition = every row, every column and both diagonals have { $operation ->
       *[add] the same sum
        [multiply] **the same product**
        [both] the same sum or, where the exercise says so, **the same product**
    }
worksheet-complete = Fill in each square so that { $condition }.
worksheet-last-blank = In { $place }, from { $line }: { $working }.

worksheet-place = Place the given numbers, once each, so that { $condition }.
worksheet-place-values = To place: { $values }
worksheet-place-separator = {"; "}
worksheet-place-step = { $clue } Write **{ $value }** in { $place }.
worksheet-place-centre = In a 3 × 3 square, { $operation ->
       *[add] the magic sum is three times the centre
        [multiply] the magic product is the cube of the centre
    }: { $working }.
worksheet-place-lack = in { $line }, the two blanks must make { $lacking }, as { $pairs }
worksheet-place-crossing = With the numbers that are left: { $first }; { $second }. Only one number suits both.

worksheet-check-title = { $mend ->
        [yes] Find the wrong cell
       *[no] Magic or not?
    }
worksheet-check = { $mend ->
        [yes] In each square, just one cell is wrong. Find it and put it right, so that
       *[no] Calculate, then decide. A square is magic when
    } { $condition }.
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

worksheet-build = Finish each square by this method, then work out its magic sum. { $method ->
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
        [swap] Exchanged with its opposite
        [L] In an L block
        [U] In a U block
        [X] In an X block
    }
worksheet-build-sum = The magic sum is **{ $constant }**.

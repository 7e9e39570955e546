### The steps of a construction, and the questions of "your turn".

## Moves

magic-way = { $way ->
       *[up] up
        [down] down
        [left] to the left
        [right] to the right
    }
magic-move-leg = { $count ->
        [one] one { $blocks ->
                [yes] block
               *[no] cell
            }
       *[other] { $count } cells
    } { $way }
magic-move = { $first } and one { $way }
magic-stride-start = { $usual ->
       *[yes] Start in the middle of the top row.
        [no] This start also gives a magic square.
    }
magic-stride-advance = Go { $by }.
magic-stride-wrap = Going { $by } leaves the square, so come back in by the opposite edge.
magic-stride-blocked = { $blocks ->
        [yes] The next block, which holds { $held }, is taken
       *[no] The next cell is taken by { $held }
    }, so go { $by } instead{ $wraps ->
        [yes] , coming back in by the opposite edge.
       *[no] .
    }

## Steps

magic-step-empty = The square of order { $order } is empty. It will hold the numbers 1 to { $cells }.
magic-step-write = Write { $numbers }.
magic-step-walk = { $stride } Write **{ $number }** in { $place }.
magic-step-slant = { $opens ->
        [yes] From the top of the diamond, write **{ $first }** to **{ $last }** slanting down to the right.
       *[no] Start one cell further down the diamond's left edge, and write **{ $first }** to **{ $last }** the same way.
    }
magic-step-slide = **{ $number }** is outside the square. Slide it { $order } cells { $way }, to the empty cell in { $place }.
magic-step-odd-run = Climb a diagonal of the lozenge from { $place }, with the run's odd { $count ->
        [one] number
       *[other] numbers
    }: **{ $numbers }**.
magic-step-even-run = Carry on outside the lozenge from { $place }, wrapping round the edge if need be, with its even { $count ->
        [one] number
       *[other] numbers
    }: **{ $numbers }**.
magic-step-count = Write 1 to { $last } in reading order. The diagonals are right already, but the upper rows are too small and the lower ones too large.
magic-step-mark-half = { $usual ->
       *[yes] Mark the two diagonals of each 4 × 4 block.
        [no] Mark a pattern that is symmetric about both midlines.
    } That marks { $count } cells in each row and each column: exactly half.
magic-step-swap = Exchange **{ $first }** and **{ $second }**, opposite through the centre. Like every such pair, they add up to { $total }.
magic-step-letters = Cut the square into blocks of four cells. Letter { $l } rows of blocks **L**, then one row **U**{ $x ->
        [0] . At this order no row is left for X.
        [one] , then one row **X**.
       *[other] , then { $x } rows **X**.
    }
magic-step-swap-letters = Exchange the **L** in the middle with the **U** below it. This is what makes the diagonals right.
magic-step-tile = { $stride } In that block, draw the **{ $letter }** with **{ $first }** to **{ $last }**.
magic-step-quarter = Fill the { $corner ->
       *[top-left] top left
        [top-right] top right
        [bottom-left] bottom left
        [bottom-right] bottom right
    } quarter with a Siamese square of order { $half }{ $added ->
        [0] {""}
       *[other] , plus { $added }
    }: it holds **{ $first }** to **{ $last }**.
magic-step-mark-exchanges = The columns are right, but the upper rows are too small. Mark { $count ->
        [one] one cell
       *[other] { $count } cells
    } in each, chosen to mend the diagonals too, and the same cells in the lower half.
magic-step-exchange = Exchange the marked cells of rows { $upper } and { $lower }: **{ $pairs }**. Both rows now add up to { $sum }.
magic-step-columns = Share **{ $first }** to **{ $last }** between columns { $left } and { $right }. Start in { $place }, and take the rows in the order { $rows }.
magic-step-key = Write the key **{ $key }** along the top and down the side. A cell is { $order } × its row's key + its column's key + 1, where each key k becomes { $most } − k in every other cell.
magic-step-rows = Share **{ $first }** to **{ $last }** between rows { $upper } and { $lower }. Start in { $place }, and take the columns in the order { $columns }.
magic-step-bent = The bent diagonal that points { $way } makes { $terms } = **{ $sum }**, and so does every one parallel to it.
magic-step-diagonals = The straight diagonals make **{ $falling }** and **{ $rising }**{ $magic ->
        [yes] , and each row { $sum }: the square is magic.
       *[no] , not { $sum }: the square is only semi-magic.
    }
magic-step-core = { $order ->
        [1] Start with 1 in the centre: it is a magic square of order 1.
       *[other] Start from this magic square of order { $order }.
    }
magic-step-raise = Add **{ $by }** to every number. That frees 1 to { $by }, and { $high } to { $top }, for the border of order { $order }.
magic-step-facing = Write **{ $small }** in { $place }. Facing it { $corner ->
        [yes] in the opposite corner
       *[no] on the opposite side
    }, in { $other }, write { $total } − { $small } = **{ $large }**.
magic-step-border-closed = { $step } The border is closed, and each line of this square of order { $order } adds up to { $sum }.
magic-step-factors = As { $order } = { $outer } × { $inner }, cut the square into { $outer } × { $outer } blocks. A magic square of order { $outer } ranks them, and each will hold a copy of one of order { $inner }.
magic-step-block = { $before ->
        [0] Copy the small square into block { $rank }
       *[other] Copy it into block { $rank }, adding { $before } × { $area } = { $added }
    }: it holds **{ $first }** to **{ $last }**.
magic-step-mark-largest = Mark its { $count } largest numbers: each row, column and diagonal holds exactly { $each }.
magic-step-raise-marked = Add **{ $by }** to each marked number. They stay different from the others, and every line now adds up to { $sum }.
magic-step-permutation = Take the key **{ $key }**.
magic-step-run = The formula puts **{ $numbers }** in { $count ->
        [one] row { $rows }, column { $columns }.
       *[other] rows { $rows } and columns { $columns }.
    }
magic-step-complement = { $opposite ->
        [yes] Opposite { $small } through the centre
       *[no] Half a diagonal away from { $small }
    }, in { $place }, write { $sum } = **{ $large }**.
magic-step-shift = Add **{ $by }** to every cell. The lines stay equal.
magic-step-renumber = Renumber the cells with a step of { $step }: 1 becomes **{ $first }**, 2 becomes **{ $second }**, and so on. The lines stay equal.

## Your turn

magic-lesson-picture = A square of order { $order }, with { $filled } of its cells filled
magic-lesson-semi-magic = This square is only **semi-magic**: its rows and columns add up to { $sum }, but its diagonals make { $falling } and { $rising }.
magic-turn-prompt = Where does **{ $number }** go?
magic-turn-placed = **{ $number }** goes in { $place }.
magic-hint-next = Read the rule again, and follow it from the last number.
magic-hint-advance = From the last number, go { $by }{ $wraps ->
        [yes] . That leaves the square, so come back in by the opposite edge.
       *[no] .
    }
magic-hint-blocked = The usual move lands on a place that is taken. From the last number, go { $by } instead.
magic-hint-tile = { $stride } { $stroke }
magic-hint-letter-l = An L is drawn top right, bottom left, bottom right, top left.
magic-hint-letter-u = A U is drawn top left, bottom left, bottom right, top right.
magic-hint-letter-x = An X is drawn top left, bottom right, bottom left, top right.
magic-hint-new-run = A new run starts on the next diagonal of the lozenge, in its lowest cell.
magic-hint-climb = From { $previous }, go one cell up and one to the right. If you leave the square, come back in by the opposite edge.
magic-hint-slide = Slide it { $order } cells in a straight line, towards the square.
magic-hint-swap = It goes to the cell opposite its own through the centre of the square.
magic-hint-exchange = It stays in its column, and goes { $half } rows down.
magic-hint-columns = It goes in the same row as { $model }, in one of the two columns of its run.
magic-hint-rows = It goes in the same column as { $model }, in one of the two rows of its run.
magic-hint-facing = It faces { $small }, on the other side of the border: across the row, the column or, from a corner, the diagonal.
magic-hint-block = It is the smallest number of block { $rank }, so it stands in that block where 1 stands in the first.
magic-hint-complement = It is the complement of { $small }. { $opposite ->
        [yes] It goes opposite that number, through the centre of the square.
       *[no] From that number, go { $half } cells down and { $half } to the right, coming back in by the opposite edge if need be.
    }

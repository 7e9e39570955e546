### The tiles and the editor of the playground.

magic-sums-label = { $line }: { $state ->
        [empty] empty
        [partial] { $total } so far
        [right] { $total }, right
       *[wrong] { $total }, wrong
    }

## The tiles

magic-tiles-goal = Place the tiles 1 to { $count } so that every row, every column and both diagonals make { $constant }.
magic-tiles-why = The tiles add up to 1 + 2 + … + { $count } = { $total }. The { $order } rows share that equally, so each must make { $total } ÷ { $order } = { $constant }.
magic-tiles-start = Choose a tile, then a cell.
magic-tiles-going = { $left ->
        [one] One tile left.
       *[other] { $left } tiles left.
    } { $right ->
        [0] No line is complete yet.
        [one] One line out of { $lines } is right.
       *[other] { $right } lines out of { $lines } are right.
    }
magic-tiles-wrong = { $line } makes { $total }, not { $constant }. Move one of its tiles.
magic-tiles-won = Well done: every line makes { $constant }. This is a magic square! { $order ->
        [3] Any other solution is this one, turned or seen in a mirror.
       *[other] It has many cousins: will you find another?
    }
magic-tiles-centre = The 5 goes at the centre. Four lines cross there and make 4 × 15 = 60. They use every tile once, which makes 45, and the centre three more times: (60 − 45) ÷ 3 = 5.
magic-tiles-forced = Look at { $line }: it makes { $sum } so far, and has one empty cell. That cell needs { $constant } − { $sum } = { $tile }.
magic-tiles-try = Try the { $tile } at { $place }: the square can be finished from there. { $small ->
        [yes] A corner is on three lines, and only the even tiles make 15 in three ways.
       *[no] Small tiles need large neighbours.
    }
magic-tiles-take-back = No magic square has all these tiles where they are. { $enough ->
        [yes] Take back the { $tile }, and it can be finished.
       *[no] Start by taking back the { $tile }.
    }
magic-tiles-unreadable = This is not a board of the puzzle: it has 9 or 16 cells, and each tile at most once.

## The editor

magic-draft-too-large = The editor takes a square of order 1 to { $most }. Use the command line for a larger one.
magic-draft-mistake = At { $place }, “{ $text }” { $fault }
magic-draft-blanks = { $count ->
        [one] One cell is still empty.
       *[other] { $count } cells are still empty.
    }
magic-draft-kept = Still { $properties }.
magic-draft-lost = No longer { $properties }.
magic-draft-gained = Now also { $properties }.
magic-draft-strays = { $count ->
        [0] Every number from 1 to { $cells } is there.
        [one] This cell is not a number from 1 to { $cells }.
       *[other] These { $count } cells are repeated, or are not numbers from 1 to { $cells }.
    }

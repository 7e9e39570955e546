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
        [yes] A corner is on three lines, so it needs a tile that makes 15 in three ways: an even one. The odd tiles go on the sides.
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
magic-draft-not-primes = { $count ->
        [0] Every cell holds a different prime.
        [one] This cell is not a prime.
       *[other] These { $count } cells are repeated, or are not primes.
    }
magic-draft-strays = { $count ->
        [0] Every number from 1 to { $cells } is there.
        [one] This cell is not a number from 1 to { $cells }.
       *[other] These { $count } cells are repeated, or are not numbers from 1 to { $cells }.
    }

## Labels

page-magic-tiles = Puzzle
page-magic-editor = Editor
page-sums-totals = Totals of the lines
page-tiles-board = Board
page-tiles-tray = Tiles to place
page-tiles-tile = Tile { $tile }
page-tiles-cell = { $cell }: { $tile }
page-tiles-empty = empty
page-tiles-size = Tiles
page-tiles-range = 1 to { $last }
page-tiles-how = Drag a tile onto a cell, or choose the tile and then the cell. Choose a placed tile twice to take it back.
page-tiles-why = Why this sum?
page-tiles-larger = Try 1 to 16
page-tiles-inspect = See its properties
page-editor-board = Your square
page-editor-properties = Properties: choose one to see its cells
page-editor-properties-later = They appear once every cell is filled.
page-editor-yes = yes
page-editor-no = no
page-editor-previous = Previous cells
page-editor-next = Next cells
page-editor-row = Swap row { $index }
page-editor-column = Swap column { $index }
page-editor-swap-how = Type in the cells, or paste a whole grid. To swap two rows or two columns, press their numbers.
page-editor-swap-row = Now choose the row to swap with row { $index }.
page-editor-swap-column = Now choose the column to swap with column { $index }.
page-editor-clear = Clear
page-editor-example = A famous square
page-editor-example-none = Choose…
page-editor-sample = An example: { $name }
page-editor-lo-shu = The Lo Shu
page-editor-durer = Dürer, 1514
page-editor-khajuraho = Khajuraho
page-editor-sagrada = The Sagrada Família
page-editor-franklin = Franklin
page-editor-pfeffermann = Pfeffermann, 1890
page-editor-more = Paste a grid, or use products
page-editor-paste = Grid to paste
page-editor-paste-help = From a spreadsheet, a program or LaTeX.
page-editor-read = Read this grid
page-editor-operation = The lines share
page-editor-add = a sum
page-editor-multiply = a product
page-editor-file = magic-square
page-gallery-inspect = Open in the editor

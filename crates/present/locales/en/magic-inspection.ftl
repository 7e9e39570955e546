### Checking a square, and making others from it.

help-magic-check = Say whether a square is magic, which lines fail, and what else it is
help-magic-check-sum = Exit 0 only if this is its magic sum, or product
    .value = S
help-magic-check-require = Exit 0 only if it has these properties too, apart by commas: `normal`, `semimagic`, `magic`, `pandiagonal`, `associative`, `compact`, `most-perfect`, `franklin`, `bimagic`, `concentric`, `trimagic`, `ultramagic`, `prime`
    .value = PROPERTIES
help-magic-check-all = Check every square of the file; exit 0 only if all pass
help-magic-transform = Make another square from a given one, by steps taken in the order typed, and check it
help-magic-transform-rows = Put the old rows in this new order, as in `2,1,4,3`
    .value = LIST
help-magic-transform-columns = Put the old columns in this new order
    .value = LIST
help-magic-transform-rotate = Turn it clockwise by 90, 180 or 270 degrees
    .value = DEGREES
help-magic-transform-flip = Exchange left and right (`horizontal`), or top and bottom (`vertical`)
    .value = DIRECTION
help-magic-transform-transpose = Exchange rows and columns
help-magic-transform-complement = Exchange the least number and the greatest, and likewise all the others
help-magic-transform-border = Lay a border round a normal magic square
help-magic-transform-product = Replace each cell by a block shaped like this other normal magic square
    .value = FILE
help-magic-transform-standard = Take Frénicle's standard form: the least of the 8 rotations and reflections
help-magic-variants = List the squares that the magic-preserving permutations of rows and columns give
help-magic-variants-limit = List at most this many; the count is still the whole
    .value = N

## The verdict

magic-check-title = A square of order { $order }
magic-check-title-among = Square { $rank }, at { $place }
magic-check-passed = Squares that pass: { $passed } of { $count }.
magic-check-magic = { $operation ->
       *[add] It is magic: every row, every column and both diagonals add up to **{ $constant }**.
        [multiply] It is magic: every row, every column and both diagonals multiply to **{ $constant }**.
    }
magic-check-semimagic = It is only semi-magic: its rows and columns all make { $common }, but { $faults ->
        [one] one diagonal does not.
       *[other] its diagonals do not.
    }
magic-check-not-magic = It is not magic: { $faults ->
        [one] one line differs
       *[other] { $faults } lines differ
    } from the most frequent { $operation ->
       *[add] sum
        [multiply] product
    }, { $common }.
magic-check-fault = { $total }, not { $common }
magic-check-more-faults = { $count ->
        [one] One more line fails
       *[other] { $count } more lines fail
    }{ $flags ->
        [yes] ; `--format json` lists them all.
       *[no] .
    }
magic-check-makes = { $line } makes { $total }
magic-check-then = { $first }, { $next }
magic-check-caveat = The result is not magic. Instead of { $common }, { $lines }{ $more ->
        [yes] …
       *[no] .
    }
magic-check-repair = One cell is to blame: at { $place }, write { $right } instead of { $wrong }.
magic-check-repeated = { $count ->
        [one] One value is used more than once: { $values }.
       *[other] { $count } values are used more than once: { $values }.
    }
magic-check-properties = Properties
magic-check-nor = ,
magic-check-lacks = { $count ->
        [one] It is not { $last }.
       *[other] It is not { $others } or { $last }.
    }
magic-check-other-sum = Its lines make { $found }, and { $asked } was asked for.
magic-check-required = It is required to be { $property }, and it is not. { $reason }
magic-check-blank = { $several ->
        [yes] in the square at { $square }, the cell
       *[no] the cell
    } at { $place } is blank. Fill it in, or ask `recrea magic complete` to.
magic-check-letters = The product of a line has too many terms to be expanded.
magic-check-product-order = For a square of products, the order is past the limit of { $most }.

## Properties

magic-property-name = { $property ->
       *[normal] normal
        [semimagic] semi-magic
        [magic] magic
        [pandiagonal] pandiagonal
        [associative] associative
        [compact] compact
        [most-perfect] most-perfect
        [franklin] Franklin
        [bimagic] bimagic
        [concentric] concentric
        [trimagic] trimagic
        [ultramagic] ultramagic
        [prime] prime
    }
magic-property-quality = { $property ->
        [franklin] a Franklin square
        [prime] made of primes
       *[other] { $name }
    }
magic-property-meaning = { $property ->
       *[normal] The numbers 1 to { $cells }, once each.
        [semimagic] The rows and the columns agree.
        [magic] The rows, the columns and both diagonals agree.
        [pandiagonal] The diagonals that wrap round the edge agree with the rows.
        [associative] All pairs of cells opposite through the centre agree.
        [compact] All 2 × 2 blocks agree, even across the edge.
        [most-perfect] Compact, and all pairs half a diagonal apart agree.
        [franklin] Compact; the half-lines agree, and so do the bent diagonals.
        [bimagic] Still magic when every number is squared.
        [concentric] Still magic each time the outer ring is peeled off.
        [trimagic] Still magic when every number is squared, and when every number is cubed.
        [ultramagic] Both associative and pandiagonal.
        [prime] Prime numbers only, all different.
    }
magic-property-order = { $property ->
        [most-perfect] That takes an order divisible by 4.
        [franklin] That takes an even order.
       *[concentric] That takes an order of 5 or more.
    }
magic-property-needs = It would first have to be { $needed }.
magic-property-absent = The number { $number } is missing.
magic-property-clash = These should agree: { $one }, but { $other }.
magic-property-no-squares = That is said only of sums.

## Transformations

magic-transform-title = A new square of order { $order }
magic-transform-rows = Rows in the order { $list }.
magic-transform-columns = Columns in the order { $list }.
magic-transform-rotate = Turned clockwise by { $degrees }°.
magic-transform-flip = { $horizontal ->
        [yes] Left and right exchanged.
       *[no] Top and bottom exchanged.
    }
magic-transform-transpose = Rows and columns exchanged.
magic-transform-complement = Each number replaced by its complement.
magic-transform-border = A border laid round it.
magic-transform-product = Each cell replaced by a block of order { $order }.
magic-transform-standard = Put in Frénicle's standard form.
magic-transform-nothing = Say what to do with the square: { $options }.
magic-transform-angle = “{ $typed }” is not a number of quarter turns. Choose 90, 180 or 270.
magic-transform-list = “{ $typed }” is not a list of numbers. Write them apart by commas, as in `2,1,3`.
magic-transform-length = the list has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and the square is of order { $order }. Give each number from 1 to { $order } once.
magic-transform-outside = there is no number { $index } in a square of order { $order }. Give each number from 1 to { $order } once.
magic-transform-twice = { $index } comes twice. Give each number from 1 to { $order } once.
magic-transform-not-normal = this needs normal magic squares, which hold 1 to n^2 once each, and { $second ->
        [yes] the second square is not one.
       *[no] the square at this step is not one.
    } `recrea magic check` says why.
magic-transform-too-large = the result would be past the limit of order { $most }.
magic-transform-no-complement = a square of products has no complement when a cell is 0 or holds a letter.

## Variants

magic-variants-title = { $count ->
        [one] One variant
       *[other] { $count } variants
    } of a square of order { $order }
magic-variants-idea = Rows at the same distance from the centre go in pairs. Reorder the pairs, or exchange the two rows of one, and do the same to the columns: every line becomes a line, so a magic square stays magic. Rotations and reflections count as one square.
magic-variants-fewer = Some values are repeated, so the { $permutations } permutations give fewer squares.
magic-variants-not-magic = The square is not magic, and so neither are its variants.
magic-variants-rank = No. { $rank }
magic-variants-cut = { $listed ->
        [0] None is listed.
        [one] Only the first is listed.
       *[other] Only the first { $listed } are listed.
    }
magic-variants-too-many = The list would be past the limit of { $most } cells. Ask for at most { $squares } squares with `--limit`.
magic-variants-repeats = a value is repeated on the diagonals, so the variants must be compared one by one, and the order is past the limit of { $most } for that.

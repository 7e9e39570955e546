### The help of `recrea kaprekar`.

help-kaprekar-base = The base, from 2 to 1,000,000; 10 by default
    .value = B
    .label = Base
help-kaprekar-number = In the digits of its base: `0-9a-z` up to base 36, `15:79:64` above
    .value = NUMBER
    .label = Your number
help-kaprekar-width = How many digits
    .value = WIDTH
    .label = Digits
help-kaprekar-summary = Leave the list of cycles out
help-kaprekar-power = Take this power instead of the square
    .value = K
    .label = Power
help-kaprekar-definition = Where the square may be cut: `any-split` (the default, OEIS A006886) or `own-width` (A053816)
    .value = NAME
    .label = Cut the square
help-kaprekar-steps = Follow a number through the routine, one subtraction at a time
help-kaprekar-steps-width = Pad the number with zeros to this many digits; by default it is as typed
    .value = W
    .label = Digits
help-kaprekar-steps-zeros = `keep` (the default) or `drop` leading zeros
    .value = RULE
    .label = Leading zeros
help-kaprekar-explain = Why differences are multiples of 9, and why 495 and 6174 are inevitable
help-kaprekar-explain-width = How many digits; by default, each width from 2 to 5
    .value = WIDTH
    .label = Digits
help-kaprekar-table = Every number's first difference and depth, in colour
help-kaprekar-table-view = `reverse` (each number minus its reverse, the default for two digits) or `depth`
    .value = VIEW
help-kaprekar-graph = Draw the flow into the cycles
help-kaprekar-census = Count exactly where all the numbers of a width end, and how fast
help-kaprekar-cycles = Find every nonzero cycle, up to hundreds of digits
help-kaprekar-cycles-width = How many digits; with `--format bfile`, a range such as `1..70`
    .value = WIDTH
help-kaprekar-cycles-zeros = `keep` leading zeros (the default), or `drop` them as the OEIS does (the default of a b-file)
    .value = RULE
help-kaprekar-cycles-length = Only the cycles of this length
    .value = L
help-kaprekar-cycles-bases = Each of these bases, as one line of JSON or of a b-file
    .value = A..B
help-kaprekar-cycles-limit = List only the first N cycles; the counts stay whole
    .value = N
help-kaprekar-cycles-conjecture = In base 10, take the cycles from their known families: at once, up to a million digits
help-kaprekar-constants = Find the bases that have a constant like 6174
help-kaprekar-constants-bases = The bases to try; `2..100` by default
    .value = A..B
help-kaprekar-constants-base = Try this base alone
    .value = B
help-kaprekar-test = Say whether a number is a Kaprekar number, and by which split
help-kaprekar-numbers = List or count Kaprekar numbers
help-kaprekar-numbers-below = Those less than this bound, written in decimal
    .value = N
    .label = The bound of the list
help-kaprekar-numbers-from = From this bound, included
    .value = N
help-kaprekar-numbers-split = Instead of bounds: all those whose square is cut M digits from the right
    .value = M
help-kaprekar-numbers-count = Count them, and leave the list out
help-kaprekar-rotations = Show what becomes of each rotation of a Kaprekar number

## Errors

kaprekar-error-digit = “{ $typed }” is not a number in base { $base }: look at place { $place }. { $notation ->
       *[digits] Use only the digits 0 to { $last }
        [letters] Use only the digits 0 to 9 and the letters up to { $last }
        [colons] Write each digit as a number from 0 to { $last }, with `:` between them
    }, or change the base.
kaprekar-error-empty = The number is empty. Type its digits, such as `3524`.
kaprekar-error-narrow = The number does not fit in that width. Choose at least { $needed } digits.
kaprekar-error-range = { $bases ->
        [yes] `--bases` takes one width, not a range.
       *[no] A range of widths gives a b-file: add `--format bfile`, or choose one width.
    }
kaprekar-error-wide = { $reason } Or add `--conjecture`, which gives the cycles of base 10 with no search.
kaprekar-error-families = The families of cycles are known in base 10 only. Leave out `--conjecture` to search another base.
kaprekar-error-view = The `reverse` view is for two digits, in a base up to 36. Choose `--view depth`.
kaprekar-error-definition = a power above 2 is always cut at the number's own width.
kaprekar-error-bound = Say which numbers you want: `--below 1e6`, or `--split 6`.
kaprekar-error-bounds = `--from` is greater than `--below`. Exchange them.
kaprekar-error-count-format = `--count` leaves out the list that `{ $format }` would hold. Choose `text`, `plain` or `json`.
kaprekar-error-unfactored = Split { $split } is out of reach: it needs the factors of a { $digits }-digit number. The list would have holes, so none is given. Choose a lower bound or another split.
kaprekar-limit-width = The number is past the limit of { $most } digits. Choose a shorter one.
kaprekar-limit-power = The power would be past the limit of { $most } digits. Choose a smaller number or a smaller power.
kaprekar-limit-cells = That is past the limit of { $most } cells. Choose a smaller width or base; the census goes much further.
kaprekar-limit-candidates = That is past the limit of { $most } candidates to examine. Choose a smaller width, base or bound.
kaprekar-limit-split = The numbers to factor would be past the limit of { $most } bits. Choose a lower bound or split.
kaprekar-limit-path = A picture shows up to { $most } numbers, and this path has more. Choose `text` or `json`.
kaprekar-limit-page-width = The page shows up to { $most } digits. For more, use the command line.
kaprekar-limit-page-cells = The page shows up to { $most } cells. Choose a smaller base, or use the command line.

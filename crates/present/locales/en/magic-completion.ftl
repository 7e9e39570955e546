### `recrea magic complete`.

help-magic-complete = Fill the blanks of a grid, and give the reason for each cell
help-magic-complete-sum = The magic sum, or the product with `--operation multiply`. By default it is to be found
    .value = SUM
    .label = Magic sum or product
help-magic-complete-values = The numbers to place, givens included, each at most once: `normal` (1 to n²), `positive`, `primes`, a range such as `-11..13`, or a list
    .value = VALUES
    .label = Numbers to place
help-magic-complete-letters = `unknowns`: find a number for every letter. `parameters`: answer in terms of the letters. By default a letter is a parameter if it stands in an expression
    .value = READING
help-magic-complete-hint = Give the first step only
help-magic-complete-count = Count the completions
help-magic-complete-all = With `--values`, list every completion
help-magic-complete-limit = With `--all`, stop after this many
    .value = N
help-magic-complete-repeats = With `--values`, let each number be used any number of times
help-magic-complete-semimagic = Only the rows and the columns must agree
help-magic-complete-require = The completion must also be `pandiagonal`, `associative`, `ultramagic` or `most-perfect`
    .value = PROPERTIES

## Verdicts

complete-unique = This is the only completion.
complete-found = { $listed ->
        [yes] This completion takes its numbers from the list, each no more often than it is listed.
       *[no] This completion has only the numbers that are allowed.
    }
complete-listed = { $truncated ->
        [yes] The list stops after { $count }: there are more completions.
       *[no] { $count ->
            [one] This is the only completion.
           *[other] These are all the { $count } completions.
        }
    }
complete-count = There are { $count } completions, and this is one of them.
complete-many = There are infinitely many completions: { $freedom ->
        [one] one number may
       *[other] { $freedom } numbers may
    } still be chosen freely. Does the exercise say anything more, such as which numbers to use?
complete-signs = There are { $count } completions, which differ only by their signs.
complete-count-needs-values = To count those that use given numbers, add `--values`, for example `--values normal`.
complete-constant = The magic { $operation ->
       *[add] sum
        [multiply] product
    } is { $constant }.
complete-example = One completion
complete-none = { $general ->
        [yes] There is no completion that holds for every value of the letters.
       *[no] There is no completion.
    }
complete-caveat-none = There is no completion, so no grid is written. The text format gives the reason.
complete-caveat-many = This is one completion among several.
complete-caveat-infinite = This is one of infinitely many completions.
complete-zero-blanks = The grid has zeros, which are read as numbers. If they stand for empty cells, add `--blank 0`.
complete-hint-doomed = Further on, this grid runs into a contradiction: leave out `--hint` to see it.
complete-blanks = The letter { $letter } cannot have one value in all its cells, so they are read as blanks.

## With a list of values

complete-shared = The numbers to place add up to { $total }, which the { $order } rows share equally. That gives the magic sum
complete-search-on = The lines alone force no further cell, so the remaining numbers have to be tried.
complete-tried = Trying the remaining numbers shows that { $value } fits in { $place }.
complete-exhausted = Every way of placing the remaining numbers has been ruled out.
complete-few-values = The grid has { $cells } cells, but the list has only { $values ->
        [one] one number
       *[other] { $values } numbers
    }.
complete-few-usable = The grid has { $cells } cells, but at most { $usable } of the numbers to place can be used: { $unusable }, for one, fits in no line.
complete-total = { $least ->
        [yes] Even with the smallest numbers, the { $cells } cells add up to { $total }, so each of the { $order } rows makes at least { $share }. The magic sum cannot be less.
       *[no] Even with the largest numbers, the { $cells } cells add up to { $total }, so each of the { $order } rows makes at most { $share }. The magic sum cannot be more.
    }
complete-remainder = The numbers to place differ by multiples of { $modulus }, but for { $others ->
        [one] one
       *[other] { $others }
    } of them. So some row has only such numbers, and its sum cannot be the magic sum: the remainders on division by { $modulus } differ.
complete-few-divisors = The grid has { $cells } cells, but the number of allowed divisors of the product is { $usable }.
complete-most-perfect-order = The order of a most-perfect square is a multiple of 4, and this one is { $order }.
complete-quarter = In such a square of order { $order }, a quarter of the cells must make a quarter of the total. They are odd in number, and with these numbers their sum cannot come out right (Planck, 1919).
complete-unavailable = The cell in { $place } holds { $value }, which { $listed ->
        [yes] is already used elsewhere
       *[no] is not among the numbers to place
    }.
complete-unreachable = No choice of the remaining numbers brings { $line } to the magic { $operation ->
       *[add] sum
        [multiply] product
    }.
complete-bad-share = The numbers to place add up to { $total }, so each of the { $order } rows must make { $share }, { $stated ->
        [yes] which is not the stated sum
       *[no] which they cannot
    }.
complete-no-constant = The numbers to place cannot give every row the magic { $operation ->
       *[add] sum
        [multiply] product
    }.

## Marking

complete-mark-right = Well done: every cell is right, and the square is magic.
complete-mark-so-far = All is right so far. { $left ->
        [one] One cell is
       *[other] { $left } cells are
    } left to fill.
complete-mark-empty = Write your answer in the empty cells first.
complete-mark-helped = The square is magic, but its solution was shown to you. Try another one on your own.
complete-mark-full = This square is magic, and has no cell to fill.
complete-mark-unworked = In { $place }, work out { $typed } and write the result.
complete-correction = You had written { $typed } in { $place }, which does not fit.
complete-mark-wrong = Look again at { $place }.
complete-mark-impossible = No answer can be right: this grid has no completion. Check that it is copied correctly, or see the solution for the reason.

## Errors

complete-error-cell = “{ $typed }” { $fault }
complete-error-in = In { $place }, { $reason }
complete-error-order = This grid has order { $order }, and the limit for completing is order { $most }.
complete-error-expression = The cell in { $place } is a sum, which a multiplicative square does not allow. Use single terms, such as `2a^2b` or `3√2`.
complete-error-expression-product = The product of a multiplicative square must be a single term, such as `216` or `8a^3`.
complete-error-not-linear = Finding the letters takes an equation that is not of the first degree, and only those are solved.
complete-error-order-property = This grid has order { $order }, and with a required property the limit is order { $most }.
complete-error-needs = this needs { $other } too.
complete-error-all-format = a list of squares is written as `text`, `json`, `plain` or `csv`.
complete-error-property = A completion cannot be required to be { $property }. Choose among `pandiagonal`, `associative`, `ultramagic` and `most-perfect`.
complete-error-pairs-of-factors = A multiplicative square can be required to be pandiagonal, but not associative or most-perfect.
complete-error-open-constant = There is no end to these numbers, and the grid does not fix the magic sum or product. State it, or list the numbers.
complete-error-endless = More than { $most } numbers could stand in this square, which is the limit for ruling out, counting or listing completions. Give a range or a list of numbers.
complete-error-too-large = The working passes the limit of 120,000 digits. Use shorter numbers.
complete-error-values = “{ $typed }” is not a set of numbers. Write `normal`, `positive`, `primes`, a range of whole numbers such as `-11..13`, or a list such as `2,3,5,7`.
complete-error-many-values = the limit is { $most } values. Give fewer.
complete-error-far-values = The numbers to place are too far apart: over a common denominator, the limit is { $most }.
complete-error-long-values = The numbers to place are too long: over a common denominator, the limit is 18 digits.
complete-error-long-product = With more numbers than cells, the limit for the product is 38 digits. List only the numbers that are used.
complete-error-tied = The cell in { $place } depends on a letter that the lines leave open, which a list of numbers to place does not allow. Make it a blank, or leave out the list.
complete-error-tied-sum = With a list of numbers to place, the sum must be a number.

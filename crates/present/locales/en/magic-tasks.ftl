### Posing squares to a model, and grading its replies.

help-magic-generate = Write squares to complete, each with one solution, its prompt and its answer, as JSON Lines
help-magic-generate-order = The order, from 3 to 20; 4 by default
    .value = N
help-magic-generate-blanks = The number of blanks; 2N − 1 by default
    .value = BLANKS
help-magic-generate-values = `normal` for squares of 1 to N^2, which allow more blanks
    .value = VALUES
help-magic-generate-count = How many squares; 10 by default
    .value = COUNT
help-magic-generate-seed = The same seed gives the same squares
    .value = SEED
help-magic-grade = Judge many completed squares, one JSON object a line
help-magic-grade-file = The attempts, each with `grid` and `answer`, and perhaps `sum` and `values`. Standard input if left out
    .value = FILE

magic-generate-order = The order must be from { $least } to { $most }.
magic-generate-blanks = The blanks are past the limit of { $most } for these squares, which keeps each to one solution. Ask for fewer, or for a larger order.
magic-prompt-task = Complete this magic square of order { $order }. Replace each ? with a whole number, so that every row, every column and both main diagonals add up to { $sum }.{ $normal ->
        [yes] { " " }The finished square holds each number from 1 to { $last } exactly once.
       *[no] { "" }
    } Leave the given numbers where they are.
magic-prompt-answer = End your reply with the whole square: { $order } lines of { $order } numbers, apart by spaces.

magic-grade-missing = the key is missing, or holds nothing.
magic-grade-unreadable = { $key ->
       *[sum] this is not a number.
        [values] write `normal`, `positive`, `primes`, or a list of numbers.
        [operation] write `add` or `multiply`.
    }
magic-grade-title = Completed magic squares
magic-grade-mark = { $name ->
       *[magic] Magic
        [givens_kept] Givens kept
        [solved] Solved
    }
magic-grade-fault = { $kind ->
       *[order] Another order
        [givens] A given changed
        [blank] A cell left blank
        [not-magic] Not magic
        [sum] Another sum
        [values] Other values
    }

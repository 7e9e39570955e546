### The Towers of Hanoi: checking and grading move lists.

help-hanoi-file = The move list (by default standard input)
    .value = FILE
    .label = Your moves
help-hanoi-first-peg = The number of the first peg, when moves number them (by default the moves decide). `--from` and `--to` may then be numbers
    .value = 0|1
    .label = Numbered pegs
help-hanoi-peg-names = The names of the pegs in their order, apart by commas, when the moves use names of their own
    .value = NAMES
help-hanoi-extract = Which moves count: the `last` list, which is the answer of a text with drafts (the default), or `all`
    .value = WHICH
help-hanoi-attempts = JSON Lines with `start` and `moves`, and perhaps `to`, `pegs`, `rule`, `first_peg` (by default standard input)
    .value = FILE
alias-extract-all = every
alias-extract-last = final

hanoi-check-legal = **Legal**: { $count ->
        [0] there is no move.
        [one] the only move follows the rules.
       *[other] all { $count } moves follow the rules.
    }
hanoi-check-illegal = **Illegal** at move { $number }, line { $line }: { $reason }
hanoi-check-solved = **Solved**: the discs reach the goal.
hanoi-check-overshot = **Not solved**: the discs had reached the goal, but the list goes on.
hanoi-check-unsolved = **Not solved**: the goal is still { $left } { $left ->
        [one] move
       *[other] moves
    } away.
hanoi-check-unsolved-far = **Not solved**. The search for the moves that remain would be too large.
hanoi-check-optimal = **Optimal**: no solution is shorter.
hanoi-check-long = **Not optimal**: { $extra } { $extra ->
        [one] move
       *[other] moves
    } too many, since it can be done in { $minimum }.
hanoi-check-shortest = The whole puzzle can be done in { $minimum } { $minimum ->
        [one] move.
       *[other] moves.
    }
hanoi-check-conjectured = **Perhaps optimal**: the minimum is conjectured to be { $minimum }, but that is not proved.
hanoi-check-unknown = The minimum is unknown: the search for it would be too large.
hanoi-check-position = After the legal moves, the discs stand thus:
hanoi-check-skipped = { $count ->
        [one] Line { $lines } holds no move and was skipped.
       *[other] { $count } lines hold no move and were skipped: { $lines }.
    }
hanoi-check-incomplete = The list is abridged or cut off. It is judged as far as it goes.
hanoi-check-numbering = Pegs are counted from { $first }: peg { $first } is A. To count from { $other }, { $page ->
        [yes] change “Numbered pegs”.
       *[no] add `--first-peg { $other }`.
    }
hanoi-check-drafts = The answer starts on line { $line }; { $drafts ->
        [one] one other list was
       *[other] { $drafts } other lists were
    } left aside.
hanoi-mismatch-more-discs = The list names a disc { $disc }, and the puzzle has { $discs }.
hanoi-mismatch-fewer-discs = The list moves a tower of { $moved } discs, and the puzzle has { $discs }.
hanoi-mismatch-more-pegs = The list names a peg { $peg }, and the puzzle has { $pegs } pegs.
hanoi-mismatch-start = The list starts from { $peg }, and the tower is on { $start }.
hanoi-mismatch-goal = The list builds the tower on { $peg }, and the goal is { $goal }.
hanoi-error-only-thought = There is no move in { $name } outside the model's thought, which never counts as an answer.
hanoi-error-unreadable = Line { $line } of { $name } looks like a move but cannot be read: “{ $text }”. Write for example `A C` or `Move disc 1 from A to C`.
hanoi-error-no-moves = There is no move in { $name }. Write one a line, for example `A C`.
hanoi-error-key-start = this key is missing. Give a number of discs or a position.
hanoi-error-key-moves = this key must hold a text, a list of moves, or chat messages.

hanoi-summary-title = Towers of Hanoi: attempts
hanoi-summary-column = { $name ->
        [legal] Legal
        [solved] Solved
       *[optimal] Optimal
    }
hanoi-summary-fault = { $kind ->
        [empty-peg] Empty peg
        [larger-on-smaller] Larger disc on a smaller
        [wrong-disc] Wrong disc
        [same-peg] Same peg
        [forbidden-by-rule] Forbidden by the rule
       *[no-such-peg] No such peg
    }

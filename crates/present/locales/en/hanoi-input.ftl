### The Towers of Hanoi: help and errors.

help-hanoi-play = Play in the terminal, or with moves from a pipe
help-hanoi-solve = List a shortest solution
help-hanoi-count = Count the moves of a shortest solution
help-hanoi-explain = Explain the recurrence and prove it
help-hanoi-hint = Give the best next move, and why
help-hanoi-at = Give one move of the solution, without playing the earlier ones
help-hanoi-check = Replay a move list: is it legal, solved, optimal?
help-hanoi-grade = Check a file of attempts, one JSON object a line
help-hanoi-explore = Count every position by its distance from the start
help-hanoi-graph = Draw the graph of positions, with a shortest path

## Parameters

help-hanoi-start = A number of discs, or a position: `3,2/1/`, `[[3,2],[1],[]]` or `AAB`
    .value = START
    .label = Start
help-hanoi-graph-discs = A number of discs, or the position where the path starts
    .value = DISCS
help-hanoi-to = The goal: a peg (by default the last) or a position
    .value = GOAL
    .label = Goal
help-hanoi-from = The peg where the tower starts (by default A)
    .value = PEG
    .label = Start
help-hanoi-pegs = The number of pegs, from 3 to 26 (by default 3, or as many as needed)
    .value = P
    .label = Pegs
help-hanoi-rule = Where a disc may go: `any` peg (the default), a neighbour (`linear`), the next (`cyclic`), a neighbour on a circle (`ring`), to or from A (`star`)
    .value = RULE
    .label = A disc may go
help-hanoi-trace = Show the recursive calls, indented
help-hanoi-prove = Settle a conjectured minimum by an exhaustive search
help-hanoi-move-number = The number of the move, from 1
    .value = K
    .label = Number of the move
help-hanoi-count-start = A number of discs or a position; with `--format bfile`, a range such as `1..20`
    .value = START
help-hanoi-solutions = Count the shortest solutions too; `plain` and `bfile` then give that number
alias-rule-any = complete, classic
alias-rule-linear = row
alias-rule-cyclic = clockwise
alias-rule-ring = circle
alias-rule-star = centre
alias-key-undo = back
alias-key-hint = help
alias-key-restart = reset
alias-key-quit = exit

## Puzzles that cannot be read

hanoi-error-start = “{ $typed }” is neither a number of discs nor a position. Write for example `5`, `3,2/1/` or `AAB`.
hanoi-error-position = “{ $typed }” is not a position. Write for example `3,2/1/`, `[[3,2],[1],[]]` or `AAB`; disc 1 is the smallest.
hanoi-error-peg = “{ $typed }” is not a peg. Name it by its letter: `A`, `B`, `C`…
hanoi-error-repeated = disc { $disc } appears twice. Write each disc once.
hanoi-error-missing = disc { $disc } is missing. Number the discs from 1, with no gap.
hanoi-error-order = disc { $disc } lies on disc { $under }, which is smaller. Write each peg from bottom to top, as in `3,2,1//`.
hanoi-error-position-size = the limit for a position is { $pegs } pegs and { $discs } discs.
hanoi-error-from-position = the start is already a position. Leave this out, or give a number of discs.
hanoi-error-few-pegs = there are { $pegs } pegs, but the start or the goal needs { $needed }.
hanoi-error-pegs = a board has from 3 to { $most } pegs.
hanoi-error-different = the start and the goal must have the same number of discs, not { $start } and { $goal }.
hanoi-error-rule = “{ $typed }” is not a rule. Choose `any`, `linear`, `cyclic`, `ring` or `star`.
hanoi-error-move = “{ $text }” is not a move. Write for example `A C`.
hanoi-error-move-number = the moves of this solution are numbered from 1 to { $count }.
hanoi-error-no-move = this solution has no move: the start is the goal.
hanoi-error-range = a range of discs gives a b-file. Add `--format bfile`, or choose one number.
hanoi-error-trace = only the formats `text` and `json` show the calls.

## Limits

hanoi-error-discs = too many discs. The limit here is { $most }.
hanoi-error-discs-here = Too many discs: the limit for this board and these positions is { $most }.
hanoi-error-search = Only a search through the positions can answer. { $reason }
hanoi-error-vast-search = Only a search through the positions can answer, and it would need over 10^19 bytes of memory; the limit here is { $allowed }. Take fewer discs or fewer pegs.
hanoi-error-animation = The limit for an animation is { $discs } discs and { $moves } moves. Take fewer discs, or another format.
hanoi-error-graph = the limit for a graph is { $most } positions, which is { $discs } discs on { $pegs } pegs. For more, use `recrea hanoi explore`.
hanoi-error-watch = This solution has { $count } moves, and the page shows { $most } at most. Take fewer discs.

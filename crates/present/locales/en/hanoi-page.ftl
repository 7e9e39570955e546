### The Towers of Hanoi: the playground's labels.

page-hanoi-play = Play
page-hanoi-watch = Solution
page-hanoi-method = Method
page-hanoi-check = Check
page-hanoi-legend = Legend

## The puzzle

page-hanoi-discs = Discs
page-hanoi-pegs = Pegs
page-hanoi-more = Other pegs, rules and positions
page-hanoi-rule = A disc may go
page-hanoi-rule-any = to any peg
page-hanoi-rule-linear = to a neighbour in the row
page-hanoi-rule-cyclic = to the next peg, in a circle
page-hanoi-rule-ring = to a neighbour, in a circle
page-hanoi-rule-star = to A or from A (star)
page-hanoi-random = At random
page-hanoi-towers = Tower to tower
page-hanoi-start = Start
page-hanoi-goal = Goal
page-hanoi-place-help = Or place the discs yourself: each press sends one to the next peg.
page-hanoi-place = Disc { $disc }, on peg { $peg }
page-hanoi-peg = Peg { $name }: { $discs }
page-hanoi-empty = empty
page-hanoi-move = Disc { $disc } goes from { $from } to { $to }.

## The game

page-hanoi-moves = Moves
page-hanoi-minimum = Minimum
page-hanoi-conjectured = Conjectured minimum
page-hanoi-how = Choose a peg, then another, or drag a disc. Never put a disc on a smaller one.
page-hanoi-keys = On a keyboard, the keys { $keys } choose the pegs.
page-hanoi-where = On which peg does disc { $disc } go?
page-hanoi-nothing = Peg { $peg } is empty: there is no disc to take.
page-hanoi-onward = One more disc
page-hanoi-secret = Hide the minimum, to search for it
page-hanoi-secret-solved = Solved! Could it be done in fewer moves?
page-hanoi-map = Each point is a position, and each line a move. Your path grows as you play; the ring marks the goal.

## The solution

page-hanoi-ready = Press Play, or go one step at a time.
page-hanoi-subtower = The tower of discs { $smallest } to { $largest } is on its way from { $from } to { $to }.
page-hanoi-program = In Python
page-hanoi-stack = Call stack
page-hanoi-line = line { $line }
page-hanoi-no-call = No call is under way.

## A move list

page-hanoi-list = Your moves
page-hanoi-list-help = Type or paste them: “A C”, “1 → 3”, sentences, or what your program prints.
page-hanoi-sample = A → C, A → B, C → B, A → C, B → A, A → C, B → C
page-hanoi-is-sample = This list is a sample: replace it with yours.
page-hanoi-numbering = Numbered pegs
page-hanoi-first-auto = as the first move suggests
page-hanoi-first = counted from { $first }
page-hanoi-last = Only the last list of the text
page-hanoi-fault = The next move, on line { $line }, is not allowed: { $reason }
page-hanoi-find-fault = Show the faulty line

## The legend

page-hanoi-story = In a temple of Benares, says the legend that came with Édouard Lucas's puzzle, priests are moving a tower of 64 golden discs. When they finish, the world will end. Visit any moment of their work.
page-hanoi-number = Number of the move
page-hanoi-number-help = For example `1000000`, `10^18` or `2^63`.
page-hanoi-first-move = First
page-hanoi-halfway = Half-way
page-hanoi-last-move = Last

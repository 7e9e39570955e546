### The Towers of Hanoi: puzzles for a model.

help-hanoi-generate = Draw puzzles with a prompt and an answer, one JSON object a line
help-hanoi-generate-discs = The number of discs, or a range (by default `3..7`)
    .value = N
help-hanoi-distance = The start and the goal are exactly this many moves apart (by default both are towers)
    .value = D
help-hanoi-generate-count = How many puzzles (by default 10)
    .value = N
help-hanoi-seed = The same seed gives the same puzzles (by default one is drawn)
    .value = S

hanoi-generate-too-long = An answer would be past the limit of { $most } moves. Take fewer discs, or give a distance.
hanoi-generate-no-pair = No two positions lie that far apart. Take more discs, or a shorter distance.
hanoi-generate-not-found = No new pair of positions was found that far apart, and there are too many to try them all. Take more discs, or a shorter distance.

hanoi-prompt-puzzle = Solve this Towers of Hanoi puzzle in as few moves as possible. There are { $pegs } pegs, A to { $last }, and { $discs ->
        [one] one disc, numbered 1.
       *[other] { $discs } discs, numbered from 1 (the smallest) to { $discs } (the largest).
    }
hanoi-prompt-rules = A move takes the top disc of one peg and puts it on top of another peg, never on a smaller disc.{ $rule ->
        [linear] {""} The pegs stand in a row, in alphabetical order, and a disc may only go to a neighbouring peg.
        [cyclic] {""} A disc may only go to the next peg in alphabetical order, or from { $last } to A.
        [ring] {""} The pegs stand in a circle, in alphabetical order with { $last } next to A, and a disc may only go to a neighbouring peg.
        [star] {""} Every move must leave or reach peg A.
       *[any] {""}
    }
hanoi-prompt-start = Start (each peg from bottom to top):
hanoi-prompt-goal = Goal:
hanoi-prompt-answer = End your reply with all the moves between <answer> and </answer>, one a line. Write each as the peg that the disc leaves, an arrow, and the peg that it reaches, such as A -> B.

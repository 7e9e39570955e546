### Exercises on the Towers of Hanoi.

worksheet-moves = Get from the start to the goal in as few moves as you can. Move one disc at a time, from the top of a peg. Never put it on a smaller one. Write one move in each box, such as A → C. You may not need every box.
worksheet-moves-start = Start
worksheet-moves-goal = Goal
worksheet-moves-stacks = (from bottom to top)
worksheet-moves-roles = Start peg: **{ $from }**. Bridge peg: **{ $bridge }**. Goal peg: **{ $to }**.
worksheet-moves-gap = Move { $number }
worksheet-moves-opening = Before the largest misplaced disc can move, all the smaller ones must be put on the third peg.
worksheet-moves-step = Disc { $disc }: **{ $pegs }**
worksheet-moves-after = { $count ->
        [0] Start
        [one] After one move
       *[other] After { $count } moves
    }
worksheet-moves-minimum = The minimum is **{ $count } moves**.
worksheet-moves-fault = { $gap }: { $fault }
worksheet-moves-detour = { $gap } is allowed, but it is not on a shortest way.
worksheet-moves-typing = To go from A to C, type `AC`.
worksheet-moves-long = The discs are at the goal, with { $extra ->
        [one] one move
       *[other] { $extra } moves
    } too many. Look for a shorter way.
worksheet-moves-unfinished = Every move is right so far, but the discs are not at the goal yet.

worksheet-kit-rules = The rules
worksheet-kit-rule-one = Move one disc at a time: the one on top of a pile.
worksheet-kit-rule-larger = Never put a disc on a smaller one.
worksheet-kit-rule-fewest = To win, reach the goal in as few moves as possible.
worksheet-kit-rule-log = Write each move in its own box, such as A → C.
worksheet-kit-mat = The mat
worksheet-kit-mat-use = Each circle is a peg, seen from above. Pile the discs on them as at the start of the exercise.
worksheet-kit-discs = The discs
worksheet-kit-discs-use = Cut the discs out along the dashed lines.
worksheet-kit-needs-pictures = (This drawing is printed only in PDF, HTML and LaTeX.)

worksheet-count = A tower goes from one peg to another, one disc at a time. No disc is ever put on a smaller one. { $sequence ->
        [yes] Write D(n) for the fewest moves that n discs take.
       *[no] We want as few moves as possible.
    } Fill in the table. Answer the questions.
worksheet-count-discs = { $sequence ->
        [yes] n
       *[no] Discs
    }
worksheet-count-moves = { $sequence ->
        [yes] D(n)
       *[no] Moves
    }
worksheet-count-gap = Moves for { $discs } discs
worksheet-count-factor = Number to multiply by
worksheet-count-term = Number to add
worksheet-count-base = Number raised to the power n
worksheet-count-less = Number to take away
worksheet-count-ask-rule = { $sequence ->
        [yes] Find the recurrence: D(n + 1) = { $times } × D(n) + { $plus }
       *[no] Find the rule: with one more disc, multiply the moves by { $times } and add { $plus }
    }
worksheet-count-ask-formula = Add 1 to each result, then guess a formula{ $sequence ->
        [yes] : D(n) =
       *[no] {" "}for n discs:
    } { $base }^n − { $minus }
worksheet-count-ask-moves = How many moves do { $discs } discs take? { $gap }
worksheet-count-ask-discs = A tower takes { $count } moves. How many discs does it have? { $gap }
worksheet-count-ask-why = Justify the recurrence.
worksheet-count-ask-proof = Prove the formula by induction.
worksheet-count-idea = Move the small discs to the bridge peg, then the large one to the goal peg, then the small ones onto it.
worksheet-count-entry = For { $discs } discs: { $working }.
worksheet-count-rule = { $sequence ->
        [yes] The recurrence is **D(n + 1) = 2 × D(n) + 1**.
       *[no] With one more disc, **multiply by 2 and add 1**.
    }
worksheet-count-formula = Adding 1 gives the powers of 2: n discs take **2^n − 1** moves.
worksheet-count-answer = Table: { $table }. Then { $moves } moves, and { $discs } discs.
worksheet-count-hidden = { $working }: the tower has **{ $discs } discs**.
worksheet-count-proof-enough = For n + 1 discs, 2 × D(n) + 1 moves are enough: D(n) for the n small ones, one for the large one, then D(n) again.
worksheet-count-proof-needed = Fewer will not do. Before the large disc moves, the n others must be piled on one other peg; after its last move, they must all come onto it.
worksheet-count-proof-base = **Base case.** D(1) = 1 and 2^1 − 1 = 1, so the formula holds for n = 1.
worksheet-count-proof-step = **Inductive step.** Let n ≥ 1 be such that D(n) = 2^n − 1. Then D(n + 1) = 2 × D(n) + 1 = 2 × (2^n − 1) + 1 = 2^(n + 1) − 1.
worksheet-count-proof-end = **Conclusion.** By induction, D(n) = 2^n − 1 for every n ≥ 1.

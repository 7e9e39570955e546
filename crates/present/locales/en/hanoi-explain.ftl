### The Towers of Hanoi: recurrences and proofs.

hanoi-explain-title = How many moves, and why?
hanoi-explain-stage = { $number ->
        [0] At the start
       *[other] After stage { $number }
    }
hanoi-explain-method = The method
hanoi-explain-discs = Discs
hanoi-explain-moves = Moves
hanoi-explain-least = Why fewer moves cannot do
hanoi-explain-in-place = The discs larger than disc { $disc } are already in place. They hinder nothing and never move, so they can be forgotten.

## The classic game

hanoi-explain-idea = Whoever can move a tower of n discs can move a tower of n + 1, in three stages:
hanoi-explain-stage-1 = Move the n upper discs from the start peg { $from } to the bridge peg { $bridge }.
hanoi-explain-stage-2 = Move the largest disc from { $from } to the goal peg { $to }.
hanoi-explain-stage-3 = Move the n discs from { $bridge } to { $to }, on top of it.
hanoi-explain-recurrence = The recurrence
hanoi-explain-notation = Call D(n) the number of moves that this method takes for n discs. One disc takes one move, and the three stages add up:
hanoi-explain-here = D({ $discs }) = 2 × D({ $fewer }) + 1 = 2 × { $half } + 1 = **{ $count }**
hanoi-explain-induction = The proof by induction
hanoi-explain-claim = Each count is one less than a power of 2. Let us prove that **D(n) = 2^n − 1** for every n ≥ 1.
hanoi-explain-base = **Base case.** D(1) = 1 = 2^1 − 1.
hanoi-explain-heredity = **Inductive step.** Suppose that D(n) = 2^n − 1 for some n. Then:
hanoi-explain-algebra = D(n + 1) = 2 × (2^n − 1) + 1 = 2^(n + 1) − 1
hanoi-explain-conclusion = The formula holds for 1 and passes from each n to the next, so it holds for all. Here D({ $discs }) = 2^{ $discs } − 1 = { $count }.
hanoi-explain-least-why = Suppose that n discs need D(n) moves, as one disc does, and take any solution for n + 1 discs. The largest disc moves at least once. Before its first move, the n others must all be stacked on one other peg: at least D(n) moves. After its last move, they must all come back onto it: at least D(n) again. That makes at least 2 × D(n) + 1 = D(n + 1). By induction, no method is shorter.

## Three pegs, other rules and positions

hanoi-explain-small-star = With three pegs, the star is a row B – A – C, whose middle is A.
hanoi-explain-row = Call L(n) the moves that take n discs from one end of the row to the other. With n + 1 discs, the largest must stop on the middle peg. So the n others cross, it takes a step, they cross back, it takes its second step, and they cross again:
hanoi-explain-row-proof = By induction **L(n) = 3^n − 1**: it holds for 0, and 3 × (3^n − 1) + 2 = 3^(n + 1) − 1. From end to end, the discs pass through every position. { $near ->
        [yes] The tower on the middle peg comes exactly half-way, so this puzzle takes L(n) ÷ 2.
       *[no] This puzzle goes from end to end.
    }
hanoi-explain-circle = Call Q(n) the moves that take n discs one peg on, and R(n) two pegs on. For the largest of n + 1 discs to go one peg on, the others go two pegs on before it and two after. For it to go two pegs on, they must also go one peg on between its two moves:
hanoi-explain-circle-proof = By induction, these two relations give every count. This tower goes { $near ->
        [yes] one peg on, so the table shows Q.
       *[no] two pegs on, so the table shows R.
    }
hanoi-explain-forced = The rule leaves the largest disc one way to its goal. Each time it moves, all the others must be stacked on the third peg. So every solution holds the stages above, and by induction none of them can be shorter.
hanoi-explain-positions = When a disc moves, all the smaller ones are stacked on the third peg. So a solution gathers the smaller discs into a tower, moves the largest misplaced disc, and scatters the tower to its goal. To gather or to scatter, look at the discs from the largest down: each one that is misplaced costs its own journey and a transfer of the tower of smaller discs.
hanoi-explain-choice = The only choice is whether disc { $disc } goes straight to its peg or stops on the third one. Of the routes that the rule allows, the shortest moves it { $twice ->
        [yes] **twice**.
       *[no] **once**.
    }

## More pegs

hanoi-explain-frame = Frame and Stewart's method sets the k upper discs aside on a spare peg, moves the others with one peg fewer, and brings the k discs back on top. With F(n, p) the moves for n discs on p pegs, and k chosen to give the least:
hanoi-explain-frame-formula = F(n, p) = 2 × F(k, p) + F(n − k, p − 1),   F(n, 3) = 2^n − 1
hanoi-explain-star = Stockmeyer's method sets the k upper discs aside on the spare outer peg, moves the others through the centre as on a row of three pegs, and brings the k discs back on top. With S(n) the moves for n discs, and k chosen to give the least:
hanoi-explain-star-formula = S(n) = 2 × S(k) + 3^(n − k) − 1
hanoi-explain-split = Here k = { $parked } is best, and gives 2 × { $upper } + { $lower } = **{ $count }**.
hanoi-explain-bousch = The recurrence shows that so many moves are enough. That none fewer will do is much harder: Thierry Bousch proved it in { $star ->
        [yes] 2017.
       *[no] 2014.
    }
hanoi-explain-few-discs = Every disc but the largest must move at least twice: off the largest, and back onto it. With fewer discs than pegs, each has a peg to wait on, and twice is enough.
hanoi-explain-open = With five pegs or more, it is only conjectured that this method is always the shortest. { $settled ->
        [yes] For so few discs, a search through the positions has just proved it.
       *[no] For one size that fits in memory, `recrea hanoi count --prove` settles it by a search.
    }
hanoi-explain-search = No formula is known for this puzzle, so its { $pegs }^{ $discs } positions are searched. From the start, list the positions one move away, then two, then three; do the same backwards from the goal. The first position found from both sides lies on a shortest solution: a shorter one would have made the two lists meet sooner.

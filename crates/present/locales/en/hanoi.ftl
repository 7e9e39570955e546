### The Towers of Hanoi: answers.

hanoi-title = Towers of Hanoi
hanoi-task-nothing = There is no disc to move.
hanoi-task-tower = { $discs ->
        [one] One disc is to go
       *[other] A tower of { $discs } discs is to go
    } from peg { $from } to peg { $to }.
hanoi-task-positions = The { $discs } discs are to go from position { $start } to position { $goal }.
hanoi-board = There are { $pegs } pegs{ $rule ->
        [linear] {""} in a row, and a disc may only go to a neighbour.
        [cyclic] {""} in a circle, and a disc may only go to the next one.
        [ring] {""} in a circle, and a disc may only go to a neighbour.
        [star] , and every move must leave or reach A, the centre.
       *[any] {"."}
    }
hanoi-minimum = It takes **{ $count } { $count ->
        [one] move
       *[other] moves
    }**. { $proved ->
        [yes] This minimum is proved.
       *[no] This minimum is conjectured (Frame and Stewart): nobody has proved that fewer cannot do.
    }
hanoi-conjectured = That no solution is shorter is conjectured (Frame and Stewart), not proved.
hanoi-move = Disc { $disc }: { $from } → { $to }
hanoi-position = Position { $position }: the peg of each disc, from the largest to the smallest
hanoi-value = { $value }
hanoi-abridged = { $head }…{ $tail } ({ $digits } digits)
hanoi-role-start = start
hanoi-role-bridge = bridge
hanoi-role-centre = centre
hanoi-role-goal = goal
hanoi-program-names = start bridge goal

## Counting, and any move

hanoi-count-long = The number of moves has { $digits } digits. This minimum is { $proved ->
        [yes] proved.
       *[no] conjectured (Frame and Stewart).
    }
hanoi-count-solutions = { $count ->
        [1] There is only **one** shortest solution.
       *[other] There are **{ $count }** shortest solutions.
    }
hanoi-count-years = At one move a second, that is more than { $years } { $years ->
        [one] year.
       *[other] years.
    }
hanoi-at = Move { $number } of { $count } takes **disc { $disc } from { $from } to { $to }**.
hanoi-at-after = The discs then stand thus:
hanoi-at-years = At one move a second, { $past } { $past ->
        [one] year has
       *[other] years have
    } gone by, and the end is { $left } { $left ->
        [one] year
       *[other] years
    } away.

## Hints

hanoi-hint = Best move: **disc { $disc } from { $from } to { $to }**.
hanoi-hint-left = { $count ->
        [one] It is the last one.
       *[other] The goal is { $count } moves away.
    }
hanoi-hint-done = The discs are at the goal: there is nothing to move.
hanoi-reason-largest = The largest misplaced disc is disc { $disc }: it must go from { $from } to { $goal }.
hanoi-reason-detour = The largest misplaced disc is disc { $disc }: its shortest way from { $from } to { $goal } stops on { $stop }.
hanoi-reason-link = { $place ->
        [above] Disc { $disc } is above disc { $larger }, so it must first go from { $from } to { $to }.
        [ahead] Disc { $disc } is where disc { $larger } is going, so it must first go from { $from } to { $to }.
       *[aside] Before disc { $larger } moves, disc { $disc } goes from { $from } to { $to }, which makes room.
    }
hanoi-reason-so-on = And so on, each disc making way for a larger one…
hanoi-reason-free = Nothing is in its way.

## Illegal moves

hanoi-fault-same-peg = the disc must go to another peg than { $peg }.
hanoi-fault-empty-peg = peg { $peg } is empty.
hanoi-fault-wrong-disc = the disc on top of peg { $peg } is disc { $top }, not disc { $named }.
hanoi-fault-larger = disc { $disc } is larger than disc { $under }, on peg { $peg }, and may not lie on it.
hanoi-fault-rule = the rule forbids going from { $from } to { $to }, since { $rule ->
        [cyclic] a disc may only go to the next peg.
        [star] every move must leave or reach A.
       *[other] a disc may only go to a neighbouring peg.
    }
hanoi-fault-no-such-peg = there is no such peg; they go from A to { $last }.

## The graph of positions

hanoi-explore = { $discs ->
        [0] With no disc there is one position.
        [one] One disc has { $total } positions, counted here by their distance from { $start }.
       *[other] { $discs } discs have { $total } positions, counted here by their distance from { $start }.
    }
hanoi-explore-distance = Moves
hanoi-explore-positions = Positions
hanoi-explore-cut = For every level, add `--format csv`.
hanoi-explore-farthest = The greatest distance, or eccentricity, is **{ $distance }**: { $count ->
        [one] one position lies
       *[other] { $count } positions lie
    } that far.
hanoi-graph = The graph has { $nodes } { $nodes ->
        [one] position
       *[other] positions
    } and { $edges } edges, each of them a move.
hanoi-graph-draw = To draw it, add `-o graph.svg` or `--format dot`.
hanoi-map = The triangle of all positions, with the path played so far

## The game

hanoi-play-score = Moves: **{ $count }**   Minimum: **{ $minimum }**
hanoi-play-goal = Goal, each peg from the bottom: { $goal }
hanoi-play-keys = { $letters ->
        [yes] **A**–**{ $last }** or digits: peg · **U** undo · **H** hint · **R** restart · **Q** quit
       *[no] **A**–**{ $last }** peg · **Backspace** undo · **?** hint · **!** restart · **Esc** quit
    }
hanoi-play-pick = Press the key of a peg to take its top disc.
hanoi-play-where = On which peg does disc { $disc } go?
hanoi-play-refused = Not allowed: { $reason }
hanoi-play-unreadable = Line { $line } is not a move: “{ $text }”. Write for example `A C`.
hanoi-play-undone = Move { $number } is taken back.
hanoi-play-no-undo = There is no move to take back.
hanoi-play-left = The game ends unsolved, after { $count } { $count ->
        [one] move.
       *[other] moves.
    }
hanoi-play-won = **You win!** { $count } { $count ->
        [one] move
       *[other] moves
    }: { $proved ->
        [yes] nobody can do better.
       *[no] no shorter solution is known.
    }
hanoi-play-slow = **Solved, with { $extra } { $extra ->
        [one] move
       *[other] moves
    } too many.** You took { $count }; to win, do it in { $minimum }.

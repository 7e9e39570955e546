### Kaprekar's routine.

kaprekar-size = { $width ->
        [one] { $width } digit
       *[other] { $width } digits
    }{ $decimal ->
        [yes] { "" }
       *[no] { " " }in base { $base }
    }
kaprekar-percent = { $share }%
kaprekar-base = Base
kaprekar-basin = Basin
kaprekar-constant = Constant
kaprekar-cycle = Cycle
kaprekar-depth = Depth
kaprekar-length = Length
kaprekar-share = Share
kaprekar-strings = Numbers

## Where a result may surprise

kaprekar-why-nines = The two numbers have the same digits, so they leave the same remainder when divided by { $nine }: their difference is a multiple of { $nine }. { $decimal ->
        [yes] Casting out nines shows it: add its digits until one is left, and count 9 as 0.
       *[no] So is the sum of its digits.
    }
kaprekar-why-zero = When all the digits are equal, or there is only one, both orders give the same number, and the difference is 0.
kaprekar-why-leading-zero = { $keep ->
       *[yes] The leading zero of { $kept } is kept. Accounts that drop it, as the OEIS does, get { $dropped } and then 0.
        [no] The leading zero of { $kept } is dropped, which leaves { $dropped } and then 0. Kept, it would let the routine go on.
    }
kaprekar-why-two-digits = It is often said that two digits end at 9. The routine only passes through 09: 90 − 09 = 81, and the cycle goes on.
kaprekar-why-sorted = Cycles are often printed with their digits sorted: { $sorted } then stands for { $actual }, which is what the subtraction gives.

## One number

kaprekar-steps-title = Kaprekar's routine from { $number }, on { $size }
kaprekar-steps-step = Step { $index }: { $number }
kaprekar-steps-digit-sum = sum of the digits
kaprekar-steps-sorting = The digits of { $number }, sorted both ways, give { $larger } and { $smaller }.
kaprekar-steps-fixed = { $steps ->
        [0] **{ $end }** is a fixed point: it gives itself back.
        [one] { $number } reaches the fixed point **{ $end }** in one step.
       *[other] { $number } reaches the fixed point **{ $end }** in { $steps } steps.
    }
kaprekar-steps-cycle = { $steps ->
        [0] { $number } is already on a cycle of { $length } numbers.
        [one] { $number } enters a cycle of { $length } numbers after one step.
       *[other] { $number } enters a cycle of { $length } numbers after { $steps } steps.
    }
kaprekar-steps-sorted = Digits sorted
kaprekar-steps-cut = The page shows the first { $shown } subtractions out of { $total }.

## All the numbers of a width

kaprekar-census-title = Census of the numbers of { $size }
kaprekar-census-overview = The { $strings } numbers end on { $attractors ->
        [one] **one** fixed point, 0
       *[other] **{ $attractors }** cycles or fixed points, 0 included
    }, in { $depth ->
        [one] one step
       *[other] { $depth } steps
    } at most. A basin is the count of those that end on one cycle.
kaprekar-census-zeros = Leading zeros are kept, in the starts and at every step. Tables that drop them send more numbers to 0.
kaprekar-census-list = Basins and their cycles
kaprekar-census-cut = Each table stops at { $shown } rows, the largest basins first. The downloads have the rest.
kaprekar-chart-basins = Where they end
kaprekar-chart-depths = How fast
kaprekar-chart-attractor = { $length ->
        [1] **{ $least }**, fixed point
       *[other] **{ $least }**, cycle of { $length }
    }
kaprekar-chart-others = { $count ->
        [one] One other
       *[other] { $count } others
    }
kaprekar-chart-axis = Steps to reach the cycle{ $per_bar ->
        [1] { "" }
       *[other] , { $per_bar } to a bar
    }
kaprekar-cycles-title = Cycles of the numbers of { $size }
kaprekar-cycles-count = { $count ->
        [0] There is no cycle.
        [one] There is **one** cycle.
       *[other] There are **{ $count }** cycles.
    } A fixed point is a cycle of length 1.
kaprekar-cycles-of-length = { $count ->
        [0] There is no cycle
        [one] There is **one** cycle
       *[other] There are **{ $count }** cycles
    } of length { $length }.
kaprekar-cycles-column = Cycles
kaprekar-cycles-zeros = { $keep ->
       *[yes] Leading zeros are kept, and 0 is not counted. `--zeros drop` counts as the OEIS does.
        [no] As in the OEIS, a cycle that has a member with a leading zero is left out, and 0 counts at width 1 only.
    }
kaprekar-cycles-conjectured = These are the cycles of the known families. Each is proved to be a cycle; that there is no other is a conjecture.
kaprekar-cycles-bfile = { $dropped ->
        [yes] This b-file drops leading zeros, as the OEIS does. The other formats keep them by default, as `--zeros keep` does here.{ " " }
       *[no] { "" }
    }{ $conjecture ->
        [yes] The counts are conjectured; each is a proved lower bound.
       *[no] { "" }
    }
kaprekar-constants-title = Constants of { $width ->
        [one] one digit
       *[other] { $width } digits
    }, in bases { $first } to { $last }
kaprekar-constants-count = { $count ->
        [0] In none of these bases does every number but the repdigits end
        [one] In **one** of these bases, every number but the repdigits ends
       *[other] In **{ $count }** of these bases, every number but the repdigits ends
    } on the same nonzero fixed point.
kaprekar-constants-remark = Having a fixed point is not enough: a base is left out if some numbers end elsewhere. `recrea kaprekar census` shows where.

## Tables and graphs

kaprekar-table-title = { $reverse ->
        [yes] Each number of { $size } minus its reverse
       *[no] Depths of the numbers of { $size }
    }
kaprekar-table-reverse = The row gives the first digit and the column the second. Each value is { $nine } times the gap between the two. The routine puts the larger digit first, so it drops the minus sign.
kaprekar-table-key-nine = exactly { $nine }
kaprekar-table-key-zero = zero: equal digits
kaprekar-table-key-negative = negative
kaprekar-table-entries = Each entry is a number, its first difference and, in brackets, its depth: the subtractions before it lies on its cycle.
kaprekar-table-map = The row gives a number's first digits and the column its last. The darker the cell, the more subtractions it takes to reach its cycle.
kaprekar-graph-title = The flow of the numbers of { $size }
kaprekar-graph-nodes = A subtraction can give only { $count ->
        [one] one value
       *[other] { $count } values
    }.
kaprekar-graph-trees = Each value leads to the one that it hangs from, and the cycles are at the left. In brackets: how many numbers give it in one subtraction.
kaprekar-graph-key = Beside each value: how many numbers give it in one subtraction.
kaprekar-graph-column = { $depth ->
        [0] cycle
        [one] 1 step
       *[other] { $depth } steps
    }

## The proofs

kaprekar-explain-title = Why Kaprekar's routine ends as it does
kaprekar-explain-rule = Sort a number's digits from largest to smallest, then the other way, and subtract. Start again with the result, leading zeros included. There are only so many numbers of a given width, so one of them must come back: the routine always ends on a cycle, or on a fixed point, which gives itself back.
kaprekar-explain-nines-title = Every difference is a multiple of { $nine }
kaprekar-explain-nines = Each power of { $base } is 1 more than a multiple of { $nine }. So a number and the sum of its digits leave the same remainder when divided by { $nine }. The two numbers of a subtraction have the same digits, hence the same remainder, and the remainders cancel.
kaprekar-explain-casting-out = Casting out nines checks it. For 495: 4 + 9 + 5 = 18, then 1 + 8 = 9, which counts as 0.
kaprekar-explain-width = With { $size }
kaprekar-explain-sort = Call the digits { $order }. Subtracting place by place gives:
kaprekar-explain-one-gap = Only the gap between the largest and the smallest digit matters. Unless all the digits are equal, it is between 1 and { $most }, which leaves { $most ->
        [one] one case
       *[other] { $most } cases
    } to follow.
kaprekar-explain-two-gaps = Only two gaps matter. Unless all the digits are equal, the outer one is between 1 and { $most }, and the inner one is no larger, which leaves { $cases } cases to follow.
kaprekar-explain-gaps = Pair the largest digit with the smallest, the next largest with the next smallest, and so on. The difference depends only on the { $pairs } gaps within these pairs, so following each choice of gaps settles every number.
kaprekar-explain-path = First difference, and what follows
kaprekar-explain-all-zero = Every number ends on 0.
kaprekar-explain-constant = Every case leads to **{ $constant }**. So every number but the repdigits reaches it, in { $depth ->
        [one] one step
       *[other] { $depth } steps
    } at most.
kaprekar-explain-cycles = There is no constant here. In { $depth ->
        [one] one step
       *[other] { $depth } steps
    } at most, every number reaches 0 or { $count ->
        [one] this cycle
       *[other] one of these { $count } cycles
    }:
kaprekar-explain-leading-zero = The proof needs leading zeros. 2111 gives 0999, which goes on to 6174; written 999, it would give 0.

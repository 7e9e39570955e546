### Investigations, the Python exercise, paper tiles and Moodle. `.p1`, `.p2`... are paragraphs;
### `$a` to `$d` are gaps, and `$A`, `$B`, `$C` and `$S` the letters of algebra.

worksheet-inquiry-gap = Answer { $number }
worksheet-inquiry-room = If you need more room, go on in your exercise book.
worksheet-teacher-page = Teacher's page
worksheet-teacher-aim = Aim:
worksheet-teacher-time = Time:
worksheet-teacher-material = Materials:
worksheet-teacher-errors = Usual errors
worksheet-teacher-summary = Summary to copy
worksheet-teacher-hint = Hint to hand out: { $hint }

## The Towers of Hanoi

page-worksheet-hanoi-discover = Hanoi: an investigation
worksheet-hanoi-discover-rules =
    .p1 = A tower stands on peg A and must go to peg C. Move one disc at a time, from the top of a pile. Never put a disc on a smaller one.
worksheet-hanoi-discover-aim =
    .p1 = Try small cases, record them, guess a rule and explain it from the case before.
worksheet-hanoi-discover-time =
    .p1 = 55 minutes: 15 to play in pairs, 25 for the questions, 15 to share.
worksheet-hanoi-discover-material =
    .p1 = The mat and the discs to cut out, and scissors; or coins of different sizes.
worksheet-hanoi-discover-errors =
    .p1 = Assuming that the best game played is the best possible.
    .p2 = Losing count: one pupil plays while the other counts.
    .p3 = Thinking that twice the discs take twice the moves.
worksheet-hanoi-discover-summary =
    .p1 = To move a tower, we move the small discs to the bridge peg, the large one to the goal, then the small ones onto it.
    .p2 = With one more disc, the number of moves is doubled, plus 1.
worksheet-hanoi-discover-formula =
    .p1 = A tower of n discs takes 2^n − 1 moves, and no fewer.
worksheet-inquiry-small-towers =
    .p1 = Play with 1 disc, then 2, 3 and 4. What is the smallest number of moves each time?
    .p2 = 1 disc: { $a }  2 discs: { $b }
    .p3 = 3 discs: { $c }  4 discs: { $d }
worksheet-inquiry-small-towers-hint = Where must the small discs be when the largest one goes to C?
worksheet-inquiry-small-towers-answer =
    .p1 = 1 disc: { $a }. 2 discs: { $b }. 3 discs: { $c }. 4 discs: { $d }.
worksheet-inquiry-no-fewer =
    .p1 = Could anyone do better with 3 discs? Draw the game just before the largest disc moves.
    .p2 = It takes at least { $a } moves before, { $b } for the largest disc, and { $c } after.
worksheet-inquiry-no-fewer-hint = The two small discs make a tower of their own.
worksheet-inquiry-no-fewer-answer =
    .p1 = When the largest disc moves, the other two must be on the third peg. That takes { $a } moves. The largest takes { $b }, and the two take { $c } to come back onto it.
    .p2 = So nobody can do better.
worksheet-inquiry-one-more =
    .p1 = Without playing, find the smallest number of moves for 5 discs: { $a }
    .p2 = Explain in words how to get it from the result for 4 discs.
worksheet-inquiry-one-more-hint = A tower of 5 is a tower of 4 on a large disc.
worksheet-inquiry-one-more-answer =
    .p1 = We move the tower of 4 to B, the large disc to C, then the tower of 4 onto it: 15 + 1 + 15 = { $a }.
worksheet-inquiry-ten-discs =
    .p1 = Carry on in the same way.
    .p2 = 6 discs: { $a }  7 discs: { $b }  10 discs: { $c }
worksheet-inquiry-ten-discs-hint = Each result comes from the one before.
worksheet-inquiry-ten-discs-answer =
    .p1 = Each time we double and add 1: { $first }.
    .p2 = 6 discs: { $a }. 7 discs: { $b }. 10 discs: { $c }.
worksheet-inquiry-formula =
    .p1 = Add 1 to each result. Guess a formula for n discs, and test it on 10 discs.
    .p2 = For n discs: { $a }^n − { $b } moves.
worksheet-inquiry-formula-hint = How do we go from 2 to 4, then to 8?
worksheet-inquiry-formula-answer =
    .p1 = Adding 1 gives 2, 4, 8, 16: the powers of 2. So we guess { $a }^n − { $b }.
    .p2 = Test: 2^10 − 1 = 1023.
worksheet-inquiry-induction =
    .p1 = Let D(n) be the smallest number of moves for n discs. Complete and justify:
    .p2 = D(n + 1) = { $a } × D(n) + { $b }.
    .p3 = Then prove the formula by induction.
worksheet-inquiry-induction-hint = Show that so many moves are enough, then that fewer are not.
worksheet-inquiry-induction-answer =
    .p1 = D(n + 1) = { $a } × D(n) + { $b }.
worksheet-inquiry-legend =
    .p1 = In the legend, monks move a tower of 64 discs at one move a second. How long do they take, to the nearest billion years? A year has 365.25 days.
    .p2 = About { $a } billion years.
worksheet-inquiry-legend-hint = How many seconds are there in a year?
worksheet-inquiry-legend-answer =
    .p1 = 2^64 − 1 = { $first } seconds, which is { $second } years.
    .p2 = That is about { $a } billion years.

## Kaprekar's routine

page-worksheet-kaprekar-discover = Kaprekar: an investigation
worksheet-kaprekar-discover-rules =
    .p1 = With the digits of a number, write the largest number and the smallest. Subtract. Start again with the result. For example, 352 gives 532 − 235 = 297. Keep every digit: write 099 for 99.
worksheet-kaprekar-discover-aim =
    .p1 = Practise column subtraction, notice a pattern, and look for its exceptions and its reason.
worksheet-kaprekar-discover-time =
    .p1 = 55 minutes: 10 alone, 30 in pairs, 15 to share.
worksheet-kaprekar-discover-material =
    .p1 = Rough paper. List every pupil's differences on the board.
worksheet-kaprekar-discover-errors =
    .p1 = A forgotten borrow: with three digits, the middle digit of a difference is always 9.
    .p2 = Dropping a leading zero, which leads to 0.
    .p3 = Mistaking many examples for a proof.
worksheet-kaprekar-discover-summary =
    .p1 = With three digits that are not all the same, we always reach 495. With four, we reach 6174.
    .p2 = Examples suggest a rule. To be sure of it, we must account for every case.
worksheet-kaprekar-discover-formula =
    .p1 = With the largest digit { $A } and the smallest { $C }, the difference is 99({ $A } − { $C }): nine cases settle them all.
worksheet-inquiry-three-digits =
    .p1 = Choose a number with three different digits. Subtract again and again, until something happens. Compare with a neighbour.
    .p2 = The number reached: { $a }
worksheet-inquiry-three-digits-hint = Has a result come up twice?
worksheet-inquiry-three-digits-answer =
    .p1 = For example: { $first }.
    .p2 = Everyone reaches { $a }, which then comes back every time.
worksheet-inquiry-failures =
    .p1 = Does it work with every number of three digits? Try 211, then 777.
    .p2 = 777 gives { $a }. From 100 to 999, how many numbers fail? { $b }
worksheet-inquiry-failures-hint = When are the largest and the smallest number the same?
worksheet-inquiry-failures-answer =
    .p1 = 211 works, if the zero is kept: { $first }.
    .p2 = 777 − 777 = { $a }. Only the numbers whose digits are all the same fail: there are { $b }.
worksheet-inquiry-differences =
    .p1 = Look at all the differences found in the class, except 0. What do they have in common?
    .p2 = The middle digit is { $a }. The other two add up to { $b }.
worksheet-inquiry-differences-hint = Write them one under the other.
worksheet-inquiry-differences-answer =
    .p1 = The differences are: { $first }.
    .p2 = The middle digit is { $a }: both numbers have the same tens digit, and there is a borrow. The other two add up to { $b }.
worksheet-inquiry-multiples =
    .p1 = Put these differences in order.
    .p2 = We go from one to the next by adding { $a }. There are { $b } of them.
worksheet-inquiry-multiples-hint = What is the smallest of them?
worksheet-inquiry-multiples-answer =
    .p1 = { $first }: they are multiples of { $a }, and there are { $b }.
worksheet-inquiry-algebra =
    .p1 = The digits are { $A }, { $B } and { $C }, from the largest to the smallest, so the largest number is 100{ $A } + 10{ $B } + { $C }. Write the smallest in the same way, and subtract.
    .p2 = The difference is { $a } × ({ $A } − { $C }).
worksheet-inquiry-algebra-hint = What becomes of the tens?
worksheet-inquiry-algebra-answer =
    .p1 = (100{ $A } + 10{ $B } + { $C }) − (100{ $C } + 10{ $B } + { $A }) = 99{ $A } − 99{ $C } = { $a } × ({ $A } − { $C }).
    .p2 = Unless the digits are all the same, { $A } − { $C } is from 1 to 9.
worksheet-inquiry-nine-cases =
    .p1 = Go on from each of these differences. Why is there then no need to try the other numbers?
    .p2 = Counting the first one, it takes at most { $a } subtractions.
worksheet-inquiry-nine-cases-hint = Where is any number after one subtraction?
worksheet-inquiry-nine-cases-answer =
    .p1 = { $all }.
    .p2 = After one subtraction, every number that does not fail is one of these. So they settle every case, in at most { $a } subtractions.
worksheet-inquiry-four-digits =
    .p1 = Now try a number of four digits, not all the same. Compare with a neighbour.
    .p2 = The number reached: { $a }
worksheet-inquiry-four-digits-hint = Seven subtractions are always enough. If not, one of them is wrong.
worksheet-inquiry-four-digits-answer =
    .p1 = For example: { $first }.
    .p2 = Everyone reaches { $a }.
worksheet-inquiry-other-widths =
    .p1 = Try two digits, from 52. Then try five, from 54321. What is different?
    .p2 = From 52, { $a } numbers keep coming back. From 54321, { $b } do.
worksheet-inquiry-other-widths-hint = Stop as soon as a result comes up again.
worksheet-inquiry-other-widths-answer =
    .p1 = { $first }: { $a } numbers repeat in a loop.
    .p2 = { $second }: { $b } numbers repeat in a loop. Neither settles on one number.

## Magic squares

page-worksheet-magic-discover = Magic squares: an investigation
worksheet-magic-discover-rules =
    .p1 = A square is magic when its rows, its columns and its two diagonals all have the same sum.
worksheet-magic-discover-aim =
    .p1 = Go from trial and error to reasoning, and list cases without missing one.
worksheet-magic-discover-time =
    .p1 = 55 minutes: 10 of trials, 30 for the questions, 15 to share. Those who are stuck on the first come back to it.
worksheet-magic-discover-material =
    .p1 = The board and the tiles to cut out, and scissors.
worksheet-magic-discover-errors =
    .p1 = Forgetting the diagonals.
    .p2 = Using a number twice, as in 5 + 5 + 5.
    .p3 = Counting the same three numbers again in another order.
worksheet-magic-discover-summary =
    .p1 = The numbers 1 to 9 add up to 45, so each of the three rows makes 15.
    .p2 = 5 is in the centre, and the even numbers are in the corners.
worksheet-magic-discover-formula =
    .p1 = In any 3 × 3 magic square, the sum is three times the centre. Three well-chosen cells give all the others.
worksheet-inquiry-place-nine =
    .p1 = Place the numbers 1 to 9, using each one once, to make a magic square. Keep a record of your tries.
    .p2 = The sum of each line: { $a }
worksheet-inquiry-place-nine-hint = Can 9 and 8 be in the same line? And 1 and 2?
worksheet-inquiry-place-nine-answer =
    .p1 = Here is one way. Each line makes { $a }.
worksheet-inquiry-sum =
    .p1 = Could the sum be another number? Explain.
    .p2 = The nine numbers add up to { $a }, so each row makes { $b }.
worksheet-inquiry-sum-hint = The three rows hold all the numbers.
worksheet-inquiry-sum-answer =
    .p1 = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = { $a }. The three rows share it equally, so each makes { $b }.
worksheet-inquiry-triples =
    .p1 = List every way to make that sum with three different numbers from 1 to 9. The order does not count.
    .p2 = There are { $a } ways.
worksheet-inquiry-triples-hint = Start with all those that use 1, then those that use 2.
worksheet-inquiry-triples-answer =
    .p1 = { $all }.
    .p2 = There are { $a }, as many as the rows, columns and diagonals: each is used once.
worksheet-inquiry-centre =
    .p1 = How many rows, columns and diagonals go through each cell?
    .p2 = The centre: { $a }  A corner: { $b }  The middle of a side: { $c }
    .p3 = So the centre holds { $d }. Which numbers go in the corners, and why?
worksheet-inquiry-centre-hint = How many times is each number in the list of sums?
worksheet-inquiry-centre-answer =
    .p1 = The centre is in { $a } sums, a corner in { $b }, and the middle of a side in { $c }.
    .p2 = Only { $d } is in four sums of the list, so it is in the centre. 2, 4, 6 and 8 are in three, so they are in the corners.
worksheet-inquiry-all-squares =
    .p1 = How many magic squares can be made with 1 to 9? { $a }
    .p2 = How are they alike?
worksheet-inquiry-all-squares-hint = Choose the place of 2, then that of 4.
worksheet-inquiry-all-squares-answer =
    .p1 = 2 goes in one of 4 corners, and 8 opposite. Then 4 goes in one of 2 corners, and the rest follows: 4 × 2 = { $a }.
    .p2 = They are all one square, turned or seen in a mirror.
worksheet-inquiry-thrice-centre =
    .p1 = Take any 3 × 3 magic square, with the sum { $S } and the centre { $C }. Add up the middle row, the middle column and both diagonals. Which cells are counted, and how often?
    .p2 = We find { $S } = { $a } × { $C }.
worksheet-inquiry-thrice-centre-hint = All nine cells together make three rows.
worksheet-inquiry-thrice-centre-answer =
    .p1 = These four lines make 4{ $S }. They hold each cell once, which makes 3{ $S }, and the centre three more times.
    .p2 = So 4{ $S } = 3{ $S } + 3{ $C }, and { $S } = { $a } × { $C }.
worksheet-inquiry-general =
    .p1 = Complete this magic square with { $A }, { $B } and { $C }.
    .p2 = With { $A } = 3, { $B } = 1 and { $C } = 5, the middle of the first row is { $a }.
worksheet-inquiry-general-hint = The centre gives the sum.
worksheet-inquiry-general-answer =
    .p1 = The sum is 3{ $C }, so the middle of the first row is 3{ $C } − ({ $C } + { $A }) − ({ $C } + { $B }) = { $C } − { $A } − { $B }. The other cells follow in the same way.
    .p2 = Here it is 5 − 3 − 1 = { $a }.
page-worksheet-magic-kit = Magic squares: tiles to cut out
worksheet-tiles = The tiles
worksheet-tiles-use = Cut out the tiles along the dashed lines.
worksheet-tiles-board = Lay one tile on each cell. Copy the square onto the sheet once it is magic.

## Python

page-worksheet-hanoi-python = Hanoi: in Python
worksheet-hanoi-python-rules =
    .p1 = To move a tower, we move all its discs but the largest to the bridge peg, then the largest to the goal peg, then the others onto it. Complete the dotted parts, so that the tests pass.
worksheet-hanoi-python-aim =
    .p1 = Turn a method into a function, and check it with tests.
worksheet-hanoi-python-time =
    .p1 = 30 to 45 minutes, once the class has played the game.
worksheet-hanoi-python-material =
    .p1 = Python 3, on a computer or a calculator.
worksheet-hanoi-python-errors =
    .p1 = A wrong result for 0 discs, which shifts all the others.
    .p2 = Writing `2d` for `2 * d`.
    .p3 = Printing the result instead of returning it.
worksheet-hanoi-python-summary =
    .p1 = The function starts from 0 discs, and gets each case from the one before.
worksheet-hanoi-python-formula =
    .p1 = Tests can reveal a fault. They do not prove that there is none.
worksheet-program-names = count start bridge goal before after
worksheet-inquiry-loop-program =
    .p1 = This function returns the number of moves for `n` discs.
    .p2 = What does it return for 20 discs? { $a }
worksheet-inquiry-loop-program-hint = Each pass through the loop adds a disc.
worksheet-inquiry-loop-program-answer =
    .p1 = With no disc there is no move. Each new disc doubles the moves and adds 1. For 20 discs: { $a }.
worksheet-inquiry-count-program =
    .p1 = This recursive function returns the number of moves for `n` discs.
    .p2 = What does it return for 20 discs? { $a }
worksheet-inquiry-count-program-hint = How many times does the smaller tower move?
worksheet-inquiry-count-program-answer =
    .p1 = The smaller tower moves twice, and the largest disc once. For 20 discs: { $a }.
worksheet-inquiry-moves-program =
    .p1 = This one returns the list of the moves, each as a pair of pegs.
    .p2 = How long is the list for 12 discs? { $a }
worksheet-inquiry-moves-program-hint = For the smaller tower, which peg is the goal, and which is the bridge?
worksheet-inquiry-moves-program-answer =
    .p1 = In each call the pegs change roles. `n` goes down by 1, so the calls end at 0. For 12 discs: { $a } moves.

## Moodle

worksheet-moodle-fewest = One disc moves at a time, and never onto a smaller one. What is the smallest number of moves from the start to the goal? { $gap }
worksheet-moodle-every-row = Here, fill in every row, even once a number has come back.
worksheet-moodle-simplest = Give each answer in its simplest form.

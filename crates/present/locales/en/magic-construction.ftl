### Building squares: help, results and refusals.

help-magic-build = Build a magic square, and show how
help-magic-build-order = The number of rows, up to 250,000
    .value = ORDER
    .label = Order
help-magic-build-method = One of those that `recrea magic methods` lists; by default `siamese`, `symmetric` or `lux`, as the order demands
    .value = METHOD
    .label = Method
help-magic-build-steps = Show the construction, step by step
help-magic-build-seed = Pick one of the squares that the method can give; the same seed gives the same square
    .value = SEED
    .label = Another square
help-magic-build-sum = The sum of each line, made of distinct positive whole numbers whenever it can be
    .value = SUM
help-magic-build-first = The number that takes the place of 1, such as `-4`, `0.5` or `1/3`
    .value = NUMBER
help-magic-build-step = The difference from each number to the next; 1 by default
    .value = NUMBER
help-magic-methods = List the methods, and say why each does or does not fit an order
help-magic-methods-order = The number of rows
    .value = ORDER

## Results

magic-build-title = { $magic ->
       *[yes] Magic square
        [no] Semi-magic square
    } of order { $order } · { $method }
magic-build-magic = Every row, column and diagonal adds up to **{ $sum }**.
magic-build-semi-magic = Franklin's own square is **semi-magic**, not magic: its rows, columns and bent diagonals add up to { $sum }, but its diagonals make { $falling } and { $rising }. For a magic one, use `--method franklin-magic`.
magic-build-no-choice = This construction leaves no choice, so the seed changes nothing.
magic-sum-not-whole = Whole numbers cannot add up to { $sum }, so this square holds other numbers.
magic-sum-not-thirds = At order 3 the centre is a third of the sum, and { $sum } is not a multiple of 3: no square of whole numbers has this sum, so this one holds fractions.
magic-sum-too-small = Distinct positive whole numbers cannot make the sum { $sum }: the smallest of them, 1 to { $cells }, already make { $least }. So this square starts lower than 1.
magic-methods-title = Methods for building a magic square
magic-methods-title-order = Methods for order { $order }
magic-methods-entry = { $title }: { $reason }.
magic-methods-defaults = Without `--method`, `build` takes `siamese`, `symmetric` or `lux`, as the order demands.
magic-methods-fit = These fit. The default is `{ $usual }`.
magic-methods-misfit = These do not fit.

## Refusals

magic-order-two = There is no magic square of order 2 with different numbers. Call the top row a, b and the bottom row c, d. The top row and the left column have the same sum, so a + b = a + c, and so b = c: two cells would hold the same number. Choose order 1, or 3 or more.
magic-wrong-order = { $page ->
        [yes] { $method }
       *[no] The method { $method }
    } does not fit order { $order }: { $reason }. At this order, use { $others }.
magic-misfit-no-middle = it starts in the middle of the first row, and a row of { $order } cells has no middle cell
magic-misfit-no-centre = its diamond is drawn round the centre cell, and a square of even order { $order } has none
magic-misfit-quarter = it marks half of each half-row, and { $order } is not divisible by 4
magic-misfit-no-half = it starts from a square of half the order, and { $order } is odd
magic-misfit-even-half = it starts from an odd square of half the order, and half of { $order } is { $half }, which is even
magic-misfit-eight = its half-rows and bent diagonals balance only at multiples of 8, and { $order } is not one
magic-misfit-factors = it combines two magic squares of order 3 or more, and { $order } is not a product of two such orders
magic-misfit-no-square = no magic square of order { $order } has different numbers
magic-steps-limit = `--steps` has a limit of order { $limit }. Choose a smaller order, or leave `--steps` out.
magic-steps-format = The format `{ $format }` holds the square alone. For `--steps`, use `text` or `json`.
magic-step-zero = The step from each number to the next would be 0, so every cell would be the same. Change `--step`, `--first` or `--sum`.
magic-sum-disagrees = With this first number and this step, each line adds up to { $found }, not { $sum }. Leave out `--sum`, `--first` or `--step`.
magic-sum-method = With consecutive whole numbers, a method's sums go up by { $order } at a time: the nearest are { $below } and { $above }. Leave out `--method` for a square of whole numbers with your sum, or add `--step 1` to allow fractions.

## The methods

magic-method-siamese = Siamese method
magic-method-siamese-orders = any odd order
magic-method-siamese-rule = Write the numbers in order, each one cell up and one to the right of the last. If you leave the square, come back in by the opposite edge. If the cell is taken, go one cell down instead.
magic-method-bachet = Bachet's diamond
magic-method-bachet-orders = any odd order
magic-method-bachet-rule = Add a staircase of cells to each side of the square, to make a diamond. Write the numbers in order down its slants. Then slide each number that is outside straight into the square, by as many cells as the square has rows.
magic-method-lozenge = Conway's lozenge
magic-method-lozenge-orders = any odd order
magic-method-lozenge-rule = The odd numbers fill the lozenge in the middle, and the even numbers the four corners. Take as many numbers at a time as the square has rows. Their odd ones climb a diagonal of the lozenge; their even ones carry on along it, coming back in by the opposite edge.
magic-method-knight = Knight's move
magic-method-knight-orders = any odd order; pandiagonal unless the order is divisible by 3
magic-method-knight-rule = Write the numbers in order, jumping like a chess knight: two cells down and one to the right. If you leave the square, come back in by the opposite edge. If the cell is taken, go four cells down instead.
magic-method-symmetric = Symmetric placements
magic-method-symmetric-orders = any order divisible by 4
magic-method-symmetric-rule = Write the numbers in reading order. Mark half the cells of each row and column, in a symmetric pattern. Then exchange each marked number with the one opposite it through the centre.
magic-method-lux = Conway's LUX method
magic-method-lux-orders = orders 6, 10, 14…, even but not divisible by 4
magic-method-lux-rule = Cut the square into blocks of four cells, and give each the letter L, U or X. Visit the blocks as the Siamese method visits cells. In each, write the next four numbers in the order that a pen would draw its letter.
magic-method-strachey = Strachey's method
magic-method-strachey-orders = orders 6, 10, 14…, even but not divisible by 4
magic-method-strachey-rule = Fill the four quarters with four odd magic squares, each with larger numbers than the last. The columns are then right. To mend the rows and the diagonals, exchange some cells between the upper half and the lower half.
magic-method-franklin = Franklin's method
magic-method-franklin-orders = any order divisible by 8; semi-magic only
magic-method-franklin-rule = Take as many numbers at a time as the square has rows, and write one in each row, going to and fro between two columns. From one run to the next, each of the two columns moves by one. The half-rows and the bent diagonals come out right, but the two straight diagonals do not.
magic-method-franklin-magic = Magic Franklin square
magic-method-franklin-magic-orders = any order divisible by 8
magic-method-franklin-magic-rule = Write a key along the top and down the side. It shares each run of numbers between two rows, one number in each column. The half-rows and the bent diagonals come out right, as in Franklin's square, and so do the straight diagonals.
magic-method-bordered = Frénicle's borders
magic-method-bordered-orders = any order but 2
magic-method-bordered-rule = Start from a small magic square. Raise its numbers to set the smallest ones free, and lay a border round it, each small number facing a large one so that every pair has the same sum. Share the small numbers so that the top row and the left column come out right: the other lines then follow. Repeat until the square is large enough.
magic-method-product = Product of two squares
magic-method-product-orders = any product of two numbers from 3 up, such as 9, 12, 15 or 16
magic-method-product-rule = Take two magic squares. Make each cell of the first into a block, and copy the second into every block, with larger numbers each time, in the order that the first one gives.
magic-method-matlab = MATLAB and Octave
magic-method-matlab-orders = any order but 2
magic-method-matlab-rule = The function `magic(n)` takes the Siamese method for an odd order, symmetric placements for an order divisible by 4, and Strachey's method for the others.
magic-method-raised = Largest numbers raised
magic-method-raised-rule = Adding 1 to every cell adds the order to the sum. To reach the sums in between, take a magic square whose largest numbers are shared evenly among its lines, and raise those alone.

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
help-magic-build-require = What the square must be, apart by commas: `pandiagonal`, `associative`, `ultramagic`, `most-perfect`, `bimagic`…
    .value = PROPERTIES
    .label = Property
help-magic-build-primes = Distinct primes with the least possible sum, up to order 100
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
magic-sum-method = With consecutive whole numbers, these squares' sums go up by { $order } at a time: the nearest are { $below } and { $above }. Leave out { $option } for a square of whole numbers with your sum, or add `--step 1` to allow fractions.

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
magic-method-most-perfect = Most-perfect, by a key
magic-method-most-perfect-rule = Count rows i and columns j from 0, and take a key p whose second half holds the complements of its first. Let A(i, j) be p(j) on even rows, and n − 1 − p(j) on odd ones. The cell is n × A(i, j) + A(j, i) + 1. Each number then has its complement half a diagonal away, and all 2 × 2 blocks have one sum.
magic-method-ultramagic = Ultramagic, by a key
magic-method-ultramagic-rule = Count rows i and columns j from 0, and take a well-balanced key p. At an odd order, the cell is n × p(i + 2j + 1) + p(i − 2j − 1) + 1, with indices modulo n. At an even order it is n × A(i, j) + A(j, i) + 1, where A(i, j) is p(j) on rows 0, 3, 4, 7, 8… and n − 1 − p(j) on the others. Each number then faces its complement through the centre, and the broken diagonals have the sum too.
magic-method-bimagic = Bimagic, by digits
magic-method-bimagic-rule = The order is a power of a prime q. Write the row and the column in base q, and combine their digits, modulo q, to get each digit of the cell. The combinations are chosen so that the digits are evenly shared along each line: the square stays magic when its numbers are squared. For other orders, such squares are multiplied. Each number faces its complement through the centre.

## Squares of primes

magic-method-primes = Primes with the least sum
magic-primes-one = No prime is smaller.
magic-primes-bound = No smaller sum can do, which is **proved**: the { $cells } primes must be odd, and even the smallest ones need this sum.
magic-primes-searched = No smaller sum can do, which is **proved**: the { $cells } primes must be odd, even the smallest ones need { $bound }, and an exhaustive search rules out the sums in between.
magic-primes-limit = `--primes` has a limit of order { $limit }.

## Properties that cannot be had

magic-no-construction = A normal square of order { $order } that is { $properties } may exist, but no construction here gives it.{ $bimagic ->
        [yes] {" "}Bimagic squares are built at orders 8, 9, 16, 25, 27, 32, 49, 64, 72, 81…, and are also associative.
       *[no] {""}
    }
magic-not-by-method = At order { $order }, the method { $method } is not sure to give a square that is { $properties }. Leave out `--method`.
magic-require-normal = A normal square holds 1 to { $cells }, and no other numbers. Leave out `normal`, or else `--sum`, `--first` and `--step`.
magic-impossible = No normal magic square of order { $order } is { $properties }. { $reason }
magic-impossible-holds-one = It holds 1, which is not prime. For a square of primes, use `--primes`.
magic-impossible-undefined = By its definition, this needs an order { $property ->
       *[most-perfect] that is a multiple of 4.
        [franklin] that is even.
        [concentric] of at least 5.
    }
magic-impossible-pandiagonal-of-order-three = The row, the column and the two diagonals through any cell cover the square, and count that cell four times. So every cell would be a third of the sum.
magic-impossible-pandiagonal-of-twice-odd = The order is twice an odd number m, and the sum S is odd. In a pandiagonal square, the cells of even row and even column would add up to m × S ÷ 2, which is not whole (Planck's theorem).
magic-impossible-associative-of-twice-odd = The order is twice an odd number m, and the sum S is odd. In an associative square, each quarter would add up to m × S ÷ 2, which is not whole.
magic-impossible-two-complements = A number has one complement. In an associative square, it lies opposite through the centre. In a most-perfect square, as in every pandiagonal square of order 4, it lies half a diagonal away.
magic-impossible-compact-of-odd-order = Along a row, the sums of two cells one above the other would alternate between two values. An odd order makes these equal, and then all the cells.
magic-impossible-bimagic-below-eight = The smallest bimagic squares have order 8. This is a published result, which is not proved again here.
magic-impossible-trimagic-of-twice-odd = At this order a line's sum is odd, so that of its cubes is odd too. But the cubes would have to make the order times the square of that sum, which is even.
magic-impossible-through-compact = A compact magic square is pandiagonal. { $reason }

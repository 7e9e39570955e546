### Worksheets: the command, its refusals, and the frame of a sheet.

help-worksheet = Make worksheets, all different, and their key
help-worksheet-kind = One or more kinds of exercise: `magic-complete` (fill a square), `magic-place` (place given numbers), `magic-check` (is it magic?), `magic-build` (continue a method), `kaprekar-steps` (do the subtractions), `kaprekar-numbers` (square, split and decide), `hanoi-moves` (find the fewest moves), `hanoi-kit` (a game to cut out), `hanoi-count` (find the rule), `magic-kit` (tiles to cut out), `hanoi-python` (a function to complete), and the investigations `hanoi-discover`, `kaprekar-discover` and `magic-discover`
    .value = KIND
    .label = Exercises
help-worksheet-level = How hard, from 1 to 5 (2 by default); `1,2,4` makes three groups
    .value = LEVELS
    .label = Level
help-worksheet-rising = Start with easier exercises, and climb to the level
help-worksheet-class = A French school year, from `CE2`, `CM1`, `CM2`, `6e`, `5e`, `4e`, `3e`, `2de`, `1re` to `Tle`: it picks the numbers, the words and, without `--level`, a rising level
    .value = CLASS
    .label = Class
help-worksheet-count = How many exercises of each kind, up to 100. By default one kind fills a side, and several share a leaf
    .value = N
    .label = Number of exercises
help-worksheet-order = The order of the squares, from 3 to 6 (by default it follows the level)
    .value = ORDER
    .label = Size of the squares
help-worksheet-numbers = The numbers in the squares: `whole`, `decimals`, `negatives`, `fractions`, `powers`, `expressions`; they combine, as in `negatives,decimals`
    .value = LIST
    .label = Numbers in the squares
help-worksheet-operation = `add` for sums, `multiply` for products; powers multiply
    .value = OPERATION
    .label = Operation
help-worksheet-max = The largest cell, sign aside: the numbers shrink or grow to suit it
    .value = N
    .label = Largest number
help-worksheet-values = `normal`: the squares hold the numbers from 1 to n²
    .value = VALUES
    .label = The numbers from 1 to n²
help-worksheet-grid = A square of your own to complete, typed as in `'8 1 6; ? 5 ?; ? ? ?'` or in a file. Give it as often as you like; no square is then drawn without `--count`
    .value = GRID
    .label = My square
help-worksheet-sum = The sum of the `--grid` before it
    .value = SUM
    .label = Sum
help-worksheet-test = Versions A, B… of equal work, with marks
help-worksheet-signs = `brackets` writes (+3) and (−3); `plain`, the default, writes 3 and −3
    .value = STYLE
help-worksheet-method = For `magic-build`: `siamese`, `bachet`, `lozenge`, `knight`, `symmetric` or `lux`
    .value = METHOD
help-worksheet-seed = The same seed and options give the same sheets; without it, one is drawn and printed on the key
    .value = SEED
    .label = Seed
help-worksheet-edition = `1` gives the exercises that a seed gave in release 0.1.0
    .value = N
    .label = Edition
help-worksheet-recipe = Make the sheets of a file written by `--format recipe` or saved in the playground
    .value = FILE
    .label = Sheet's code
help-worksheet-title = The title of the sheets
    .value = TITLE
    .label = Title
help-worksheet-instructions = Your own wording of what to do. With several kinds, it is printed above them all
    .value = TEXT
    .label = My instructions
help-worksheet-example = Start with a worked example
help-worksheet-copies = How many different sheets, up to 1000; or the size of each group, as in `6,16,6`
    .value = N
    .label = Number of sheets
help-worksheet-paper = `a4` (the default) or `letter`
    .value = PAPER
help-worksheet-print = `large` is for pupils who read with difficulty; the exercises stay the same
    .value = SIZE
    .label = Large print
help-worksheet-per-page = `2` puts two half sheets on a side, to be cut
    .value = N
    .label = Two sheets on a side
help-worksheet-one-sided = For printing on one side: no empty page between the sheets
help-worksheet-key = `worked` (the default) shows each step; `answers` fits many copies on a page
    .value = KEY
    .label = Key
help-worksheet-no-key = Leave the key out
help-worksheet-key-only = Leave the sheets out

## Refusals

worksheet-error-character = { $format } cannot print “{ $sign }” ({ $code }). Take it out, or choose the format `html`, which prints it.
worksheet-error-long = this is over the limit of { $most } characters: shorten it.
worksheet-error-powers = in a square, powers are multiplied. Choose products, or other numbers.
worksheet-error-expressions = in a square, expressions are added. Choose sums, or other numbers.
worksheet-error-method = { $method }: this method does not fit order { $order }; it fits { $orders }. Change the order or the method.
worksheet-error-max = squares of this size and operation need at least { $least }. Raise it, or take smaller squares.
worksheet-error-max-powers = it does not apply to powers. Leave out one or the other.
worksheet-error-normal = these are whole numbers that are added. Leave out the other numbers, the products and the largest number.
worksheet-error-edition = the first edition has no groups, tests, examples, own squares or bounds on the numbers.
worksheet-error-groups = there are { $sizes } sizes for { $groups } { $groups ->
        [one] level
       *[other] levels
    }. Give one size for each level, or one number in all.
worksheet-error-copies = that makes { $total } sheets, and the limit is { $most }.
worksheet-error-parts = A sheet has from 1 to { $most } parts. Add an exercise, or take some out.
worksheet-error-nothing = The recipe leaves out both the sheets and the key.
worksheet-error-picks = This recipe is damaged: one of its parts does not hold together.
worksheet-error-exhausted = { $kind }: there are too few different exercises with these settings. Ask for fewer, or allow larger numbers.
worksheet-error-unequal = With these settings, a test has only { $most ->
        [one] one version
       *[other] { $most } different versions
    } of equal work. Ask for fewer versions, or for more exercises.
worksheet-error-amend = a recipe already decides its exercises. Leave this out, or edit the recipe.
worksheet-error-recipe = This is not a whole recipe for sheets ({ $detail }).
worksheet-error-no-recipe = This is not a recipe for sheets: it has no version.
worksheet-error-version = This recipe is of version { $version }, which needs a newer Récréa.
worksheet-error-sum = each sum needs a `--grid` of its own before it.
worksheet-error-grid = Your square number { $number }: { $reason }
worksheet-error-cell = { $name }: “{ $typed }” { $fault }
worksheet-error-shape = it must have as many rows as columns, from 3 to { $most }.
worksheet-error-no-blank = it has no empty cell, so there is nothing to find.
worksheet-error-no-solution = it has no solution. Check its numbers and its sum.
worksheet-error-unsolved = it cannot be solved here: its numbers are too long, or letters are multiplied.
worksheet-error-page = That would be { $exercises } exercises, and the page's limit is { $most }. Ask for fewer, or use the command line.
worksheet-several = { $count ->
        [one] Your square number { $grids } has
       *[other] Your squares { $grids } have
    } several solutions. The key shows one; give another cell or the sum to make it the only one.
worksheet-no-key = Keep this code to get these sheets back, or their key: { $code }

## The frame

worksheet-title = { $subject ->
        [magic] Magic squares
        [kaprekar] Kaprekar's routine and numbers
        [hanoi] The Towers of Hanoi
       *[other] Mathematical recreations
    }
worksheet-copy = { $test ->
        [yes] Version
       *[no] Sheet
    } { $copy }
worksheet-material = Kit for sheet { $copy }
worksheet-key = Key to { $test ->
        [yes] version
       *[no] sheet
    } { $copy }
worksheet-key-common = Common key
worksheet-key-see = **{ $exercise }**: see the key to { $test ->
        [yes] version
       *[no] sheet
    } { $copy }.
worksheet-answers = Answers
worksheet-way-back = To get these sheets back, paste this under “Sheet's code” in the playground, or { $command ->
        [yes] run it as a command:
       *[no] save it in a file for `--recipe`:
    }
worksheet-name = Name: { $name } Date: { $date }
worksheet-name-test = Surname: { $name } First name: { $first } Class: { $class } Mark: { $marks }/{ $full }
worksheet-level = level { $level }
worksheet-seed = seed { $seed }
worksheet-footer = Récréa · { $details }
worksheet-exercise = Exercise { $number }
worksheet-points = { $exercise } ({ $points } { $points ->
        [one] mark
       *[other] marks
    })
worksheet-example = Worked example
worksheet-then = { $first } and { $second }
worksheet-pair = { $first }: { $second }
worksheet-yes-no = { $yes ->
       *[yes] yes
        [no] no
    }

## On screen

worksheet-marks-right = **Well done, everything is right!**
worksheet-marks-missing = No mistake so far. { $missing ->
        [one] One answer is
       *[other] { $missing } answers are
    } still to give.
worksheet-marks-wrong = { $wrong ->
        [one] One answer needs
       *[other] { $wrong } answers need
    } another look.
worksheet-marks-calculation = { $gap }: work it out, and write the result.
worksheet-marks-unreadable = { $gap }: this answer cannot be read.
worksheet-typing = Type it like this: { $example }

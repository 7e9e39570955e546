### Worksheets: the command, its refusals, and the frame of a sheet.

help-worksheet = Make worksheets, all different, and their key
help-worksheet-kind = One or more kinds of exercise: `magic-complete` (fill a square), `magic-place` (place given numbers), `magic-check` (is it magic?), `magic-build` (continue a method), `kaprekar-steps` (do the subtractions), `kaprekar-numbers` (square, split and decide), `hanoi-moves` (find the fewest moves), `hanoi-kit` (a game to cut out), `hanoi-count` (find the rule)
    .value = KIND
help-worksheet-level = How hard, from 1 to 5 (2 by default)
    .value = LEVEL
help-worksheet-class = Picks the level and the numbers of a French school year: `CE2`, `CM1`, `CM2`, `6e`, `5e`, `4e` or `3e`
    .value = CLASS
help-worksheet-count = How many exercises of each kind, up to 100 (about a page by default)
    .value = N
help-worksheet-order = The order of the squares, from 3 to 6 (by default it follows the level)
    .value = ORDER
help-worksheet-numbers = The numbers in the squares: `whole`, `decimals`, `negatives`, `fractions`, `powers`, `expressions`; they combine, as in `negatives,decimals`
    .value = LIST
help-worksheet-operation = `add` for sums, `multiply` for products; powers multiply
    .value = OPERATION
help-worksheet-signs = `brackets` writes (+3) and (−3); `plain`, the default, writes 3 and −3
    .value = STYLE
help-worksheet-method = For `magic-build`: `siamese`, `bachet`, `lozenge`, `knight`, `symmetric` or `lux`
    .value = METHOD
help-worksheet-seed = The same seed gives the same sheets; without it, one is drawn and printed at the foot of each page
    .value = SEED
help-worksheet-title = The title of the sheets
    .value = TITLE
help-worksheet-copies = How many different sheets, up to 1000
    .value = N
help-worksheet-paper = `a4` (the default) or `letter`
    .value = PAPER
help-worksheet-one-sided = For printing on one side: no empty page between the sheets
help-worksheet-no-key = Leave the key out

## Refusals

worksheet-error-title = the title is over the limit of { $most } characters: shorten it.
worksheet-error-character = { $format } cannot print “{ $sign }” ({ $code }). Take it out, or choose the format `html`, which prints it.
worksheet-error-powers = In a square, powers are multiplied: leave out `--operation add`, or choose other numbers.
worksheet-error-expressions = In a square, expressions are added: leave out `--operation multiply`, or choose other numbers.
worksheet-error-method = The method `{ $method }` does not fit order { $order }; it fits { $orders }. Change the order or the method.
worksheet-error-page = That would be { $exercises } exercises, and the page's limit is { $most }. Ask for fewer, or use the command line.
worksheet-error-other = This worksheet cannot be made ({ $detail }). Ask for fewer exercises.

## The frame

worksheet-title = { $subject ->
        [magic] Magic squares
        [kaprekar] Kaprekar's routine and numbers
        [hanoi] The Towers of Hanoi
       *[other] Mathematical recreations
    }
worksheet-copy = Sheet { $copy }
worksheet-material = Kit for sheet { $copy }
worksheet-key = Key to sheet { $copy }
worksheet-name = Name: { $name } Date: { $date }
worksheet-level = level { $level }
worksheet-footer = Récréa · { $level } · seed { $seed } · sheet { $copy }
worksheet-exercise = Exercise { $number }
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

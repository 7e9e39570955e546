### The steps of a completion, and its clashes.

complete-reason = { $reason }:
complete-write = Write { $value } in { $place }.
complete-replace = Replace { $letter } with { $value } everywhere.
complete-so = { $first }, so { $second }
complete-then = { $first }, then { $second }
complete-that-is = { $first }, that is { $second }

## Reasons

complete-full-line = All of { $line } is known, which gives the magic { $operation ->
       *[add] sum
        [multiply] product
    }
complete-one-blank = In { $line }, one cell is missing
complete-one-letter = In { $line }, only { $letter } is unknown
complete-two-lines = Compare { $line } with { $other }. Their { $operation ->
       *[add] sums
        [multiply] products
    } are equal, and what they share cancels out
complete-centre = In a 3 × 3 square, { $operation ->
       *[add] the magic sum is three times the centre
        [multiply] the magic product is the cube of the centre
    }
complete-midpoint = In a 3 × 3 square, { $operation ->
       *[add] the magic sum is three times the centre, so the ends of { $line } make twice the centre
        [multiply] the magic product is the cube of the centre, so the ends of { $line } make its square
    }
complete-equation = The cells of { $line } must make the magic { $operation ->
       *[add] sum
        [multiply] product
    }
complete-elimination = { $lines } Each of them makes the magic { $operation ->
       *[add] sum{ $constant ->
            [yes] {" "}S
           *[no] {""}
        }
        [multiply] product{ $constant ->
            [yes] {" "}P
           *[no] {""}
        }
    }, and the other blanks cancel out
complete-elimination-shares = { $lines } Each of them makes a known part of the magic sum S, and the other blanks cancel out
complete-property = In such a square, { $kind ->
       *[line] { $group } makes the magic { $operation ->
           *[add] sum
            [multiply] product
        }
        [pair] { $group } makes twice the mean of a row
        [block] { $group } makes four times the mean of a row
        [centre] { $group } is the mean of a row
    }
complete-broken = the broken diagonal that goes down to the { $rightwards ->
        [yes] right
       *[no] left
    } from the top of column { $column }
complete-some-broken = a broken diagonal
complete-pair = the pair of cells in { $first } and { $second }
complete-block = the 2 × 2 block that starts in { $place }
complete-centre-cell = the centre
complete-times = { $times ->
        [1] { $line }
        [2] twice { $line }
       *[other] { $times } times { $line }
    }
complete-add-lines = { $operation ->
       *[add] Add up { $added }.
        [multiply] Multiply the cells of { $added }.
    }
complete-combine-lines = { $operation ->
       *[add] Add up { $added }, then take away { $subtracted }.
        [multiply] Multiply the cells of { $added }, then divide by those of { $subtracted }.
    }
complete-zero-product = There is a 0 in { $line }, so the magic product is **0**.
complete-zero-cell = The product is 0, so { $line } needs a 0, and has one place for it
complete-choose-constant = Nothing fixes the magic { $operation ->
       *[add] sum
        [multiply] product
    }: choose { $value }, for example.
complete-choose-cell = Nothing fixes { $place }: choose { $value }, for example.
complete-choose-sign = Two values fit ({ $what }): { $value } and { $opposite }. Choose the first.
complete-the-product = magic product
complete-choose-letter = Nothing fixes { $letter }: choose { $letter } = { $value }, for example.

## Clashes

complete-clash-lines = The cells of { $line } make { $total }, but those of { $other } make { $constant }.
complete-clash-constant = The cells of { $line } make { $total }, but the magic { $operation ->
       *[add] sum
        [multiply] product
    } is { $constant }.
complete-clash-centre = { $rule }. That would be { $total }, not { $constant }.
complete-clash-zero = There is a 0 in { $line }, so its product cannot be { $constant }.
complete-clash-combination = { $lines } Every blank cancels out, and what is left should be equal: { $left } on one side, but { $right } on the other.
complete-clash-power = { $lines } Write ? for the product of the blanks that are left
complete-clash-root = { $reason }: { $equation }. { $rational ->
        [yes] No whole number or fraction does that.
       *[no] No term like those of the grid does that.
    }

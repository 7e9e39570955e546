### Birthday squares, and the counts and lists of normal squares.

## Birthdays

help-magic-birthday = Build a square of order 4 whose first row is a date
help-birthday-date = `1887-12-22` or `22/12/1887`
    .value = DATE
    .label = Date of birth
help-birthday-name = A name for the card, in text and SVG
    .value = NAME
    .label = First name
birthday-error-name = a name has at most { $most } characters, all printable.
birthday-error-date = “{ $typed }” is not a date. Write `22/12/1887` or `1887-12-22`.
birthday-error-century = write the year in full, as in `22/12/1887`: the century has a cell of its own.
birthday-error-year = the year must be from 1 to 9999.
birthday-error-month = the month must be from 1 to 12. It stands in the middle, as in `22/12/1887` or `1887-12-22`.
birthday-error-day = in { $month } { $year }, the days run from 1 to { $days }.
birthday-month = { $month ->
       *[jan] January
        [feb] February
        [mar] March
        [apr] April
        [may] May
        [jun] June
        [jul] July
        [aug] August
        [sep] September
        [oct] October
        [nov] November
        [dec] December
    }
birthday-date = { $day } { $month } { $year }
birthday-title = The magic square of { $date }
birthday-picture = The square, row by row: { $rows }
birthday-sum = The first row is the date, and its sum, **{ $sum }**, turns up everywhere.
birthday-pattern = { $pattern ->
       *[rows] Each row
        [columns] Each column
        [diagonals] Each diagonal
        [corners] The corners; the centre
        [sides] Facing middles
        [quarters] Each quarter
    }
birthday-origin = Sixteen different positive numbers, { $template ->
        [yes] placed as in Ramanujan's own birthday square.
       *[no] found by a search: Ramanujan's formula does not suit this date.
    }
birthday-flaw = No square of sixteen different positive numbers starts with this date: { $flaw ->
        [zero] the date itself holds a 0.
        [repeat] the date itself repeats { $number }.
        [small-sum] it adds up to { $number }, and even the numbers 1 to 16 need a sum of 34.
        [no-pair] two cells of the last row would have to add up to { $number }, and no two new numbers do.
       *[exhausted] every way to fill the square has been tried.
    } This is the nearest one: it is magic, with as few zeros, then as few repeats, as possible.

## Counts and lists

help-magic-count = Count the normal squares of an order, up to rotation and reflection
help-magic-list = List the normal squares of an order, each in its standard form
help-squares-order = The number of rows, from 1 to 5; more where a formula gives the count
    .value = ORDER
help-squares-kind = `magic` (default), `semimagic`, `associative`, `pandiagonal`, `ultramagic` or `most-perfect`
    .value = KIND
help-squares-limit = Stop after this many squares
    .value = N
squares-error-order = squares are counted and listed from order 1 up to the limit, order { $limit }: beyond it there are far too many. `magic build` gives one of any order.
squares-published = this is past the limit, order { $limit }. The **published** count, not computed here, is { $count } ({ $source }).
squares-error-formula = most-perfect squares are listed up to the limit, order { $limit }, and counted by their formula from order 1 to { $most }.
squares-error-shard = this count comes from a formula at once, and has no parts.
squares-by-formula = This comes from the formula of Ollerenshaw and Brée (OEIS A051235).
squares-title = { $kind ->
       *[magic] Magic
        [associative] Associative magic
        [pandiagonal] Pandiagonal magic
        [ultramagic] Ultramagic
        [semimagic] Semi-magic
        [most-perfect] Most-perfect magic
    } squares of order { $order }
squares-total = { $count ->
        [one] There is **1** such square
       *[other] There are **{ $count }** such squares
    } of the numbers 1 to { $cells }, or { $all } if rotations and reflections are counted apart.
squares-only-one = There is **1** such square: the number 1 alone.
squares-none = There are **0** such squares of the numbers 1 to { $cells }.
squares-truncated = The list stops at its limit of { $count }: there are more.

## The pages

page-magic-birthday = Birthday
page-birthday-date = Date of birth
page-birthday-name = First name, for the card
page-birthday-for = For { $name }
page-birthday-invitation = The day, the month and the two halves of the year make the first row. The example is the birthday of the mathematician Ramanujan.
page-birthday-incomplete = Enter a whole date, with four digits for the year.
page-magic-gallery = The 880
page-gallery-property = Property
page-gallery-any = All
page-gallery-quarters = Magic quarters
page-gallery-associative = Associative
page-gallery-pandiagonal = Pandiagonal
page-gallery-pattern = Pattern of the pairs that make 17
page-gallery-earlier = Earlier squares
page-gallery-later = Later squares
page-gallery-copy = Copy the square
gallery-square = Square no. { $number }
gallery-range = { $first } to { $last } of { $count }
gallery-pattern = Pattern { $index }: { $count ->
        [one] 1 square
       *[other] { $count } squares
    }
gallery-pairs = The pairs that make 17, each joined by a line
gallery-meaning = { $property ->
       *[any] Every magic square of the numbers 1 to 16, rotations and reflections aside.
        [quarters] The 2 × 2 block in each corner makes 34 too.
        [associative] Cells opposite through the centre make 17.
        [pandiagonal] The broken diagonals make 34 too, as does every 2 × 2 block.
    }
gallery-fact = { $property ->
       *[any] Each line makes **34**, and each colour **17**.
        [quarters] Each **quarter** makes 34 too.
        [associative] It is **associative**.
        [pandiagonal] It is **pandiagonal**, compact and most-perfect.
    }

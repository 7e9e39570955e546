### Reading a grid.

help-magic-input-file = The grid: text, CSV, JSON, LaTeX, Markdown, xlsx, ods or npy, or the rows themselves in quotes. Standard input if left out
    .value = FILE
help-magic-input-comma = What a comma means, when the grid leaves it open: `decimal`, `separator` or `thousands`
    .value = ROLE
help-magic-input-blank = A cell that holds this is a blank too, as in `--blank 0`
    .value = TEXT
help-magic-input-operation = Whether the lines share a sum (`add`, the default) or a product (`multiply`)
    .value = OPERATION
    .label = The lines share

magic-input-remark = { $kind ->
        [labels] The labels of the rows or columns were left out.
        [totals] The totals beside or under the grid were left out.
        [wrong-total] { $count ->
            [one] The total { $quoted } does not match its row or column.
           *[other] { $count } totals do not match their row or column: { $quoted }{ $more ->
                [yes] …
               *[no] .
            }
        }
        [stages] The stages of the construction were left out.
        [copy] The same square stands there more than once.
       *[other] Left out, as { $kind ->
            [sheet] { $count ->
                [one] another sheet
               *[other] other sheets
            }
           *[title] { $count ->
                [one] a title or a note
               *[other] titles or notes
            }
        }: { $quoted }{ $more ->
            [yes] …
           *[no] .
        }
    }
magic-input-quoted = “{ $text }”
magic-input-place = { $has_sheet ->
        [yes] row { $line } of “{ $sheet }”
       *[no] line { $line }
    }

magic-input-in-sheet = on the sheet “{ $sheet }”, { $reason }
magic-input-several = there are { $count } squares, and those on lines { $first } and { $second } differ. { $options ->
        [yes] Keep one, or check each with `recrea magic check --all`.
       *[no] Keep one.
    }
magic-input-merged = the sheet's cell at { $place } is merged with others, so the grid's rows and columns are unclear. Unmerge its cells.
magic-input-in = In { $name }: { $reason }
magic-input-empty = there is nothing to read. Give a grid, such as `8 1 6; 3 5 7; 4 9 2`.
magic-input-no-grid = no grid was found. Write one row a line, or `8 1 6; 3 5 7; 4 9 2`.
magic-input-binary = this is not text, a workbook or a NumPy array. Save the grid as CSV.
magic-input-ragged = row { $row } (on line { $line }) has { $found } { $found ->
        [one] cell
       *[other] cells
    }, where { $expected } { $expected ->
        [one] is
       *[other] are
    } expected. Give every row the same length, with `?` for a blank.
magic-input-not-square = the grid is not square: it has { $rows } { $rows ->
        [one] row
       *[other] rows
    } and { $columns } { $columns ->
        [one] column
       *[other] columns
    }. Remove any labels, and write `?` in the blank cells along its edges.
magic-input-comma = the commas are ambiguous: as decimal marks they give a square of order { $decimal }, and as separators one of order { $separator }. { $options ->
        [yes] Choose with `--comma decimal` or `--comma separator`.
       *[no] Write one row a line.
    }
magic-input-margins = the empty first rows and columns are either margins round a grid of order { $inner }, or blanks in one of order { $outer }. Remove them, or write `?` in the first cell.
magic-input-abridged = line { $line } shows that the array was shortened or rounded when it was printed. Save it to a file (CSV or npy) instead.
magic-input-entry = the entry on line { $line } is outside the grid, or gives a cell a second value. Write `row column value`, counting from 1.
magic-input-sheets = the sheets “{ $first }” and “{ $second }” hold different squares. Keep one, or check each with `recrea magic check --all`.
magic-input-workbook = the workbook cannot be opened ({ $detail }). Save it again as xlsx, ods or CSV.
magic-input-npy-broken = the NumPy file is damaged or cut short. Save it again with `numpy.save`.
magic-input-npy-kind = the NumPy array, of type and shape { $kind }, is not a square of integers or floats. Convert it with `astype` and `reshape`.
magic-input-order = the order is past the limit of { $most }{ $integers ->
        [yes] .
       *[no] , which only a plain grid of 64-bit integers may exceed.
    }
magic-input-size = past the limit of { $most }, a file must be an npy array, or rows of integers, one to a line.

magic-input-cell = on line { $line }, “{ $text }” { $fault }
magic-input-cell-unreadable = is not a cell. Write a number (`-3`, `1.6`, `2/3`, `2^3`), an expression (`x-2`), or `?` for a blank.
magic-input-cell-zero = divides by zero.
magic-input-cell-not-polynomial = divides by a sum, or has a letter in an exponent or under a root.
magic-input-cell-root = has a root that cannot be taken: it must be of a positive whole number or fraction, of at most 15 digits.
magic-input-cell-exponent = has an exponent that is not a whole number.
magic-input-cell-too-large = is past the limit of { $most } digits, or of 100 terms.
magic-input-cell-date = is a date. A spreadsheet turns `1/2` into one: type `=1/2`, or format the cell as text.
magic-input-cell-formula = is a formula whose value was not saved. Open the file in a spreadsheet, and save it again.
magic-input-cell-error = is a spreadsheet error. Mend its formula, and save again.
magic-input-cell-thousands = has a comma that marks either decimals or thousands. { $options ->
        [yes] Choose with `--comma decimal` or `--comma thousands`.
       *[no] Write a point for decimals, and nothing between thousands.
    }
magic-input-cell-brackets = may be positive or, as in accounts, negative. Write it with its sign.
magic-input-cell-not-integer = is not a 64-bit integer, as every cell must be in a very long file or past the limit of order { $most }.

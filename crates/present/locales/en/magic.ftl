### The lines and cells of a square.

magic-line-phrase = { $kind ->
       *[row] row { $index }
        [column] column { $index }
        [diagonal] the falling diagonal
        [antidiagonal] the rising diagonal
    }
magic-line-label = { $kind ->
       *[row] Row { $index }
        [column] Column { $index }
        [diagonal] Diagonal ↘
        [antidiagonal] Diagonal ↗
    }
magic-place = row { $row }, column { $column }
magic-not-number = “{ $typed }” is not a number of at most { $most } digits. Write it like `100`, `-4`, `0.5` or `1/3`.
magic-matlab-rounds = MATLAB would round “{ $cell }” to a double. Choose `plain`, `csv` or `json`, which keep every digit.
magic-matlab-order = Past order { $most }, the MATLAB format takes only integers below 2^53, which a double cannot round. Choose `plain`, `csv` or `json`.

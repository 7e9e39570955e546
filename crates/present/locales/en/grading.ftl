### What the grade commands share.

help-grade-summary = Count the verdicts instead of listing them
help-grade-by = Sum up by these keys of the attempts, apart by commas
    .value = KEYS
help-grade-score = Add a score from 0 to 1; a summary gives its mean

grade-error-syntax = The line is not a JSON object: see column { $column }. Write each attempt on one line.
grade-error-size = The line is past the limit of { $most }.
grade-error-depth = The line nests its lists and objects past the limit of { $most } levels.
grade-error-none = There is no attempt in { $name }. Write one a line, as a JSON object with { $puzzle } and { $reply }.
grade-error-by = no attempt has the key “{ $key }”.

grade-attempts = Attempts
grade-unreadable = Unreadable
grade-score = Mean score
grade-share = { $count } ({ $percent }%)
grade-mean = { $units }.{ $decimals }
grade-total = All
grade-note = Percentages leave out the unreadable attempts.
grade-faults = First faults

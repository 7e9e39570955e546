### What every command shares.

sentences = { $first } { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
bytes = { $count } { $unit ->
        [tera] TB
        [giga] GB
       *[mega] MB
    }
standard-input = standard input
standard-output = standard output
typed-text = the text

## Arguments

setting = This setting
error-in = { $name }: { $reason }
error-missing = { $name } is missing.
error-conflict = { $first } and { $second } cannot go together: keep one.
error-not-integer = { $name }: “{ $typed }” is not a whole number. Write it like `1000000`, `1e6` or `2^64-1`.
error-negative = { $name }: “{ $typed }” is below zero, and it cannot be negative.
error-too-long = { $name }: “{ $typed }” is past the limit of { $most } digits.
error-limits = “{ $typed }” is outside the limits: choose from { $least } to { $most }.
error-empty-range = the range is empty: write the smaller end first, as in `2..999`.
error-choice = “{ $typed }” is unknown. Choose { $choices }.
error-shard = `--shard`: “{ $typed }” is not a part. Write `I/N`, with I from 1 to N, as in `2/8`.
error-format = `{ $command }` cannot write the format “{ $typed }”. Its formats are: { $formats }.
error-command = “{ $typed }” is not a command.
error-option = “{ $typed }” is not an argument of this command.
error-flag-value = `{ $name }` takes no value.

## Work and files

error-stopped = Stopped before the end: there is no complete result.
error-memory = This needs about { $needed } of memory, and the limit here is { $allowed }. Ask for less, or use a larger machine.
error-read = Cannot read { $name }: { $cause }.
error-write = Cannot write { $name }: { $cause }.
io-not-found = no such file or folder
io-denied = permission denied
io-directory = it is a folder
io-full = there is no room left on the disk
io-too-large = it is past the largest size allowed for a file
io-other = system error ({ $detail })

## Requests from the page

error-request = The request cannot be read: it must be a JSON object with a `command` and its `args`.
error-request-too-long = The request is past the limit of { $most }. Use the command line for large files.
error-result-too-long = The result is past the page's limit of { $most }. Use the command line for it.
error-binary-in-page = The format `{ $format }` is written by the command line only.

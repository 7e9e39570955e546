### The command line itself.

welcome-title = Récréa
welcome-intro = Three classic mathematical recreations, exact and explained. Try:
welcome-serve = play in your browser
welcome-hanoi = play the Towers of Hanoi here
welcome-kaprekar = follow a number to 6174
welcome-magic = watch a magic square being built
welcome-worksheet = print exercises and their key
welcome-more = `recrea --help` lists every command. En français : `recrea --lang fr`.

## Help

help-usage = Usage:
help-heading = { $heading }:
help-commands = Commands
    .value = COMMAND
help-arguments = Arguments
help-options = Options
help-general = General options
help-examples = Examples:
help-exit-codes = Exit codes: 0 done, or yes; 1 the answer is no; 2 bad input, or past a limit; 3 gave up.
help-recrea = The Towers of Hanoi, Kaprekar's routine and numbers, and magic squares: exact and explained
help-hanoi = The Towers of Hanoi: solve, count, check, explain, play
help-kaprekar = Kaprekar's routine and Kaprekar numbers, in any base
help-magic = Magic squares: build, check, complete, count
help-lang = Language: fr or en. By default, the system's
    .value = LANGUAGE
help-format = Output format: { $formats }
    .value = FORMAT
help-output = Write to this file, whose extension picks the format
    .value = FILE
help-threads = Threads for long work. By default, one a core
    .value = N
help-time-limit = Give up after this long, with exit code 3
    .value = SECONDS
help-quiet = Show no progress
help-help = Show this help
help-version = Show the version
help-serve = Open the playground in your browser
help-serve-port = Port to listen on; 0 picks a free one. By default 6174, if it is free
    .value = PORT
help-serve-host = Address to listen on: 127.0.0.1 by default, 0.0.0.0 to serve a classroom
    .value = ADDRESS
help-serve-no-open = Do not open the browser
help-completions = Write a shell's completion script
help-completions-shell = bash, zsh, fish, powershell or elvish
    .value = SHELL
help-man = Write the manual pages
help-man-command = Whose page to write, such as `magic build`. By default, the main page
    .value = COMMAND
help-man-dir = Write every page into this folder
    .value = FOLDER
man-name = NAME
man-synopsis = SYNOPSIS
man-subcommands = COMMANDS
man-extra = NOTES

## Errors and progress

cli-error = Error:
cli-advised = { $cause } { $advice }
cli-did-you-mean = Did you mean `{ $name }`?
cli-see-help = See `{ $command } --help`.
cli-needs-value = `{ $name }` needs a value.
cli-repeated = `{ $name }` is given more than once.
cli-not-unicode = An argument is not valid Unicode. Rename the file, or send it through standard input.
cli-usage = The command line cannot be read.
cli-lang = `--lang`: “{ $typed }” is not available. Choose `fr` or `en`.
cli-threads = `--threads`: “{ $typed }” is not a whole number from 1 to { $most }.
cli-time-limit = `--time-limit`: “{ $typed }” is not a number of seconds above zero.
cli-binary = The format `{ $format }` cannot be shown in a terminal. Add `-o result.{ $format }`.
cli-argument-too-long = { $name } is past the limit of { $most } for an argument.
cli-input-is-output = The input and the output are the same file ({ $name }), which would be lost. Write to another file.
cli-foreign-extension = `-o`: “.{ $extension }” is another program's format, which `{ $command }` does not write. Its formats are: { $formats }.
cli-nothing-written = Nothing was written to { $name }.
cli-kept = { $reason } The finished lines are kept in { $name }.
cli-type-input = Type or paste, then press { $keys } on an empty line.
cli-out-of-time = The time limit was reached: there is no complete result. Raise `--time-limit`, or ask for less.
cli-interrupted = Interrupted: there is no complete result.
cli-time-left = { $percent }%, about { $time } left
cli-time-spent = working, { $time } so far

## The server

serve-running = The playground is running. Press Ctrl-C to stop it.
serve-classroom = Other devices on this network can open it at { $address }
serve-other-address = On another of this computer's networks: { $address }
serve-no-network = This computer is on no network, so no other device can open it.
serve-cannot-listen = Cannot listen on { $address }: { $cause }. Choose another `--host` or `--port`; `--port 0` picks a free port.
serve-port-taken = the port is taken
serve-unknown-host = Récréa does not answer to the name “{ $host }”, because another website could be using that name to reach it. Open the address that `recrea serve` printed, or `localhost` on its own computer. To use this name, start the server with `--host` and the name.
serve-foreign-origin = Récréa answers only its own page, and this request comes from another. Open the address that `recrea serve` printed.
serve-out-of-time = The server stops any work after { $seconds } seconds. Ask for less, or use the command line.
serve-out-of-memory = The work ended without an answer: it probably needs more memory than the server allows. Ask for less, or use the command line.

"""The `recrea` command."""

import signal
import sys

from . import _engine


def main() -> None:
    """Runs the command line, with the signals of a program that is not Python."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_engine.main(sys.executable, sys.argv[1:]))


if __name__ == "__main__":
    main()

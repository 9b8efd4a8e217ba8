import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("solitaire needs Python 3.11 or later: get it from https://www.python.org/downloads/")

from solitaire._cli import main

if __name__ == "__main__":
    sys.exit(main())

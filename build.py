#!/usr/bin/env python3
"""Build the site and the one-file edition into dist/."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("The build needs Python 3.11 or later: get it from https://www.python.org/downloads/")

from solitaire._site.build import main

if __name__ == "__main__":
    sys.exit(main())

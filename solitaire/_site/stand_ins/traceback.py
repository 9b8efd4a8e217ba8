"""Pyodide words an uncaught error with this. The real module imports much of the library."""

import sys
from types import TracebackType


def print_exception(
    kind: type[BaseException], error: BaseException, step: TracebackType | None
) -> None:
    while step:
        print(f"{step.tb_frame.f_code.co_filename}:{step.tb_lineno}", file=sys.stderr)
        step = step.tb_next
    print(f"{kind.__name__}: {error}", file=sys.stderr)


format_exception = print_exception  # looked up at start

"""Pyodide words an uncaught error with this. The real module imports much of the library."""

import sys
from types import TracebackType


def print_exception(
    kind: type[BaseException], error: BaseException, step: TracebackType | None
) -> None:
    print("Traceback (most recent call last):", file=sys.stderr)
    while step:
        code = step.tb_frame.f_code
        print(
            f'  File "{code.co_filename}", line {step.tb_lineno}, in {code.co_name}',
            file=sys.stderr,
        )
        step = step.tb_next
    print(f"{kind.__name__}: {error}", file=sys.stderr)


format_exception = print_exception  # looked up at start

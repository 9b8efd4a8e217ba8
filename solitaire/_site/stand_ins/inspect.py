"""Pyodide's core looks this up as it starts. The real module imports much of the library."""


def iscoroutinefunction(function: object) -> bool:
    return False

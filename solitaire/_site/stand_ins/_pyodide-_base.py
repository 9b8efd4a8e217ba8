"""Pyodide runs a few lines of the form "import name; expression" as it starts.

The real module compiles a tokenizer and a parser for that.
"""

from importlib import import_module
from typing import Any


def eval_code(source: str, globals: dict[str, Any] | None = None, locals: Any = None) -> Any:
    statements, _, expression = source.rpartition(";")
    names = {} if globals is None else globals
    exec(statements, names, locals)
    return eval(expression.strip(), names, locals)


def pyimport_impl(name: str) -> object:
    return import_module(name)

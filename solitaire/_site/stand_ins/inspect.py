"""Pyodide imports these names for typed calls from Python to JavaScript. The game makes none."""


def __getattr__(name: str) -> type:
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {"empty": None})

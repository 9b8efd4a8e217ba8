"""Nobody reads the docstrings of Pyodide's proxies in the page."""


def get_cmeth_docstring(method: object) -> str:
    return ""

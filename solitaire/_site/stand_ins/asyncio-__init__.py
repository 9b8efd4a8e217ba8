"""Pyodide's core looks these up as it starts. The game runs no coroutines."""


class InvalidStateError(Exception):
    pass


class CancelledError(BaseException):
    pass

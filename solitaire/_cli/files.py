"""Reading the files that a command names."""

import sys
from argparse import Namespace
from pathlib import Path

from solitaire._api import Position, read_board
from solitaire._errors import BoardError, SolitaireError
from solitaire._notation.board import MAX_BOARD_BYTES
from solitaire._notation.text import decode


def label(path: str) -> str:
    if path == "-":
        return "standard input"
    return path if path.isprintable() else repr(path)


def read_text(path: str, most_bytes: int) -> str:
    try:
        if path == "-":
            data = sys.stdin.buffer.read(most_bytes + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(most_bytes + 1)
    except OSError as error:
        raise SolitaireError(f"{label(path)}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise SolitaireError(f"{label(path)}: It is larger than {most_bytes // 1024} KB.")
    return decode(data)


def read_position(arguments: Namespace, path: str) -> Position:
    try:
        return read_board(arguments.game, read_text(path, MAX_BOARD_BYTES), arguments.option)
    except BoardError as error:
        raise BoardError(f"{label(path)}: {error}") from None

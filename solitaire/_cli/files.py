"""Reading the files that a command names."""

import errno
import os
import sys
from argparse import Namespace
from pathlib import Path

from solitaire._api import Position, deal, read_board
from solitaire._core.english import line
from solitaire._core.errors import BoardError, SolitaireError
from solitaire._core.messages import say
from solitaire._core.text import decode
from solitaire._games import deal_number
from solitaire._notation.board import MAX_BOARD_BYTES


def label(path: str) -> str:
    if path == "-":
        return line("cli.stdin")
    return path if path.isprintable() else repr(path)


def read_text(path: str, most_bytes: int) -> str:
    try:
        if path == "-" and sys.stdin is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        if path == "-":
            data = sys.stdin.buffer.read(most_bytes + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(most_bytes + 1)
    except OSError as error:
        raise SolitaireError(
            say("cli.unreadable", file=label(path), cause=str(error.strerror))
        ) from None
    if len(data) > most_bytes:
        raise SolitaireError(say("cli.too_large", file=label(path), size=most_bytes // 1024))
    try:
        return decode(data)
    except UnicodeError:
        raise SolitaireError(say("cli.cut_short", file=label(path))) from None


def read_position(arguments: Namespace, path: str) -> Position:
    try:
        return read_board(arguments.game, read_text(path, MAX_BOARD_BYTES), **arguments.options)
    except BoardError as error:
        raise BoardError(say("cli.in_file", file=label(path), why=str(error))) from None


def is_deal_number(path: str) -> bool:
    return path.replace(",", "").isdecimal() and not os.path.lexists(path)


def board_or_deal(arguments: Namespace, path: str) -> Position:
    if is_deal_number(path):
        return deal(arguments.game, deal_number(path), **arguments.options)
    return read_position(arguments, path)

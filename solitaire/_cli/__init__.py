"""The command line."""

import errno
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from solitaire._api import deal
from solitaire._cli.arguments import parse
from solitaire._cli.coach import print_advice, print_review
from solitaire._cli.files import read_position, read_text
from solitaire._cli.solve import solve_all
from solitaire._core.english import line
from solitaire._core.errors import SolitaireError
from solitaire._notation.moves import MAX_MOVES_BYTES, with_autoplay

_BAD_INPUT = 1
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        try:
            arguments = parse(argv)
            _COMMANDS[arguments.command](arguments)
        finally:
            sys.stdout.flush()
    except SolitaireError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except UnicodeEncodeError as error:
        return _fail(line("cli.encoding", encoding=error.encoding))
    except OSError as error:
        if sys.stdout:  # or Python would try the write again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # then the reader, such as `head`, has enough
            return _fail(line("cli.system_error", cause=str(error.strerror)))
    return 0


def _fail(cause: str) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"solitaire: {cause}", file=sys.stderr, flush=True)
    return _BAD_INPUT


def _play(arguments: Namespace) -> None:
    from solitaire._site.serve import play  # slow to import, and no other command needs it

    play(arguments.port, open_browser=not arguments.no_browser)


def _deal(arguments: Namespace) -> None:
    print(deal(arguments.game, arguments.number, **arguments.options).board, end="")


def _moves(arguments: Namespace) -> None:
    print(*read_position(arguments, arguments.board).legal_moves())


def _replay(arguments: Namespace) -> None:
    start = read_position(arguments, arguments.board)
    moves = read_text(arguments.moves, MAX_MOVES_BYTES)
    if arguments.autoplay:
        moves = with_autoplay(start._variant, start._state, moves)
    end = start.play(moves)
    if arguments.json:
        print(json.dumps({"board": end.board, "won": end.won, "score": end.score}))
    else:
        score = [] if end.score is None else [line("cli.score", score=end.score)]
        print(end.board)
        print(line("cli.replayed", result="won" if end.won else "open"), *score)


_COMMANDS = {
    "play": _play,
    "deal": _deal,
    "moves": _moves,
    "replay": _replay,
    "solve": solve_all,
    "advise": print_advice,
    "review": print_review,
}

"""The command line's grammar. A wrong call ends here, with status 2."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import TypeVar

from solitaire._api import DEFAULT_SECONDS
from solitaire._games import GAMES

_Number = TypeVar("_Number", int, float)
_BOARD = "a file of board text, or - for standard input"


def _between(kind: Callable[[str], _Number], low: float, high: float) -> Callable[[str], _Number]:
    def number(text: str) -> _Number:
        value = kind(text)
        if not low <= value <= high:
            raise ArgumentTypeError(f"must be from {low:g} to {high:g}")
        return value

    return number


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    top = ArgumentParser(prog="solitaire", description="Play and solve four solitaires.")
    commands = top.add_subparsers(dest="command", required=True)

    def game_command(name: str, summary: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.add_argument("game", choices=GAMES, type=str.lower)
        for game in GAMES.values():
            if choice := game.choice:
                note = f"for {game.name} (default {choice.default})"
                parser.add_argument(f"--{choice.name}", type=int, choices=choice.values, help=note)
        return parser

    play = commands.add_parser("play", help="serve the game on this computer and open it")
    play.add_argument("--port", type=_between(int, 0, 65535), help="default 8642; 0 picks any")
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    game_command("deal", "print a deal's board").add_argument("number")
    game_command("moves", "print every legal move").add_argument("board", help=_BOARD)

    replay = game_command("replay", "play moves on a board and print the result")
    replay.add_argument("board", help=_BOARD)
    replay.add_argument("moves", help="a file of moves, or - for standard input")
    replay.add_argument("--json", action="store_true")

    solve = game_command("solve", "decide whether positions can be won")
    solve.add_argument("boards", nargs="*", metavar="board", help=_BOARD)
    solve.add_argument("--deals", metavar="A-B", help="a deal, or a range of deals")
    solve.add_argument(
        "--seconds",
        type=_between(float, 1e-6, 1e9),
        default=DEFAULT_SECONDS,
        help="for each position (default %(default)g)",
    )
    solve.add_argument("--jobs", type=_between(int, 1, 256), default=1, help="processes to use")
    solve.add_argument("--json", action="store_true", help="print a line of JSON for each")
    return top, commands.choices


def parse(argv: Sequence[str] | None) -> Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    top, commands = _parsers()
    if not words or words[0] not in commands:
        return top.parse_args(words)
    parser = commands[words[0]]
    arguments = parser.parse_intermixed_args(words[1:], Namespace(command=words[0]))
    if arguments.command == "play":
        return arguments

    own = GAMES[arguments.game].choice
    arguments.option = getattr(arguments, own.name) if own else None
    for other in (game.choice for game in GAMES.values()):
        if other and other is not own and getattr(arguments, other.name) is not None:
            parser.error(f"{arguments.game} has no --{other.name}")
    if arguments.command == "solve" and bool(arguments.boards) == (arguments.deals is not None):
        parser.error("give either boards or --deals")
    files = [vars(arguments).get(name) for name in ("board", "moves")]
    if [*files, *vars(arguments).get("boards", ())].count("-") > 1:
        parser.error("standard input can be read only once")
    return arguments

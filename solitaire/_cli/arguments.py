"""The command line's grammar. A wrong call ends here, with status 2."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import TypeVar

from solitaire._api import DEFAULT_SECONDS
from solitaire._coach.advice.goals import goal_named
from solitaire._core.english import line
from solitaire._core.errors import SolitaireError
from solitaire._core.version import VERSION
from solitaire._games import GAMES
from solitaire._parts.game import Variant
from solitaire._parts.options import Choice, Option

_Number = TypeVar("_Number", int, float)
_BOARD = line("cli.board_file")


def _between(kind: Callable[[str], _Number], low: float, high: float) -> Callable[[str], _Number]:
    def number(text: str) -> _Number:
        value = kind(text)
        if not low <= value <= high:
            raise ArgumentTypeError(line("cli.range", low=f"{low:g}", high=f"{high:g}"))
        return value

    return number


def _flags() -> dict[str, dict[str, Option[Choice]]]:
    """Each option's name, with the games that have an option of that name."""
    flags: dict[str, dict[str, Option[Choice]]] = {}
    for game in GAMES.values():
        for option in game.options:
            flags.setdefault(option.name, {})[game.name] = option
    return flags


def _variant(parser: ArgumentParser, arguments: Namespace) -> Variant:
    options = {}
    for flag, owners in _flags().items():
        if (text := vars(arguments)[flag]) is None:
            continue
        if arguments.game not in owners:
            parser.error(line("cli.foreign_flag", game=arguments.game, name=flag))
        try:
            options[flag] = owners[arguments.game].parse(text.strip().lstrip("+0") or text)
        except SolitaireError as error:
            parser.error(str(error))
    return GAMES[arguments.game].variant(options)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    top = ArgumentParser(prog="solitaire", description=line("cli.about"))
    top.add_argument(
        "--version", action="version", version=f"solitaire {VERSION}", help=line("cli.version")
    )
    commands = top.add_subparsers(dest="command", required=True)

    def game_command(name: str, summary: str) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.add_argument("game", choices=GAMES, type=str.lower)
        for flag, owners in _flags().items():
            values = (value for option in owners.values() for value in option.values)
            spelled = dict.fromkeys(str(value) for value in values if value is not None)
            notes = (
                line("cli.option", game=game, value=str(option.default).lower())
                for game, option in owners.items()
            )
            parser.add_argument(
                f"--{flag}", metavar="{" + ",".join(spelled) + "}", help="; ".join(notes)
            )
        return parser

    play = commands.add_parser("play", help=line("cli.play"))
    play.add_argument("--port", type=_between(int, 0, 65535), help=line("cli.port"))
    play.add_argument("--no-browser", action="store_true", help=line("cli.no_browser"))

    game_command("deal", line("cli.deal")).add_argument("number")
    game_command("moves", line("cli.moves")).add_argument("board", help=_BOARD)

    for name, summary in (
        ("replay", "cli.replay"),
        ("advise", "cli.advise"),
        ("review", "cli.review"),
    ):
        command = game_command(name, line(summary))
        command.add_argument("board", help=_BOARD)
        if name != "advise":
            command.add_argument("moves", help=line("cli.moves_file"))
        if name == "replay":
            command.add_argument("--autoplay", action="store_true", help=line("cli.autoplay"))
        command.add_argument("--json", action="store_true")

    solve = game_command("solve", line("cli.solve"))
    solve.add_argument("boards", nargs="*", metavar="board", help=line("cli.board_or_deal"))
    solve.add_argument("--deals", metavar="A-B", help=line("cli.deals"))
    solve.add_argument(
        "--seconds",
        type=_between(float, 1e-6, 1e9),
        default=DEFAULT_SECONDS,
        help=line("cli.seconds", seconds=f"{DEFAULT_SECONDS:g}"),
    )
    solve.add_argument("--goal", metavar="{win,moves,score,rank=Q}", help=line("cli.goal"))
    solve.add_argument("--jobs", type=_between(int, 1, 256), default=1, help=line("cli.jobs"))
    solve.add_argument("--json", action="store_true", help=line("cli.json_lines"))
    wording = solve.add_mutually_exclusive_group()
    wording.add_argument("--explain", action="store_true", help=line("cli.explain"))
    wording.add_argument("--summary", action="store_true", help=line("cli.only_summary"))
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

    arguments.options = _variant(parser, arguments).options
    if arguments.command == "solve" and arguments.goal is not None:
        try:
            goal_named(GAMES[arguments.game].variant(arguments.options).rules, arguments.goal)
        except SolitaireError as error:
            parser.error(str(error))
    if arguments.command == "solve" and bool(arguments.boards) == (arguments.deals is not None):
        parser.error(line("cli.boards_or_deals"))
    if arguments.command == "solve" and arguments.explain and arguments.json:
        parser.error(line("cli.explain_or_json"))
    files = [vars(arguments).get(name) for name in ("board", "moves")]
    if [*files, *vars(arguments).get("boards", ())].count("-") > 1:
        parser.error(line("cli.stdin_once"))
    return arguments

"""The part of a link after `#`: a game, a deal, a daily, a position, a puzzle or a lesson."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote_plus

from solitaire._core.errors import SolitaireError
from solitaire._core.messages import either, quoted, say
from solitaire._core.state import State
from solitaire._games import deal_number, game_named
from solitaire._notation.board import read_board
from solitaire._parts.game import Game, Variant
from solitaire._parts.options import Choice, Option

MAX_LINK_LENGTH = 16 * 1024
DAILY_PUZZLE = "daily"


class Link(NamedTuple):
    variant: Variant
    names_options: bool = False
    deal: int | None = None
    board: State | None = None
    lesson: str | None = None
    daily: str | None = None
    puzzle: tuple[str, str, str] | None = None  # a board's text, and its goal or its wrong move
    is_daily_puzzle: bool = False


def link_in(text: str) -> str | None:
    """The fragment of one of our links, in a message that holds one."""
    found = re.search(r"#(?:\w+=[^\s&#]*&)*game=[^\s<>\"]*", text)
    return found[0].rstrip(".,;!)") if found else None


def read_link(fragment: str) -> Link:
    if len(fragment) > MAX_LINK_LENGTH:
        raise SolitaireError(say("link.too_long"))
    fields: dict[str, str] = {}
    for part in filter(None, fragment.removeprefix("#").split("&")):
        name, _, value = map(unquote_plus, part.partition("="))
        if name in fields:
            raise SolitaireError(say("link.repeats"))
        fields[name] = value
    if "game" not in fields:
        raise SolitaireError(say("link.lacks_game"))
    game = game_named(fields.pop("game").lower())
    options = {
        option.name: _choice(game, option, fields.pop(option.name))
        for option in game.options
        if option.name in fields
    }
    variant = game.variant(options)
    for name in fields:
        if name not in ("deal", "daily", "board", "lesson", "puzzle"):
            raise SolitaireError(say("input.unknown_option", game=game.title, name=quoted(name)))
    if len(fields) > 1:
        raise SolitaireError(say("link.ambiguous"))
    if variant.house_rules and "daily" in fields:
        raise SolitaireError(say("link.daily_options"))
    is_daily_puzzle = fields.get("puzzle") == DAILY_PUZZLE
    return Link(
        variant,
        names_options=bool(options),
        deal=deal_number(fields["deal"]) if "deal" in fields else None,
        board=read_board(variant, fields["board"]) if "board" in fields else None,
        lesson=fields.get("lesson"),
        daily=fields.get("daily"),
        puzzle=_puzzle(variant, fields["puzzle"])
        if "puzzle" in fields and not is_daily_puzzle
        else None,
        is_daily_puzzle=is_daily_puzzle,
    )


def _puzzle(variant: Variant, text: str) -> tuple[str, str, str]:
    first, _, board = text.partition("\n")
    state = read_board(variant, board)
    if ":" in first:
        return board, first, ""
    variant.notation.read_move(state, first)
    return board, "", first


def _choice(game: Game, option: Option[Choice], text: str) -> Choice:
    try:
        return option.parse(text)
    except SolitaireError:  # which names the option as a program would
        label = say(f"{game.name}.{option.name}")
        allowed = either(value for value in option.values if value is not None)
        raise SolitaireError(
            say("link.bad_option", option=label, allowed=allowed, value=quoted(text))
        ) from None


def variant_link(variant: Variant) -> str:
    fields = {"game": variant.game.name, **variant.stated_options}
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items())


def deal_link(variant: Variant, number: int) -> str:
    return f"{variant_link(variant)}&deal={number}"


def board_link(variant: Variant, state: State) -> str:
    board = variant.notation.write_board(state)
    return f"{variant_link(variant)}&board={quote(board, safe='')}"


def origin_link(variant: Variant, origin: int | State) -> str:
    return deal_link(variant, origin) if isinstance(origin, int) else board_link(variant, origin)


def daily_link(variant: Variant, date: str) -> str:
    is_default = variant is variant.game.variant()
    return (
        f"#game={variant.game.name}&daily={date}"
        if is_default
        else f"{variant_link(variant)}&daily={date}"
    )


def puzzle_link(variant: Variant, board: str, goal_or_trap: str) -> str:
    return f"{variant_link(variant)}&puzzle={quote(goal_or_trap + chr(10) + board, safe='')}"


def daily_puzzle_link(variant: Variant) -> str:
    return f"{variant_link(variant)}&puzzle={DAILY_PUZZLE}"


def lesson_link(game: str, lesson: str) -> str:
    return f"#game={game}&lesson={lesson}"

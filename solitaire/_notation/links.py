"""The part of a link after `#`: a game, a deal, a position or a lesson."""

from typing import NamedTuple
from urllib.parse import quote, unquote_plus

from solitaire._errors import SolitaireError
from solitaire._games import GAMES, deal_number, rules_for
from solitaire._games.rules import Rules
from solitaire._games.state import State
from solitaire._notation.board import read_board, write_board
from solitaire._words import quoted, say

MAX_LINK_LENGTH = 16 * 1024


class Link(NamedTuple):
    rules: Rules
    names_option: bool = False
    deal: int | None = None
    board: State | None = None
    lesson: str | None = None


def read_link(fragment: str) -> Link:
    if len(fragment) > MAX_LINK_LENGTH:
        raise SolitaireError(say("link_too_long"))
    fields: dict[str, str] = {}
    for part in filter(None, fragment.removeprefix("#").split("&")):
        name, _, value = map(unquote_plus, part.partition("="))
        if name in fields:
            raise SolitaireError(say("link_repeats", name=quoted(name)))
        fields[name] = value
    if "game" not in fields:
        raise SolitaireError(say("link_lacks_game"))
    rules = rules_for(fields.pop("game").lower())
    option = fields.pop(rules.choice.name, None) if rules.choice else None
    if option is not None and rules.choice:
        known = {str(value): value for value in rules.choice.values}
        rules = GAMES[rules.name](known.get(option, option))  # type: ignore[arg-type]
    for name in fields:
        if name not in ("deal", "board", "lesson"):
            raise SolitaireError(say("link_unknown_field", game=rules.name, name=quoted(name)))
    if len(fields) > 1:
        raise SolitaireError(say("link_ambiguous"))
    return Link(
        rules,
        names_option=option is not None,
        deal=deal_number(fields["deal"]) if "deal" in fields else None,
        board=read_board(rules, fields["board"]) if "board" in fields else None,
        lesson=fields.get("lesson"),
    )


def _variant(rules: Rules) -> str:
    return f"#game={rules.name}" + (f"&{rules.choice.name}={rules.option}" if rules.choice else "")


def deal_link(rules: Rules, number: int) -> str:
    return f"{_variant(rules)}&deal={number}"


def board_link(rules: Rules, state: State) -> str:
    return f"{_variant(rules)}&board={quote(write_board(rules, state), safe='')}"

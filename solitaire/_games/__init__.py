"""The games, in the order that they are offered. Nothing outside knows one by name."""

from functools import cache

from solitaire._cards import LAST_DEAL
from solitaire._errors import SolitaireError
from solitaire._games.ember import Ember
from solitaire._games.freecell import FreeCell
from solitaire._games.klondike import Klondike
from solitaire._games.rules import Rules
from solitaire._games.spider import Spider
from solitaire._words import either, quoted, say

GAMES: dict[str, type[Rules]] = {game.name: game for game in (Klondike, Ember, Spider, FreeCell)}


def rules_for(game: str, option: int | None = None) -> Rules:
    if not isinstance(game, str) or game not in GAMES:
        raise SolitaireError(say("unknown_game", name=quoted(game), allowed=either(GAMES)))
    return GAMES[game](option)


@cache
def variants() -> tuple[Rules, ...]:
    """Every game with every option."""
    return tuple(
        game(option)
        for game in GAMES.values()
        for option in (game.choice.values if game.choice else (None,))
    )


def deal_number(value: object) -> int:
    """A deal number, from a number or from text."""
    number = value
    if isinstance(value, str) and (digits := value.strip()).isdecimal() and len(digits) < 20:
        number = int(digits)
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise SolitaireError(say("bad_deal", value=quoted(value), last=f"{LAST_DEAL:,}"))
    return number

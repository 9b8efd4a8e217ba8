"""The games, in the order that they are offered. Nothing outside their folders names one."""

import re

from solitaire._core.cards import LAST_DEAL
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import either, quoted, say
from solitaire._games.ember import EMBER
from solitaire._games.freecell import FREECELL
from solitaire._games.klondike import KLONDIKE
from solitaire._games.pyramid import PYRAMID
from solitaire._games.spider import SPIDER
from solitaire._games.tripeaks import TRIPEAKS
from solitaire._parts.game import Game, Variant

# A deal number's digits may be grouped as any language groups them.
_WRITTEN_NUMBER = r"\s*(\d+|\d{1,3}([,.'\u2019\s])(\d{2,3}\2)*\d{3})\s*"

GAMES = {game.name: game for game in (KLONDIKE, EMBER, SPIDER, FREECELL, PYRAMID, TRIPEAKS)}


def game_named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise SolitaireError(say("input.unknown_game", name=quoted(name), allowed=either(GAMES)))
    return GAMES[name]


def variant_with(name: str, option: int | None = None, **others: object) -> Variant:
    """Find a variant as the public API names one: `option` is the game's first."""
    game = game_named(name)
    if option is None:
        return game.variant(others)
    if game.main_option is None:
        raise SolitaireError(say("input.no_option", game=game.title))
    return game.variant(others | {game.main_option: option})


def variant_at(key: str) -> Variant:
    """The variant that has this key."""
    for variant in game_named(key.partition("/")[0]).variants():
        if variant.key == key:
            return variant
    raise SolitaireError(say("input.unknown_game", name=quoted(key), allowed=either(GAMES)))


def variants() -> list[Variant]:
    """Every game with every choice of options."""
    return [variant for game in GAMES.values() for variant in game.variants()]


def deal_number(value: object) -> int:
    """A deal number, from a number or from text."""
    number = value
    if isinstance(value, str) and len(value) < 40 and re.fullmatch(_WRITTEN_NUMBER, value):
        number = int(re.sub(r"\D", "", value))
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise SolitaireError(say("input.bad_deal", value=quoted(value), last=LAST_DEAL))
    return number

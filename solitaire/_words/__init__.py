"""Every word that Python says to a player: `common` for all games, and one module for each."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from types import ModuleType

from solitaire._cards import Card, rank_of, suit_of
from solitaire._words import common

_LONGEST_QUOTE = 24


@cache
def game_words(game: str) -> ModuleType:
    return import_module(f"{__name__}.{game}")


def say(key: str, /, game: str | None = None, **values: object) -> str:
    """A message, in a game's own words if it has them. `count=1` picks a `_one` form."""
    messages = common.MESSAGES
    if game:
        words = game_words(game)
        values["game"] = words.TITLE
        if key in words.MESSAGES:
            messages = words.MESSAGES
    if values.get("count") == 1 and f"{key}_one" in messages:
        key = f"{key}_one"
    return messages[key].format(**values)


def card_name(card: Card) -> str:
    return say("card", rank=common.RANKS[rank_of(card) - 1], suit=common.SUITS[suit_of(card)])


def pile_name(game: str, pile: str) -> str:
    if pile.isdigit():
        return say("pile_column", number=int(pile) or 10)
    if pile in "CDHS":
        return say("pile_foundation", suit=common.SUITS["CDHS".index(pile)])
    if pile in "abcd":
        return say("pile_reserve", game=game, number="abcd".index(pile) + 1)
    return say(f"pile_{pile}", game=game)


def pile_title(game: str, pile: str) -> str:
    """A pile's name where it stands alone."""
    return pile_name(game, pile).removeprefix(say("article")).capitalize()


def either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return say("either", others=", ".join(others), last=last) if others else last


def quoted(value: object) -> str:
    """Outside text made fit for a one-line message."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:99])
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}…'"

"""Random, always-solvable, rated and daily deals."""

from collections.abc import Generator, Iterator
from itertools import count, islice
from random import SystemRandom
from typing import NamedTuple
from zlib import crc32

from solitaire._coach.rating import is_in_band
from solitaire._core.cards import LAST_DEAL
from solitaire._core.game import Band, Variant
from solitaire._core.search import Search
from solitaire._core.state import Move

_LIKELY_CANDIDATES = 40  # the solver confirms about half of them, or more


class Confirmed(NamedTuple):
    number: int
    win: list[Move]


def random_deals() -> Iterator[int]:
    random = SystemRandom()
    while True:
        yield random.randint(1, LAST_DEAL)


def daily_deals(game: str, date: str) -> Iterator[int]:
    """A date's candidates. The daily deal is the first that the solver confirms."""
    return (crc32(f"{game} {date} {attempt}".encode()) % LAST_DEAL + 1 for attempt in count())


def daily_deal(variant: Variant, date: str) -> Generator[int, None, Confirmed]:
    return confirmed_deal(variant, _candidates(variant, date))


def _candidates(variant: Variant, date: str) -> Iterator[int]:
    """The default variant's go by the game's name, as they always have."""
    return daily_deals(
        variant.game.name if variant is variant.game.variant() else variant.key, date
    )


def may_be_daily(variant: Variant, number: int, date: str) -> bool:
    """Told without a search."""
    candidates = islice(_candidates(variant, date), _LIKELY_CANDIDATES)
    return not variant.house_rules and number in candidates


def confirmed_deal(
    variant: Variant, candidates: Iterator[int], band: Band | None = None
) -> Generator[int, None, Confirmed]:
    """The first candidate that is won within the game's budget of positions, and is in the band."""
    while True:
        number = next(candidates)
        search = Search(variant, variant.rules.deal(number))
        yield from search.steps(positions=variant.deal_search.positions)
        yield from search.release()
        if search.verdict == "winnable" and (
            not band or (yield from is_in_band(variant, number, band))
        ):
            return Confirmed(number, search.line)

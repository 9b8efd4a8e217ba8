"""Random, always-solvable, rated and daily deals."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random, SystemRandom
from typing import Any, NamedTuple
from zlib import crc32

from solitaire._coach.advice.planning import find_plan
from solitaire._coach.advice.search import Search
from solitaire._core.cards import LAST_DEAL
from solitaire._core.state import Move, State
from solitaire._core.work import Thinking
from solitaire._parts.game import BANDS, Band, Rating, Variant
from solitaire._parts.judge import Judge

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


def daily_deal(variant: Variant, date: str) -> Thinking[Confirmed]:
    return confirmed_deal(variant, _candidates(variant, date))


def _candidates(variant: Variant, date: str) -> Iterator[int]:
    """Yield a date's candidates. The default variant's are seeded by the game's name."""
    return daily_deals(
        variant.game.name if variant is variant.game.variant() else variant.key, date
    )


def may_be_daily(variant: Variant, number: int, date: str) -> bool:
    """Say, without a search, whether this deal could be that date's daily."""
    candidates = islice(_candidates(variant, date), _LIKELY_CANDIDATES)
    return not variant.house_rules and number in candidates


def confirmed_deal(
    variant: Variant, candidates: Iterator[int], band: Band | None = None
) -> Thinking[Confirmed]:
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


GAMES_PLAYED = 8

_LOOK_AHEAD = 3
_PATIENCE = 25


def _wins_for(rating: Rating, band: Band) -> range:
    """The numbers of games won that put a deal in a band."""
    _, medium, easy = rating
    return (range(easy, GAMES_PLAYED + 1), range(medium, easy), range(medium))[BANDS.index(band)]


def casual_game(judge: Judge[Any], rating: Rating, state: State, random: Random) -> Thinking[bool]:
    """Play as Hint would, but with a shorter look and some misjudgement, and never undo."""
    look_ahead = min(judge.look_ahead, _LOOK_AHEAD)

    def misjudgement() -> float:
        return -rating.misjudgement * random.random()

    while moves := find_plan(judge, state, look_ahead, misjudgement, _PATIENCE).moves:
        for move in moves:
            state = judge.rules.result(state, move)
        if judge.rules.is_won(state) or judge.finishing_line(state):
            return True
        yield 0
    return False


def is_in_band(variant: Variant, number: int, band: Band) -> Thinking[bool]:
    """A deal's band is the same on every device. Play stops as soon as the answer is settled."""
    rating = variant.deal_search.rating
    if not rating:
        return False
    wanted, state, random = _wins_for(rating, band), variant.rules.deal(number), Random(number)
    wins = 0
    for to_come in reversed(range(GAMES_PLAYED)):
        wins += yield from casual_game(variant.judge, rating, state, random)
        if wins >= wanted.stop or wins + to_come < wanted.start:
            return False
        if wins in wanted and wins + to_come in wanted:
            break
    return True

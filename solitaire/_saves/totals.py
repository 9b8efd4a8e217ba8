"""A variant's results, added up. Games that are no longer kept survive only in this form."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from solitaire._parts.game import Variant
from solitaire._saves.codec import OmittedIfDefault, Score, require
from solitaire._saves.store import Slot
from solitaire._saves.summary import Result, Row

TOTALS_FOLDER = "3/totals/"
RECENT = 30


class Recent(NamedTuple):
    order: int
    result: Result
    ms: int


class Stretch(NamedTuple):
    """All that streaks need to know of some games in a row, so that they can be forgotten."""

    order: int = 0  # of the last of them: a kept game between two stretches may yet be won
    head: int = 0  # the wins before its first loss
    tail: int = 0  # those after its last
    best: int = 0
    has_loss: bool = False

    def then(self, later: "Stretch") -> "Stretch":
        return Stretch(
            later.order,
            self.head if self.has_loss else self.head + later.head,
            later.tail if later.has_loss else self.tail + later.tail,
            max(self.best, later.best, self.tail + later.head),
            self.has_loss or later.has_loss,
        )


def _stretch_of(game: Recent) -> Stretch:
    wins = 1 if game.result == "won" else 0
    return Stretch(game.order, wins, wins, wins, has_loss=game.result == "lost")


def _joined(stretches: Iterable[Stretch]) -> Stretch:
    return reduce(Stretch.then, stretches, Stretch())


def _best(better: Callable[[list[int]], int], *values: int | None) -> int | None:
    known = [value for value in values if value is not None]
    return better(known) if known else None


class Totals(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0
    best_ms: int | None = None
    fewest_moves: int | None = None
    best_score: Score | None = None
    stretches: list[Stretch] = []
    recent: list[Recent] = []
    includes_format_1: OmittedIfDefault[bool] = False  # so that no migration adds it twice
    banked: OmittedIfDefault[Score] = (
        0  # the running total, less the scores of the games that are kept
    )

    def plus(self, other: "Totals") -> "Totals":
        return self._replace(
            played=self.played + other.played,
            won=self.won + other.won,
            assisted=self.assisted + other.assisted,
            best_ms=_best(min, self.best_ms, other.best_ms),
            fewest_moves=_best(min, self.fewest_moves, other.fewest_moves),
            best_score=_best(max, self.best_score, other.best_score),
            stretches=sorted(self.stretches + other.stretches, key=attrgetter("order")),
            recent=sorted(self.recent + other.recent, key=attrgetter("order"))[-RECENT:],
        )

    def including(self, rows: list[Row]) -> "Totals":
        games = [Recent(row.order, result, row.ms) for row in rows if (result := row.result)]
        results = [game.result for game in games]
        bests = [row for row in rows if row.sets_bests]
        return self.plus(
            Totals(
                played=len(games),
                won=results.count("won"),
                assisted=results.count("assisted"),
                best_ms=_best(min, *(row.ms for row in bests)),
                fewest_moves=_best(min, *(row.moves for row in bests)),
                best_score=_best(max, *(row.score for row in bests)),
                stretches=list(map(_stretch_of, games)),
                recent=games,
            )
        )

    def with_stretches_joined(self, kept_orders: list[int]) -> "Totals":
        """Return these totals, joining any stretches that have no kept game between them."""
        gaps = groupby(
            self.stretches, lambda stretch: sum(order <= stretch.order for order in kept_orders)
        )
        return self._replace(stretches=[_joined(stretches) for _, stretches in gaps])

    @property
    def streaks(self) -> Stretch:
        return _joined(self.stretches)

    @property
    def share_won(self) -> int | None:
        """Return the percentage won, never rounded down to 0 or up to 100."""
        if self.won in (0, self.played):
            return 100 * self.won // self.played if self.played else None
        return max(1, min(99, round(100 * self.won / self.played)))


def _checked(totals: Totals) -> Totals:
    require("won", totals.won + totals.assisted <= totals.played)
    return totals


def totals_slot(variant: Variant) -> Slot[Totals]:
    return Slot(TOTALS_FOLDER + variant.key, Totals, "statistics", variant.game.title, _checked)

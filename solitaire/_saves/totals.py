"""A variant's results, added up. Those of games that are no longer kept are stored so."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import groupby
from typing import NamedTuple, get_args

from solitaire._core.game import Variant
from solitaire._saves.document import Document, write
from solitaire._saves.store import Slot
from solitaire._saves.streaks import STRETCH_OF, Stretch
from solitaire._saves.summary import Result, Row

TOTALS_FOLDER = "2/totals/"
RECENT = 30


class Bests(NamedTuple):
    ms: int | None = None
    moves: int | None = None
    score: int | None = None

    def beside(self, other: "Bests") -> "Bests":
        return Bests(
            _best(min, self.ms, other.ms),
            _best(min, self.moves, other.moves),
            _best(max, self.score, other.score),
        )


def _best(better: Callable[[int, int], int], one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else better(one, other)


class Recent(NamedTuple):
    order: int
    result: Result
    ms: int


class Totals:
    def __init__(self) -> None:
        self.played = self.won = self.assisted = 0
        self.bests = Bests()
        # Each with its place in the order of games: a kept game between two may yet be won.
        self.stretches: list[tuple[int, Stretch]] = []
        self.recent: list[Recent] = []
        self.banked = 0  # the running total, less the scores of the games that are kept
        self.taken_in = ""  # the record of format 1 that these totals include

    def add(self, game: Recent) -> None:
        self.played += 1
        self.won += game.result == "won"
        self.assisted += game.result == "assisted"
        self.stretches.append((game.order, STRETCH_OF[game.result]))
        self.recent.append(game)

    def including(self, rows: Iterable[Row]) -> "Totals":
        totals = Totals()
        vars(totals).update(vars(self), stretches=[*self.stretches], recent=[*self.recent])
        for row in rows:
            if result := row.result:
                totals.add(Recent(row.order, result, row.ms))
                totals.bests = totals.bests.beside(bests_of(row))
        totals.stretches.sort(key=lambda stretch: stretch[0])
        totals.recent = sorted(totals.recent, key=lambda game: game.order)[-RECENT:]
        return totals

    def join_stretches(self, kept_orders: list[int]) -> None:
        """Join those that no kept game lies between."""
        gaps = groupby(
            self.stretches, lambda stretch: sum(order <= stretch[0] for order in kept_orders)
        )
        parts = [list(stretches) for _, stretches in gaps]
        self.stretches = [(part[-1][0], _joined(part)) for part in parts]

    @property
    def streaks(self) -> Stretch:
        return _joined(self.stretches)

    @property
    def share_won(self) -> int | None:
        """In per cent. It is 0 or 100 only if it is."""
        if self.won in (0, self.played):
            return 100 * self.won // self.played if self.played else None
        return max(1, min(99, round(100 * self.won / self.played)))

    def dump(self) -> str:
        return write(
            {
                "played": self.played,
                "won": self.won,
                "assisted": self.assisted,
                "best_ms": self.bests.ms,
                "fewest_moves": self.bests.moves,
                "best_score": self.bests.score,
                "stretches": [
                    {"order": order, "head": head, "tail": tail, "best": best, "has_loss": has_loss}
                    for order, (head, tail, best, has_loss) in self.stretches
                ],
                "recent": [
                    {"order": order, "result": result, "ms": ms}
                    for order, result, ms in self.recent
                ],
                "taken_in": self.taken_in,
                **({"banked": self.banked} if self.banked else {}),
            }
        )


def bests_of(row: Row) -> Bests:
    return (
        Bests(row.ms, row.moves, row.score) if row.counts and row.status == "unaided" else Bests()
    )


def _joined(stretches: list[tuple[int, Stretch]]) -> Stretch:
    return reduce(Stretch.then, (stretch for _, stretch in stretches), Stretch())


def read_bests(saved: Document) -> Bests:
    return Bests(
        saved.optional("best_ms", int),
        saved.optional("fewest_moves", int),
        saved.score("best_score"),
    )


def _load(saved: Document) -> Totals:
    totals = Totals()
    totals.played, totals.won = saved.get("played", int), saved.get("won", int)
    totals.assisted = saved.get("assisted", int)
    saved.check("won", totals.won + totals.assisted <= totals.played)
    totals.bests = read_bests(saved)
    for part in saved.parts("stretches"):
        head, tail, best = (part.get(name, int) for name in ("head", "tail", "best"))
        totals.stretches.append(
            (part.get("order", int), Stretch(head, tail, best, part.get("has_loss", bool)))
        )
    totals.recent = [
        Recent(part.get("order", int), part.one_of("result", get_args(Result)), part.get("ms", int))
        for part in saved.parts("recent")
    ]
    totals.banked = saved.score("banked") or 0
    totals.taken_in = saved.get("taken_in", str)
    return totals


def totals_slot(variant: Variant) -> Slot[Totals]:
    return Slot(TOTALS_FOLDER + variant.key, _load, "statistics", variant.game.title)

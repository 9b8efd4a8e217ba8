"""A Spider player that sees only the face-up cards. docs/spider-coach.md has the method."""

from collections import Counter
from collections.abc import Generator
from itertools import chain

from solitaire._core.advice import Advice
from solitaire._core.cards import KING, UNKNOWN, rank_of
from solitaire._core.sight import Sight
from solitaire._games.columns.state import ColumnState
from solitaire._games.spider.coach.scales import Scales, has_turned, masked
from solitaire._games.spider.coach.search import Effort, best_line
from solitaire._games.spider.coach.terms import DEALING, TURNING, WINNING
from solitaire._games.spider.coach.trimming import until_turn, without_detours
from solitaire._games.spider.rules import Spider
from solitaire._games.spider.solver.packed import (
    DEAL,
    Packed,
    Step,
    as_move,
    every_step,
    may_deal,
    moved,
)

_USUAL = Effort(enough=1000, most=2000)
_LAST_CHANCE = Effort(enough=1000, most=5000)  # with no deal to fall back on
_TIDYING = Effort(enough=1000, most=1000)


class SpiderCoach:
    """Each advice turns a card, deals or wins, so following it always comes to an end."""

    def __init__(self, rules: Spider) -> None:
        self._ranks = Counter(map(rank_of, rules.deck))

    def advise(self, sight: Sight[ColumnState]) -> Generator[int, None, Advice]:
        table = masked(sight)
        steps = yield from self._plan(sight.state, table)
        steps = yield from without_detours(table, until_turn(table, steps))
        return Advice(tuple(map(as_move, steps)), chance=None)

    def _plan(self, seen: ColumnState, table: Packed) -> Generator[int, None, list[Step]]:
        unseen = self._unseen_ranks(seen)
        hidden = any(seen.hidden)
        if hidden or not seen.stock:
            scales = Scales(TURNING if hidden else WINNING, unseen)
            line = yield from best_line(table, scales, _USUAL if seen.stock else _LAST_CHANCE)
            if line.succeeds:
                return line.steps
        if not seen.stock:
            return []
        scales = Scales(DEALING, unseen)
        line = yield from best_line(table, scales, _TIDYING)
        return [*line.steps, *_filling(line.table, scales), DEAL]

    def _unseen_ranks(self, seen: ColumnState) -> dict[int, int]:
        """How many cards of each rank are face down or in the stock, by counting the others."""
        showing = Counter(rank_of(card) for card in chain(*seen.columns) if card != UNKNOWN)
        finished = sum(seen.home) // KING
        return {rank: count - finished - showing[rank] for rank, count in self._ranks.items()}


def _filling(table: Packed, scales: Scales) -> list[Step]:
    """The least harmful moves into the empty columns that stand in the way of a deal."""
    steps = []
    while not (may_deal(table) or has_turned(table)):
        space = table.index(b"")
        choices = {
            (source, target, size): moved(table, (source, target, size))
            for source, target, size in every_step(table)
            if target == space and size < len(table[source])
        }
        step, table = min(choices.items(), key=lambda choice: scales.columns_weight(choice[1]))
        steps.append(step)
    return steps

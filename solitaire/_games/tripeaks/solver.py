"""The solver of TriPeaks: a quick search, then a thorough one. docs/solver.md has the reasons.

Both know a position by the places that are filled, the rank on the waste, and the draws made.
"""

from collections.abc import Callable, Generator
from heapq import heappop, heappush

from solitaire._core.cards import KING, rank_of
from solitaire._core.state import TAP, WASTE, Move
from solitaire._core.work import (
    PAUSE_EVERY,
    Pass,
    Solver,
    Solving,
    Thinking,
    Trail,
    Workspace,
    take_turns,
    unwind,
)
from solitaire._games.peaks.rules import PLACE_COUNT, PLACES, bits
from solitaire._games.tripeaks.rules import FOR_A_SUMMIT, SHAPE, TriPeaksState, worth_after

_DRAWS_A_CARD = 1.3  # the quick search would spend so many draws to play one card
_SUMMITS = sum(1 << index for index in SHAPE.rows[0])
_QUICK_POSITIONS = 10_000
_THOROUGH_PAUSE = 128  # positions between pauses; most have nothing to play

# For each place, those that it lies on, each with all that lies on it.
_LIES_ON = {
    1 << index: [(1 << at, cover) for at, cover in enumerate(SHAPE.covers) if cover >> index & 1]
    for index in range(PLACE_COUNT)
}


class _Ranks:
    def __init__(self, start: TriPeaksState) -> None:
        places = enumerate(start.places)
        self.of_place = {1 << index: rank_of(card) for index, card in places if card is not None}
        self.after_draws = [rank_of(card) for card in (*start.waste[-1:], *start.stock)]
        self.fitting = [  # the places whose cards go on each rank
            sum(bit for bit, rank in self.of_place.items() if (rank - top) % KING in (1, KING - 1))
            for top in range(KING + 1)
        ]


def _uncovered_without(card: int, rest: int, uncovered: int) -> int:
    for beneath, cover in _LIES_ON[card]:
        if not cover & rest:
            uncovered |= beneath
    return uncovered ^ card


def _best_first(start: TriPeaksState, workspace: Workspace) -> Solving:
    ranks = _Ranks(start)
    tops, fitting, never = ranks.after_draws, ranks.fitting, len(ranks.after_draws)
    earliest, queue = workspace.table(), workspace.queue()
    queue.append((0.0, 0, start.filled, SHAPE.uncovered(start.filled), tops[0], 0, None))
    order = expanded = 0
    while queue:
        cost, _, cards, uncovered, top, draws, trail = heappop(queue)
        if not cards:
            return _as_moves(trail)
        if earliest.get((cards, top), draws) < draws:
            continue
        expanded += 1
        if expanded % PAUSE_EVERY == 0:
            yield PAUSE_EVERY
        for later in range(draws + 1, never):
            drawn = tops[later]
            if uncovered & fitting[drawn] and later < earliest.get((cards, drawn), never):
                earliest[cards, drawn] = later
                order -= 1
                waited = cost + later - draws
                heappush(queue, (waited, order, cards, uncovered, drawn, later, trail))
                break
        for card in bits(uncovered & fitting[top]):
            rest, rank = cards ^ card, ranks.of_place[card]
            if draws < earliest.get((rest, rank), never):
                earliest[rest, rank] = draws
                order -= 1
                free, played = _uncovered_without(card, rest, uncovered), (trail, (draws, card))
                heappush(queue, (cost - _DRAWS_A_CARD, order, rest, free, rank, draws, played))
    return "unwinnable"


def _in_stock_order(start: TriPeaksState, workspace: Workspace) -> Solving:
    """Try each stock card in turn on every position so far. This finds a shortest win."""
    ranks = _Ranks(start)
    reached = workspace.queue()  # each set of cards, with those uncovered and the way to it
    reached.append((start.filled, SHAPE.uncovered(start.filled), None))
    tried = workspace.adopt({start.filled: 0})  # the ranks that each has lain under, as bits
    met = [0] * (KING + 1)  # how many of them each rank of the stock has been tried on
    expanded = 0
    for draws, drawn in enumerate(ranks.after_draws):
        fresh, met[drawn] = reached[met[drawn] :], len(reached)
        for before, uncovered, trail in fresh:
            if not before:
                return _as_moves(trail)
            run = [(before, uncovered, drawn, trail)]
            while run:
                cards, uncovered, top, trail = run.pop()
                expanded += 1
                if expanded % _THOROUGH_PAUSE == 0:
                    yield _THOROUGH_PAUSE
                playable = uncovered & ranks.fitting[top]
                if not playable or tried[cards] >> top & 1:
                    continue
                tried[cards] |= 1 << top
                for card in bits(playable):
                    rest, played = cards ^ card, (trail, (draws, card))
                    if not rest:
                        return _as_moves(played)
                    free = _uncovered_without(card, rest, uncovered)
                    if rest not in tried:
                        tried[rest] = 0
                        reached.append((rest, free, played))
                    run.append((rest, free, ranks.of_place[card], played))
    return "unwinnable"


def _as_moves(trail: Trail) -> list[Move]:
    line, drawn = list[Move](), 0
    for draws, card in unwind(trail):
        line += [*[TAP] * (draws - drawn), Move(PLACES[card.bit_length() - 1], WASTE)]
        drawn = draws
    return line


def _solve(start: TriPeaksState, pruning: frozenset[str], workspace: Workspace) -> Solving:
    thorough = _in_stock_order(start, workspace)
    if "quick_first" not in pruning:
        return thorough
    quick = Pass(_best_first(start, workspace), limit=_QUICK_POSITIONS)
    return take_turns(quick, Pass(thorough, delay=_QUICK_POSITIONS))


def _shortest(start: TriPeaksState, line: list[Move]) -> Generator[int, None, list[Move]]:
    workspace = Workspace()
    found = yield from _in_stock_order(start, workspace)
    yield from workspace.release()
    return found if isinstance(found, list) else line


def _fewest_moves(
    start: TriPeaksState, workspace: Workspace, offer: Callable[[list[Move]], None]
) -> Thinking[bool]:
    found = yield from _in_stock_order(start, workspace)
    if isinstance(found, list):
        offer(found)
    return isinstance(found, list)


def _best_score(
    start: TriPeaksState, workspace: Workspace, offer: Callable[[list[Move]], None]
) -> Thinking[bool]:
    """A draw ends the streak, so between draws only the best score for each set of cards counts."""
    ranks = _Ranks(start)
    best = workspace.adopt({start.filled: (0, SHAPE.uncovered(start.filled), None)})
    improved = workspace.queue()  # the sets of cards, each time that one gets a better score
    improved.append(start.filled)
    met = [0] * (KING + 1)  # how many of them each rank of the stock has been tried on
    most = expanded = 0
    for draws, drawn in enumerate(ranks.after_draws):
        runs = {(cards, drawn): best[cards] for cards in improved[met[drawn] :]}
        streak = 0 if draws else start.streak
        met[drawn] = len(improved)
        while runs:
            longer: dict[tuple[int, int], tuple[int, int, Trail]] = {}
            for (cards, top), (score, uncovered, trail) in runs.items():
                expanded += 1
                if expanded % _THOROUGH_PAUSE == 0:
                    yield _THOROUGH_PAUSE
                for card in bits(uncovered & ranks.fitting[top]):
                    rest, total = cards ^ card, score + worth_after(streak)
                    if card & _SUMMITS:
                        total += FOR_A_SUMMIT[(rest & _SUMMITS).bit_count()]
                    key = rest, ranks.of_place[card]
                    if key not in longer or total > longer[key][0]:
                        free = _uncovered_without(card, rest, uncovered)
                        longer[key] = total, free, (trail, (draws, card))
            for (cards, _), reached in longer.items():
                if cards not in best or reached[0] > best[cards][0]:
                    best[cards] = reached
                    improved.append(cards)
                if reached[0] > most:
                    most = reached[0]
                    offer(_as_moves(reached[2]))
            runs, streak = longer, streak + 1
    return True


SOLVER = Solver(
    _solve, ("quick_first",), (_shortest,), {"moves": _fewest_moves, "score": _best_score}
)

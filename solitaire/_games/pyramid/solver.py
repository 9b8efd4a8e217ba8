"""Pyramid's solver: a best-first search whose steps are pairs. docs/solver.md has the reasons.

The talon is the waste and then the stock, without its Kings: a row that keeps its order, with a
mark that moves along it. A set of cards is a mask of the places, and above them the talon.
"""

from collections.abc import Generator
from heapq import heappop, heappush

from solitaire._core.cards import Card
from solitaire._core.state import HOME, TAP, Move
from solitaire._core.work import PAUSE_EVERY, Solver, Solving, Workspace, unwind
from solitaire._games.peaks.shape import ALL_PLACES, bits
from solitaire._games.pyramid.deck import Deck
from solitaire._games.pyramid.open_talon import OpenTalon
from solitaire._games.pyramid.rules import Pyramid, piles_of
from solitaire._games.pyramid.state import MOST_REDEALS, PyramidState

_PRUNING = ("earliest", "partners", "only_partner", "open_talon")

# A time is so many passes, and the cards of the talon that lie in the waste.
_PASS = 32
_END = (MOST_REDEALS + 1) * _PASS
_CARDS_A_PASS = 5  # of the pyramid: what the search would give for a pass in hand
_POSITIONS_TO_SHORTEN = 4000

_RULES = Pyramid()


def _steps(deck: Deck, cards: int, time: int, pruning: frozenset[str]) -> list[tuple[int, int]]:
    """Each pair that can be taken, with the earliest time at which it can."""
    talon, drawn = cards & ~ALL_PLACES, time % _PASS
    checks_partners = "partners" in pruning

    def reaching(card: int) -> int:
        index = (talon & card - 1).bit_count()
        return time - drawn + index + (0 if index >= drawn - 1 else _PASS)

    steps = []
    _, uncovered = deck.settled(cards & ALL_PLACES)
    for card in bits(uncovered):
        partners = [
            partner
            for partner in bits(deck.partners[card] & cards)
            if not checks_partners or deck.all_have_partners(cards ^ card ^ partner, card)
        ]
        if len(partners) == 1 and partners[0] & uncovered and "only_partner" in pruning:
            return [(card | partners[0], time)]
        for partner in partners:
            if partner & talon:
                steps.append((card | partner, reaching(partner)))
            elif partner & uncovered and partner < card:
                steps.append((card | partner, time))
    for card, partner in deck.neighbours(talon):
        if not checks_partners or deck.all_have_partners(cards ^ card ^ partner, card):
            steps.append((card | partner, reaching(card)))
    return steps


def _search(
    start: PyramidState, pruning: frozenset[str], workspace: Workspace, end: int = _END
) -> Generator[int, None, tuple[list[Move], int] | None]:
    """A win before the time `end`, and its own time."""
    deck = Deck(start, workspace)
    open_talon = OpenTalon(deck, workspace)
    cards, time = deck.at_start, (MOST_REDEALS - start.redeals) * _PASS + deck.drawn_at_start
    if "partners" in pruning and not all(
        deck.all_have_partners(cards, card) for card in bits(cards & ALL_PLACES)
    ):
        return None
    time_mask = 0 if "earliest" in pruning else -1
    earliest, queue = workspace.table(), workspace.queue()
    queue.append((0.0, 0, cards, time, None))
    order = expanded = 0
    while queue:
        _, _, cards, time, trail = heappop(queue)
        if not cards & ALL_PLACES:
            return _as_moves(start, [deck.cards_in(pair) for pair in unwind(trail)]), time
        if earliest.get((cards, time & time_mask), time) < time:
            continue
        expanded += 1
        if expanded % PAUSE_EVERY == 0:
            yield PAUSE_EVERY
        if "open_talon" in pruning and not (yield from open_talon.can_clear(cards)):
            continue
        for pair, then in _steps(deck, cards, time, pruning):
            talon = (cards ^ pair) & ~ALL_PLACES
            pyramid, _ = deck.settled(cards & ~pair & ALL_PLACES)
            key = pyramid | talon, then & time_mask
            if then < earliest.get(key, end):
                earliest[key] = then
                passes = then // _PASS + then % _PASS / (talon.bit_count() or 1)
                order -= 1
                cost = pyramid.bit_count() + _CARDS_A_PASS * passes
                heappush(queue, (cost, order, pyramid | talon, then, (trail, pair)))
    return None


def _as_moves(state: PyramidState, pairs: list[set[Card]]) -> list[Move]:
    """Each pair as soon as it is in play. Until then Kings are taken, or else cards drawn."""
    line = []
    while not _RULES.is_won(state):
        removals = [move for move in _RULES.legal_moves(state) if move != TAP]
        wanted = [
            move
            for move in removals
            if [{state.cards_at(pile)[-1] for pile in piles_of(move)}] == pairs[:1]
        ]
        pairs = pairs[len(wanted) :]
        kings = [move for move in removals if move.target == HOME]
        line.append(move := (*wanted, *kings, TAP)[0])
        state = _RULES.result(state, move)
    return line


def _solve(start: PyramidState, pruning: frozenset[str], workspace: Workspace) -> Solving:
    found = yield from _search(start, pruning, workspace)
    return "unwinnable" if found is None else found[0]


def _sooner(start: PyramidState, line: list[Move]) -> Generator[int, None, list[Move]]:
    """Searches again and again for a win that ends earlier in the talon, within one budget."""
    end, budget = _END, _POSITIONS_TO_SHORTEN
    while budget > 0:
        search = _search(start, frozenset(_PRUNING), Workspace(), end)
        try:
            while budget > 0:
                yield (expanded := next(search))
                budget -= expanded
        except StopIteration as stop:
            if stop.value is None:
                break
            found, end = stop.value
            line = min(line, found, key=len)
            budget -= PAUSE_EVERY
    return line


SOLVER = Solver(_solve, _PRUNING, (_sooner,))

"""Pyramid's solver: a best-first search whose steps are pairs. docs/solver.md has the reasons.

The talon is the waste and then the stock, without its Kings: a row that keeps its order, with a
mark that moves along it. A set of cards is a mask of the places, and above them the talon.
"""

from collections.abc import Generator, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise

from solitaire._core.cards import KING, Card, rank_of
from solitaire._core.state import HOME, TAP, Move
from solitaire._core.work import PAUSE_EVERY, Solver, Solving, Workspace, unwind
from solitaire._games.peaks.rules import ALL_PLACES, bits
from solitaire._games.pyramid.rules import (
    MOST_REDEALS,
    SHAPE,
    Pyramid,
    PyramidState,
    can_all_pair,
    piles_of,
    singly_covered,
)


class PackedCards:
    """The cards of one position as bits: the places, and above them the talon."""

    def __init__(self, rules: Pyramid, state: PyramidState, workspace: Workspace) -> None:
        self.house = rules.house
        talon = [card for card in state.waste + state.stock if rank_of(card) != KING]
        listed = enumerate((*state.places, *talon))
        self._cards = {1 << index: card for index, card in listed if card is not None}
        self.ranks = {bit: rank_of(card) for bit, card in self._cards.items()}
        self.of_rank = [0] * (KING + 1)
        for bit, rank in self.ranks.items():
            self.of_rank[rank] |= bit
        in_the_way = dict(zip(bits(ALL_PLACES), rules.in_the_way, strict=True))
        self.partners = {
            bit: self.of_rank[KING - rank] & ~in_the_way.get(bit, 0)
            for bit, rank in self.ranks.items()
        }
        self._settled, self._paired, self._neighbours = (workspace.table() for _ in range(3))
        self.at_start = sum(self._cards) & ~ALL_PLACES | self.settled(state.filled)[0]
        self.drawn_at_start = sum(rank_of(card) != KING for card in state.waste)

    def cards_in(self, mask: int) -> set[Card]:
        return {self._cards[bit] for bit in bits(mask)}

    def settled(self, pyramid: int) -> tuple[int, int]:
        """Return the pyramid after its uncovered Kings leave, and the cards then uncovered."""
        found: tuple[int, int] | None = self._settled.get(pyramid)
        if found is None:
            uncovered = SHAPE.uncovered(pyramid)
            kings = uncovered & self.of_rank[KING]
            found = self.settled(pyramid ^ kings) if kings else (pyramid, uncovered)
            self._settled[pyramid] = found
        return found

    def all_have_partners(self, cards: int, like: int) -> bool:
        """Whether the pyramid's cards of the rank of `like`, and of its partners', can pair."""
        rank = self.ranks[like]
        some, others = cards & self.of_rank[rank], cards & self.of_rank[KING - rank]
        found: bool | None = self._paired.get(some | others)
        if found is None:
            spare = (others & ~ALL_PLACES).bit_count(), (some & ~ALL_PLACES).bit_count()
            placed = some & ALL_PLACES, others & ALL_PLACES
            if self.house.pairs_cover:  # Then only their numbers are checked.
                found = rank == KING or (
                    placed[0].bit_count() <= others.bit_count()
                    and placed[1].bit_count() <= some.bit_count()
                )
            else:
                found = rank == KING or can_all_pair(*placed, *spare)
            self._paired[some | others] = found
        return found

    def covering_pairs(self, pyramid: int) -> list[tuple[int, int]]:
        if not self.house.pairs_cover:
            return []
        return [(a, b) for a, b in singly_covered(pyramid) if self.partners[a] & b]

    def neighbours(self, talon: int) -> list[tuple[int, int]]:
        """The pairs that lie side by side, and so are the two tops at one moment."""
        if self.house.hides_stock:
            return []
        found: list[tuple[int, int]] | None = self._neighbours.get(talon)
        if found is None:
            found = [(a, b) for a, b in pairwise(bits(talon)) if self.partners[a] & b]
            self._neighbours[talon] = found
        return found


class OpenTalon:
    """An easier game, in which any card of the talon is in play. A loss there is a real loss.

    Order does not matter in it, so the talon's cards of a rank are always its first few.
    """

    def __init__(self, deck: PackedCards, workspace: Workspace) -> None:
        self._deck = deck
        self._known, self._reordered = workspace.table(), workspace.table()
        self._expanded = 0

    def can_clear(self, cards: int) -> Generator[int, None, bool]:
        if not cards & ALL_PLACES:
            return True
        known, start = self._known, cards & ALL_PLACES | self._in_order(cards & ~ALL_PLACES)
        path = [] if start in known else [(start, self._following(start))]
        while path:
            here, following = path[-1]
            after = next(following, None)
            if after is None:
                known[here] = False
                path.pop()
            elif not after & ALL_PLACES or known.get(after):
                known.update((passed, True) for passed, _ in path)
                break
            elif after not in known:
                path.append((after, self._following(after)))
                self._expanded += 1
                if self._expanded % PAUSE_EVERY == 0:
                    yield PAUSE_EVERY
        return bool(known[start])

    def _in_order(self, talon: int) -> int:
        found: int | None = self._reordered.get(talon)
        if found is None:
            found = 0
            for of_rank in self._deck.of_rank[1:KING]:
                count = (talon & of_rank).bit_count()
                found |= sum(list(bits(of_rank & ~ALL_PLACES))[:count])
            self._reordered[talon] = found
        return found

    def _following(self, cards: int) -> Iterator[int]:
        deck, pyramid, talon = self._deck, cards & ALL_PLACES, cards & ~ALL_PLACES
        _, uncovered = deck.settled(pyramid)
        for card in bits(uncovered):
            for partner in bits(deck.partners[card] & uncovered & card - 1):
                yield deck.settled(pyramid ^ card ^ partner)[0] | talon
        for card, cover in deck.covering_pairs(pyramid):
            yield deck.settled(pyramid ^ card ^ cover)[0] | talon
        for card in bits(uncovered):
            if spare := deck.partners[card] & talon:
                yield deck.settled(pyramid ^ card)[0] | talon ^ 1 << spare.bit_length() - 1


_PRUNING = ("earliest", "partners", "only_partner", "open_talon")

# A time is the passes made times _PASS, plus the number of talon cards in the waste.
_PASS = 32
_END = (MOST_REDEALS + 1) * _PASS
_CARDS_A_PASS = 5  # the search values a pass in hand at so many cards of the pyramid
_POSITIONS_TO_SHORTEN = 4000


def _steps(
    deck: PackedCards, cards: int, time: int, pruning: frozenset[str]
) -> list[tuple[int, int]]:
    """Each pair that can be taken, with the earliest time at which it can."""
    talon, drawn = cards & ~ALL_PLACES, time % _PASS
    checks_partners = "partners" in pruning

    def reaching(card: int) -> int:
        if deck.house.turns_freely:
            return 0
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
    return steps + [(a | b, time) for a, b in deck.covering_pairs(cards & ALL_PLACES)]


def _search(
    rules: Pyramid,
    start: PyramidState,
    pruning: frozenset[str],
    workspace: Workspace,
    end: int = _END,
) -> Generator[int, None, tuple[list[Move], int] | None]:
    """Find a win that ends before the time `end`. Return its moves and its time."""
    deck = PackedCards(rules, start, workspace)
    open_talon = OpenTalon(deck, workspace)
    cards, time = deck.at_start, (MOST_REDEALS - start.redeals) * _PASS + deck.drawn_at_start
    if rules.house.turns_freely:  # Any card can be reached again, so time plays no part.
        time = 0
    to_clear = -1 if rules.house.clears_all else ALL_PLACES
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
        if not cards & to_clear:
            return _as_moves(rules, start, [deck.cards_in(pair) for pair in unwind(trail)]), time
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


def _as_moves(rules: Pyramid, state: PyramidState, pairs: list[set[Card]]) -> list[Move]:
    """Take each pair as soon as it is in play. Until then take Kings, or else draw."""
    line = []
    while not rules.is_won(state):
        removals = [move for move in rules.legal_moves(state) if move != TAP]
        wanted = [
            move
            for move in removals
            if [{state.cards_at(pile)[-1] for pile in piles_of(move)}] == pairs[:1]
        ]
        pairs = pairs[len(wanted) :]
        kings = [move for move in removals if move.target == HOME]
        line.append(move := (*wanted, *kings, TAP)[0])
        state = rules.result(state, move)
    return line


def _solve(
    rules: Pyramid, start: PyramidState, pruning: frozenset[str], workspace: Workspace
) -> Solving:
    found = yield from _search(rules, start, pruning, workspace)
    return "unwinnable" if found is None else found[0]


def _sooner(
    rules: Pyramid, start: PyramidState, line: list[Move]
) -> Generator[int, None, list[Move]]:
    """Searches again and again for a win that ends earlier in the talon, within one budget."""
    end, budget = _END, _POSITIONS_TO_SHORTEN
    while budget > 0:
        search = _search(rules, start, frozenset(_PRUNING), Workspace(), end)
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


def solver_for(rules: Pyramid) -> Solver:
    return Solver(partial(_solve, rules), _PRUNING, (partial(_sooner, rules),))

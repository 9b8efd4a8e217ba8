"""From the solver's steps to ordinary moves, and a second search for a shorter win.

The main search counts no taps, so its lines wander round the stock.
"""

from collections.abc import Generator
from itertools import accumulate

from solitaire._core.cards import KING, SUITS, Card, rank_of, suit_of
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._core.work import Trail, unwind
from solitaire._games.columns.play import ColumnJudge
from solitaire._games.columns.rules import PARENTS, ColumnRules, ColumnState
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.solver.bits import BIT, CARD, each
from solitaire._games.klondike.solver.limited import model_of
from solitaire._games.klondike.solver.model import CardStep, Model, Packed, home_in
from solitaire._games.klondike.solver.search import has_dead_card


class Playout:
    """A real position, played on by naming cards. It taps and shifts runs as they require."""

    def __init__(self, rules: ColumnRules, state: ColumnState) -> None:
        self.rules = rules
        self.state = state
        self.line: list[Move] = []

    def play(self, move: Move) -> None:
        self.state = self.rules.result(self.state, move)
        self.line.append(move)

    def _fetch(self, card: Card) -> tuple[str, int]:
        """The pile that a card can be picked from, and the size of the run that it leads."""
        for name, column in zip(self.rules.column_names, self.state.columns, strict=True):
            if card in column:
                return name, len(column) - column.index(card)
        if self.state.is_home(card):
            return SUITS[suit_of(card)], 1
        while self.state.waste[-1:] != (card,):
            self.play(TAP)
        return WASTE, 1

    def put_on_table(self, card: Card) -> None:
        source, size = self._fetch(card)
        target = next(
            name
            for name, column in zip(self.rules.column_names, self.state.columns, strict=True)
            if (column[-1] in PARENTS[card] if column else rank_of(card) == KING)
        )
        self.play(Move(source, target, size))

    def send_home(self, card: Card) -> None:
        source, size = self._fetch(card)
        if size > 1:
            self.put_on_table(self.state.face_up(source)[1 - size])
        self.play(Move(source, HOME))

    def send_all_home(self, cards: int) -> None:
        for card in map(CARD.__getitem__, each(cards)):
            if not self.state.is_home(card):
                self.send_home(card)


def ordinary_moves(
    judge: ColumnJudge, state: ColumnState, model: Model, steps: list[CardStep]
) -> list[Move]:
    table = Playout(judge.rules, state)
    position = model.start
    for step in steps:
        brought, bit, goes_home = step
        card = CARD[bit]
        for spare in reversed(list(each(brought))):
            table.put_on_table(CARD[spare])
        if goes_home:
            first = 4 * table.state.home[suit_of(card)] + suit_of(card)
            for in_turn in range(first, card + 1, 4):
                table.send_home(in_turn)
        else:
            table.put_on_table(card)
        home_before, position = home_in(position) & ~brought, model.after(position, step)
        table.send_all_home(home_in(position) & ~home_before)
    return table.line + judge.finishing_line(table.state)


_WIDTHS = (8, 40)
_MOVES_PER_HIDDEN = 5  # what a face-down card is reckoned to cost yet, beyond a stock card
_MOVES_PER_AWAY = 0.5

# Estimate, order, moves spent other than home, cards in the waste, position, steps
_Entry = tuple[float, int, int, int, Packed, Trail]


def shorter_win(
    judge: KlondikeJudge, state: ColumnState, line: list[Move]
) -> Generator[int, None, list[Move]]:
    model = model_of(judge.rules, state, frozenset({"settle", "lazy-spaces"}))
    for width in _WIDTHS:
        trail = yield from _beam(model, state, judge.rules.draw, width)
        if trail:
            return ordinary_moves(judge, state, model, unwind(trail))
    return line


def _taps(draw: int, size: int, drawn: int, place: int) -> int:
    """The taps that bring up a reachable card, counting places from 1."""
    if place >= drawn and (place == size or (place - drawn) % draw == 0):
        return -((drawn - place) // draw)
    return -((drawn - size) // draw) + 1 - (-place // draw)


def _beam(model: Model, state: ColumnState, draw: int, width: int) -> Generator[int, None, Trail]:
    """Keep the cheapest few positions for each number of cards still to free."""
    cards = [BIT[card] for card in state.waste + state.stock]
    up_to = dict(zip(cards, accumulate(cards), strict=True))
    layers: list[list[_Entry]] = [[] for _ in range(53)]
    layers[-1].append((0, 0, 0, len(state.waste), model.start, None))
    order = 0
    while layers:
        layer = sorted(layers.pop())
        kept: set[tuple[int, int, int]] = set()
        for _, _, spent, drawn, position, trail in layer:
            _, feet, _, stock, _, _ = position
            if not (feet & ~model.floor or stock):
                return trail
            if len(kept) == width:
                break
            yield 1
            if (feet, stock, drawn) in kept or has_dead_card(model, position):
                continue
            kept.add((feet, stock, drawn))
            for step in model.steps(position):
                brought, card, goes_home = step
                cost, waste = spent + 2 * brought.bit_count() + (not goes_home), drawn
                if card & stock:
                    waste = (stock & up_to[card]).bit_count() - 1
                    cost += _taps(draw, stock.bit_count(), drawn, waste + 1)
                child = table, new_feet, home, new_stock, _, _ = model.after(position, step)
                hidden = 52 - (table | home | new_stock).bit_count()
                to_free = hidden + new_feet.bit_count() + new_stock.bit_count()
                estimate = cost + _MOVES_PER_HIDDEN * hidden - _MOVES_PER_AWAY * home.bit_count()
                order += 1
                if to_free < len(layers):
                    layers[to_free].append((estimate, order, cost, waste, child, (trail, step)))
    return None

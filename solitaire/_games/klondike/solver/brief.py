"""A search for a short win. The main search counts no taps, so its lines wander round the stock."""

from collections.abc import Generator
from itertools import accumulate

from solitaire._core.state import Move
from solitaire._core.work import Trail, unwind
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.judge import KlondikeJudge
from solitaire._games.klondike.solver.bits import BIT
from solitaire._games.klondike.solver.dead_card import has_dead_card
from solitaire._games.klondike.solver.expand import ordinary_moves
from solitaire._games.klondike.solver.limited import model_of
from solitaire._games.klondike.solver.model import Model, Packed

_WIDTHS = (8, 40)
_MOVES_PER_HIDDEN = 5  # what a face-down card is reckoned to cost yet, beyond a stock card
_MOVES_PER_AWAY = 0.5

# Estimate, order, moves spent other than home, cards in the waste, position, steps
_Entry = tuple[float, int, int, int, Packed, Trail]


def brief_line(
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

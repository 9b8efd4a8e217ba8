"""From a sight to a scene, with a guess at the stock where one is needed."""

from functools import cache

from solitaire._core.cards import DECK, UNKNOWN, Card, Cards, shuffled
from solitaire._core.state import Sight
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.coach.steps import (
    DEEPEST,
    NO_LIMIT,
    NOT_TURNING,
    Scene,
    reach_of,
    with_card,
)
from solitaire._games.klondike.rules import Klondike
from solitaire._games.klondike.solver.bits import BIT, KINGS, set_of

_GUESSES_TO_KEEP_ONE = 3  # tuned on deals from 800001


@cache
def _order(guess: int) -> Cards:
    return shuffled(DECK, 1 + 1_000_003 * guess)


def _likely_order(guess: int, passed_over: frozenset[Card]) -> Cards:
    """Most guesses leave a card that fits the table out of a stock that has been picked over."""
    if not passed_over:
        return _order(guess)
    last = {card for card in passed_over if (card + guess) % _GUESSES_TO_KEEP_ONE}
    return tuple(sorted(_order(guess), key=last.__contains__))


def guessed(sight: Sight[ColumnState], guess: int) -> ColumnState:
    """Fill stock and waste with a guess at the unseen cards. A new card changes it little."""
    state, order = sight.state, _likely_order(guess, sight.passed_over)
    talon = state.waste + state.stock
    seen = set(talon).union(*state.columns)
    unseen = (card for card in order if card not in seen and not state.is_home(card))
    talon = tuple(next(unseen) if card == UNKNOWN else card for card in reversed(talon))[::-1]
    return state._replace(waste=talon[: len(state.waste)], stock=talon[len(state.waste) :])


def scene_of(rules: Klondike, state: ColumnState) -> Scene:
    """Pack the cards as they lie, unsettled. Without a limit, the stock must be known."""
    table = feet = depths = columns = 0
    turning = NOT_TURNING
    for number, (column, hidden) in enumerate(zip(state.columns, state.hidden, strict=True)):
        run = column[hidden:]
        if run == (UNKNOWN,):
            turning = 8 * number + min(hidden, DEEPEST - 1)
        elif run:
            foot, table = BIT[run[0]], table | set_of(run)
            feet |= foot if hidden else foot & ~KINGS
            depths |= min(hidden, DEEPEST) << 3 * (foot.bit_length() - 1)
            columns |= (number if hidden else 0) << 3 * (foot.bit_length() - 1)

    waste, stock, drawing = state.waste, state.stock, 0
    while waste[-1:] == (UNKNOWN,) and drawing < rules.draw:
        waste, stock, drawing = waste[:-1], (UNKNOWN, *stock), drawing + 1
    undrawn = len(stock) if UNKNOWN in stock else 0
    known = [0 if card == UNKNOWN else BIT[card] for card in (waste if undrawn else waste + stock)]
    talon = 0
    if rules.passes or rules.draw > 1:
        for place, card in enumerate(known):
            talon = with_card(talon, place, card)
    redeals = state.tallies[0] if rules.passes else NO_LIMIT
    return Scene(
        table=table,
        feet=feet,
        home=set_of(filter(state.is_home, DECK)),
        stock=sum(known),
        reach=0 if drawing else reach_of(talon, len(waste), rules.draw, redeals),
        talon=talon,
        drawn=len(waste) if rules.passes else 0,
        undrawn=undrawn,
        drawing=drawing,
        redeals=redeals,
        draw=rules.draw,
        depths=depths,
        columns=columns,
        turning=turning,
    )

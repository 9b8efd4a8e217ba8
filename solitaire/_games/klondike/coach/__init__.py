"""Klondike's playbook: how hard the coach looks, and how a sight becomes a scene."""

from collections.abc import Sequence
from functools import cache

from solitaire._core.cards import DECK, UNKNOWN, Cards, shuffled
from solitaire._core.state import TAP, Move, Sight
from solitaire._games.columns.rules import ColumnState
from solitaire._games.klondike.coach import steps
from solitaire._games.klondike.coach.moves import moves_of
from solitaire._games.klondike.coach.patterns import at_will, limited, threes
from solitaire._games.klondike.coach.steps import (
    DEEPEST,
    NO_LIMIT,
    NOT_TURNING,
    Scene,
    reach_of,
    with_card,
)
from solitaire._games.klondike.play import KlondikeJudge
from solitaire._games.klondike.rules import Klondike
from solitaire._games.klondike.solver.bits import BIT, KINGS, set_of, settled
from solitaire._games.klondike.solver.model import CardStep
from solitaire._parts.playbook import Effort, Playbook, Style

_REPLY = Effort(breadth=8, patience=50)
_SURVEY = Effort(breadth=60, patience=20_000)
_CAREFUL = _SURVEY._replace(reply=_REPLY, finalists=3)
_TWO_TURNS = _REPLY._replace(reply=_REPLY._replace(reply=_REPLY), finalists=3, margin=250)
# At draw 1 without a limit there are so few steps that the coach can afford to look further.
_THOROUGH = _CAREFUL._replace(
    finalists=6, margin=600, undecided=range(200, 9900), tie_break=_TWO_TURNS
)
_FOR_EACH_CARD = _CAREFUL._replace(margin=150, undecided=range(10_000))


class KlondikePlaybook(Playbook[ColumnState]):
    steps = steps

    def __init__(self, judge: KlondikeJudge) -> None:
        self._judge, self._rules = judge, judge.rules
        brisk = Effort(breadth=10, patience=150)
        if self._rules.passes:
            self.patterns = limited
            self.style = Style(_FOR_EACH_CARD, _SURVEY, brisk, 8, toll=10, learned_for_score=True)
        elif self._rules.draw == 1:
            self.patterns, self.style = at_will, Style(_THOROUGH, _SURVEY, brisk, horizon=6)
        else:
            self.patterns, self.style = threes, Style(_CAREFUL, _SURVEY, brisk, horizon=6)

    def scene(self, sight: Sight[ColumnState], guess: int = 0) -> Scene:
        scene = scene_of(self._rules, self._state(sight, guess))
        table, home = settled(scene.table, scene.feet, scene.home)
        return scene._replace(table=table, home=home)

    def moves(self, sight: Sight[ColumnState], plan: Sequence[CardStep]) -> tuple[Move, ...]:
        moves = moves_of(self._judge, self._state(sight, 0), plan)
        return () if TAP in moves and self.needs_guess(sight) else moves

    def needs_guess(self, sight: Sight[ColumnState]) -> bool:
        return not self._rules.passes and UNKNOWN in sight.state.stock + sight.state.waste

    def has_every_step(self, sight: Sight[ColumnState]) -> bool:
        return UNKNOWN not in sight.state.waste and not self.needs_guess(sight)

    def _state(self, sight: Sight[ColumnState], guess: int) -> ColumnState:
        return guessed(sight.state, guess) if self.needs_guess(sight) else sight.state


@cache
def _order(guess: int) -> Cards:
    return shuffled(DECK, 1 + 1_000_003 * guess)


def guessed(state: ColumnState, guess: int) -> ColumnState:
    """Fill stock and waste with a guess at the unseen cards. A new card changes it little."""
    talon = state.waste + state.stock
    seen = set(talon).union(*state.columns)
    unseen = (card for card in _order(guess) if card not in seen and not state.is_home(card))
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

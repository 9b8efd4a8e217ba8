"""Casual play in TriPeaks, and the rules of thumb that improve on it."""

from solitaire._core.state import TAP, Move
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._games.tripeaks.rules import SHAPE, TriPeaks, TriPeaksState
from solitaire._parts.rules_of_thumb import Glance, RuleOfThumb, RulesOfThumb, Ruling, most

_RULES = TriPeaks()


def _fitting(glance: Glance[TriPeaksState]) -> dict[Move, int]:
    """Each move that takes a card, with that card's place."""
    return {move: PLACE_INDEX[move.source] for move in glance.obvious if move != TAP}


def _lowest_row(glance: Glance[TriPeaksState]) -> Ruling:
    rows = {move: SHAPE.points[place][1] for move, place in _fitting(glance).items()}
    return most(rows, glance.obvious)


def _turn_most(glance: Glance[TriPeaksState]) -> Ruling:
    filled = glance.state.filled
    turned = {move: SHAPE.freed_by(1 << place, filled) for move, place in _fitting(glance).items()}
    return most(turned, glance.obvious)


class TriPeaksRulesOfThumb(RulesOfThumb[TriPeaksState]):
    course = (
        RuleOfThumb("lowest_row", _lowest_row, 12),
        RuleOfThumb("turn_most", _turn_most, 3),
    )

    def obvious_moves(self, state: TriPeaksState) -> dict[Move, int]:
        return {move: int(move == TAP) for move in _RULES.legal_moves(state)}

"""Pyramid's moves: "KS" takes a King, and "6D+7H" a pair."""

from solitaire._core.cards import UNKNOWN, name_of
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, say
from solitaire._core.state import HOME, STOCK, TAP, Move
from solitaire._games.peaks.notation import PeakNotation
from solitaire._games.pyramid.rules import Pyramid, piles_of
from solitaire._games.pyramid.state import MOST_REDEALS, PyramidState


class PyramidNotation(PeakNotation[PyramidState]):
    rules: Pyramid

    def write_move(self, state: PyramidState, move: Move) -> str:
        if move == TAP:
            return STOCK
        return "+".join(name_of(state.cards_at(pile)[-1]) for pile in piles_of(move))

    def named(self, state: PyramidState, word: str) -> Move:
        names = word.split("+")
        if len(names) > 2:
            raise MoveError(say("pyramid.not_a_move"))
        piles = [self.pile_of(state, name, "pyramid.not_a_move") for name in names]
        return self.rules.pair(*piles) if piles[1:] else Move(piles[0], HOME)

    def fault(self, state: PyramidState) -> Message | None:
        if state.stock[:1] == (UNKNOWN,):
            return say("pyramid.unknown_on_stock")
        if state.redeals > MOST_REDEALS:
            return say("pyramid.too_many_redeals", count=state.redeals, most=MOST_REDEALS)
        return None

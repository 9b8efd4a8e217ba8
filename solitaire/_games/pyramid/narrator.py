"""Pyramid's moves in words."""

from solitaire._core.messages import Message, Value, card_name, say, together
from solitaire._core.state import HOME, STOCK, TAP, Move
from solitaire._games.peaks.shape import PLACES
from solitaire._games.pyramid.rules import Pyramid
from solitaire._games.pyramid.state import PyramidState
from solitaire._parts.narrator import Narrator


class PyramidNarrator(Narrator[PyramidState]):
    rules: Pyramid
    finished = "peaks.finished"
    dead_end = "pyramid.dead_end"

    def particulars(self, state: PyramidState, move: Move) -> dict[str, Value]:
        if move == TAP:
            return super().particulars(state, move)
        card = card_name(state.lead(move))
        if move.target == HOME:
            return {"action": "king", "card": card}
        return {"action": "pair", "card": card, "below": card_name(state.cards_at(move.target)[-1])}

    def card_instruction(self, state: PyramidState, move: Move, taps: int) -> Message:
        removal = say("pyramid.step", **self.particulars(state, move))
        return together([say("step.draws", taps=taps), removal]) if taps else removal

    def made(self, before: PyramidState, move: Move) -> Message:
        return say("pyramid.made", **self.particulars(before, move))

    def undone(self, before: PyramidState, move: Move) -> Message:
        if move == TAP:
            return super().undone(before, move)
        return say("pyramid.undone", **self.particulars(before, move))

    def brought_into_play(self, before: PyramidState, after: PyramidState) -> list[Message]:
        news = [
            say("pyramid.uncovered", card=card_name(after.cards_at(place)[0]))
            for place in PLACES
            if self.rules.is_in_play(after, place) and not self.rules.is_in_play(before, place)
        ]
        if after.stock and after.face_up(STOCK) != before.face_up(STOCK):
            news.append(say("pyramid.stock_shows", card=card_name(after.stock[0])))
        return news

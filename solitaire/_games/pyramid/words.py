"""Pyramid in words: its moves, and its mistakes, which are mostly about who gets a partner."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import DECK, KING, Card, rank_of
from solitaire._core.messages import Message, Value, card_name, say, together
from solitaire._core.state import HOME, STOCK, TAP, Move, Sight
from solitaire._games.peaks.rules import PLACE_INDEX, PLACES
from solitaire._games.pyramid.rules import IN_THE_WAY, SHAPE, Pyramid, PyramidState, piles_of
from solitaire._parts.explainer import Explainer, Gain, Why
from solitaire._parts.narrator import Narrator


class PyramidNarrator(Narrator[PyramidState]):
    rules: Pyramid
    finished = "peaks.finished"
    dead_end = "pyramid.dead_end"

    def sentence_values(self, state: PyramidState, move: Move) -> dict[str, Value]:
        if move == TAP:
            return super().sentence_values(state, move)
        card = card_name(state.lead(move))
        if move.target == HOME:
            return {"action": "king", "card": card}
        return {"action": "pair", "card": card, "below": card_name(state.cards_at(move.target)[-1])}

    def card_instruction(self, state: PyramidState, move: Move, taps: int) -> Message:
        removal = say("pyramid.step", **self.sentence_values(state, move))
        return together([say("step.draws", taps=taps), removal]) if taps else removal

    def made(self, before: PyramidState, move: Move) -> Message:
        return say("pyramid.made", **self.sentence_values(before, move))

    def undone(self, before: PyramidState, move: Move) -> Message:
        if move == TAP:
            return super().undone(before, move)
        return say("pyramid.undone", **self.sentence_values(before, move))

    def brought_into_play(self, before: PyramidState, after: PyramidState) -> list[Message]:
        news = [
            say("pyramid.uncovered", card=card_name(after.cards_at(place)[0]))
            for place in PLACES
            if self.rules.is_in_play(after, place) and not self.rules.is_in_play(before, place)
        ]
        if after.stock and after.face_up(STOCK) != before.face_up(STOCK):
            news.append(say("pyramid.stock_shows", card=card_name(after.stock[0])))
        return news


def _cards_of(state: PyramidState, move: Move) -> list[Card]:
    return [] if move == TAP else [state.cards_at(pile)[-1] for pile in piles_of(move)]


def _partners(sight: Sight[PyramidState], index: int) -> set[Card]:
    """Return the cards that could still pair with the one at this place, as far as is known."""
    state, card = sight.state, sight.state.places[index]
    assert card is not None
    outside = set(state.stock + state.waste)
    if min(outside, default=0) < 0:
        outside |= set(DECK) - sight.gone - set(state.places)
    inside = (other for at, other in enumerate(state.places) if not IN_THE_WAY[index] >> at & 1)
    others = (other for other in (*outside, *inside) if other is not None and other >= 0)
    return {other for other in others if rank_of(other) + rank_of(card) == KING}


class PyramidExplainer(Explainer[PyramidState]):
    theme_names = (
        "passed_by",
        "last_partner",
        "other_partner",
        "stock_pair",
    )
    gain_kinds = ("clear",)

    def gains(self, start: PyramidState, state: PyramidState) -> list[Gain]:
        places = zip(start.places, state.places, strict=True)
        return [Gain("clear", card) for card, now in places if card != now]

    def cause(self, sight: Sight[PyramidState], played: Move, better: Sequence[Move]) -> Why | None:
        why = self.explain(sight, played, better)
        return why if why.theme == "last_partner" else None

    def themes(
        self, sight: Sight[PyramidState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        yield from super().themes(sight, played, better)
        seen, taken = sight.state, _cards_of(sight.state, played)
        # The most deeply covered cards come first.
        waiting = {
            card: _partners(sight, index)
            for index, card in sorted(
                enumerate(seen.places),
                key=lambda place: -(SHAPE.blockers[place[0]] & seen.filled).bit_count(),
            )
            if card is not None and card not in taken
        }
        for wanted, partners in waiting.items():
            if partners and partners <= set(taken):
                yield Why("last_partner", partners.pop(), wanted)
        state = seen
        for move in better:
            pair = set(_cards_of(state, move))
            for wanted in (pair - set(taken)) & waiting.keys():
                yield from (Why("other_partner", card, wanted) for card in pair & set(taken))
            state = self.rules.result(state, move)
        if len(taken) == 2 and not PLACE_INDEX.keys() & set(piles_of(played)):
            yield Why("stock_pair", taken[0], taken[1])
        for wanted, partners in waiting.items():
            yield from (Why("other_partner", card, wanted) for card in taken if card in partners)

"""Pyramid in words: its moves, and its mistakes, which are mostly about who gets a partner."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import DECK, KING, Card, rank_of
from solitaire._core.messages import Message, Value, card_name, listed, say, together
from solitaire._core.state import HOME, STOCK, TAP, Move, Sight
from solitaire._games.peaks.rules import PLACE_INDEX, PLACES
from solitaire._games.pyramid.rules import SHAPE, Pyramid, PyramidState, piles_of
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

    def reason(self, start: PyramidState, plan: Sequence[Move], step: int) -> Message:
        *taps, move = plan[:step]
        if move == TAP:
            has_choice = self.rules.legal_moves(start) != [TAP]
            return say("reason.holds_back" if has_choice else "reason.nothing_fits")
        for tap in taps:
            start = self.rules.result(start, tap)
        after = self.rules.result(start, move)
        if self.rules.is_won(after):
            return say("reason.wins", count=0)
        if freed := _freed_by(start, move):
            return say("reason.frees_cards", cards=listed([card_name(card) for card in freed]))
        if move.target == HOME:
            return say("reason.king")
        if held := _held_by(move):
            return say("reason.clears", count=held)
        return say("reason.thins")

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


def _freed_by(state: PyramidState, move: Move) -> list[Card]:
    taken = sum(1 << PLACE_INDEX[pile] for pile in piles_of(move) if pile in PLACE_INDEX)
    freed = SHAPE.uncovered(state.filled ^ taken) & ~SHAPE.uncovered(state.filled)
    return [card for at, card in enumerate(state.places) if card is not None and freed >> at & 1]


def _held_by(move: Move) -> int:
    """Count the cards that cannot come into play until those that a move takes have gone."""
    held = 0
    for pile in PLACE_INDEX.keys() & piles_of(move):
        held |= SHAPE.blocked[PLACE_INDEX[pile]]
    return held.bit_count()


def _partners(rules: Pyramid, sight: Sight[PyramidState], index: int) -> set[Card]:
    """Return the cards that could still pair with the one at this place, as far as is known."""
    state, card = sight.state, sight.state.places[index]
    assert card is not None
    outside = set(state.stock + state.waste)
    if min(outside, default=0) < 0:
        outside |= set(DECK) - sight.gone - set(state.places)
    inside = (
        other for at, other in enumerate(state.places) if not rules.in_the_way[index] >> at & 1
    )
    others = (other for other in (*outside, *inside) if other is not None and other >= 0)
    return {other for other in others if rank_of(other) + rank_of(card) == KING}


class PyramidExplainer(Explainer[PyramidState]):
    rules: Pyramid
    theme_names = (
        "passed_by",
        "last_partner",
        "other_partner",
        "stock_pair",
        "fewer_freed",
        "holds_fewer",
    )
    fatal_themes = ("last_partner",)
    gain_kinds = ("clear",)
    goal_kinds = {"clear": True}
    lasting_gain = "clear"

    def gains(self, start: PyramidState, state: PyramidState) -> list[Gain]:
        places = zip(start.places, state.places, strict=True)
        return [Gain("clear", card) for card, now in places if card != now]

    def stock_as_drawn(self, seen: PyramidState) -> list[list[Card]]:
        return [[card] for card in seen.waste + seen.stock]

    def cards_of(self, state: PyramidState, move: Move) -> list[Card]:
        return _cards_of(state, move)

    def sequel(
        self, sight: Sight[PyramidState], played: Move, better: Sequence[Move], why: Why
    ) -> Message | None:
        if why.theme == "last_partner" and not why.form:
            return say("payoff.stranded")
        top = sight.state.waste[-1:]
        if why.theme == "passed_by" and top and top[0] in _cards_of(sight.state, better[0]):
            return say("payoff.buried", card=card_name(top[0]))
        return None

    def themes(
        self, sight: Sight[PyramidState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        yield from super().themes(sight, played, better)
        seen, taken = sight.state, _cards_of(sight.state, played)
        # The most deeply covered cards come first.
        waiting = {
            card: _partners(self.rules, sight, index)
            for index, card in sorted(
                enumerate(seen.places),
                key=lambda place: -(SHAPE.blockers[place[0]] & seen.filled).bit_count(),
            )
            if card is not None and card not in taken
        }
        for wanted, partners in waiting.items():
            if partners and partners <= set(taken):
                yield Why("last_partner", partners.pop(), wanted)
        for wanted, partners in waiting.items():
            rivals = [other for other in waiting if rank_of(other) == rank_of(wanted)]
            left = set[Card]().union(*(waiting[rival] for rival in rivals)) - set(taken)
            for card in partners.intersection(taken):
                if len(rivals) > len(left):
                    yield Why("last_partner", card, wanted, (len(rivals), len(left)), "shared")
        # The card with the fewest partners is the one in most danger.
        hurt = [
            Why("other_partner", card, wanted, (len(partners), len(partners) - 1))
            for wanted, partners in sorted(waiting.items(), key=lambda each: len(each[1]))
            for card in partners.intersection(taken)
        ]
        if taken[1:] and not PLACE_INDEX.keys() & piles_of(played):
            yield from (why._replace(theme="stock_pair") for why in hurt)
        if taken and better[0] != TAP:
            yield from self._rival_themes(seen, played, better[0])
        yield from hurt

    def _rival_themes(self, seen: PyramidState, played: Move, better: Move) -> Iterator[Why]:
        """Yield what the better pair does for the pyramid, and the one played does not."""
        own, other = _cards_of(seen, played), _cards_of(seen, better)
        card, wanted = (
            next((card for card in some if card not in others), some[0])
            for some, others in ((own, other), (other, own))
        )
        more, fewer = len(_freed_by(seen, better)), len(_freed_by(seen, played))
        if more > fewer:
            yield Why("fewer_freed", card, wanted, (more, fewer))
        more, fewer = (
            SHAPE.blocked[seen.places.index(each)].bit_count() if each in seen.places else 0
            for each in (wanted, card)
        )
        if more > fewer:
            yield Why("holds_fewer", card, wanted, (more, fewer))

"""Klondike in words: why a move was a mistake."""

from collections.abc import Iterator, Sequence

from solitaire._core.cards import DECK, SUITS, Card
from solitaire._core.state import TAP, WASTE, Move
from solitaire._games.columns.rules import COLUMN_INDEX, PARENTS, ColumnState
from solitaire._games.columns.words import CardMove, ColumnExplainer, card_move_of
from solitaire._games.klondike.rules import Klondike, is_king
from solitaire._parts.explainer import Why


class KlondikeExplainer(ColumnExplainer):
    rules: Klondike

    def way_to(self, state: ColumnState, play: CardMove) -> list[Move]:
        taps = next((taps for taps, card in self.rules.coming_cards(state) if card == play.card), 0)
        for _ in range(taps):
            state = self.rules.result(state, TAP)
        way = super().way_to(state, play)
        return [TAP] * taps + way if way else []

    def stock_in_threes(self, seen: ColumnState) -> list[list[Card]]:
        talon = seen.waste + seen.stock if self.rules.draw > 1 else ()
        return [[*talon[at : at + 3]] for at in range(0, len(talon), 3)]

    def _in_reach(self, state: ColumnState) -> set[Card]:
        return {*state.waste[-1:], *(card for _, card in self.rules.coming_cards(state))}

    def _comes_again(self, seen: ColumnState, card: Card) -> bool:
        if self.rules.tap_refusal(seen):
            return False
        return card in self._in_reach(self.rules.result(seen, TAP))

    def _shifted_away(self, seen: ColumnState, played: Move) -> list[Card]:
        if played.source != WASTE or self.rules.draw == 1:
            return []
        lost = self._in_reach(seen) - self._in_reach(self.rules.result(seen, played))
        return sorted(card for card in lost if card >= 0 and card != seen.lead(played))

    def obstacle_themes(
        self, seen: ColumnState, played: Move, stuck: ColumnState, needed: CardMove
    ) -> Iterator[Why]:
        if needed.card in self._shifted_away(seen, played):
            yield Why("shifted_threes", seen.lead(played), needed.card)
        yield from super().obstacle_themes(seen, played, stuck, needed)
        is_out_of_reach = needed.card in set(stuck.waste + stuck.stock) - self._in_reach(stuck)
        if is_out_of_reach and played.source == WASTE and self.rules.draw > 1:
            yield Why("out_of_order", seen.lead(played), needed.card)

    def move_themes(self, seen: ColumnState, played: Move, better: Sequence[Move]) -> Iterator[Why]:
        (card, goal), after = card_move_of(seen, played), self.rules.result(seen, played)
        homeless = [other for other in DECK if _needs_a_place(after, other)]
        feet = [
            column[hidden]
            for column, hidden in zip(after.columns, after.hidden, strict=True)
            if hidden
        ]
        homeless.sort(key=lambda other: other not in feet)
        yield from super().move_themes(seen, played, better)
        lost = self._shifted_away(seen, played)
        for wanted in lost:
            if self.rules.goes_home(seen, wanted) or any(
                wanted in PARENTS[foot] for foot in feet if foot >= 0
            ):
                yield Why("shifted_threes", card, wanted)
        for other in homeless:
            if goal == "home" and card in PARENTS[other]:
                yield Why("home_too_soon", card, other)
            elif other in feet and (goal in PARENTS[other] or (goal == "space" and is_king(other))):
                yield from self.rival_themes(seen, played, other)
        if played.source == WASTE and self.rules.draw > 1 and self._comes_again(seen, card):
            yield Why("could_wait", card)
        for other in homeless:
            if goal in PARENTS[other] or (goal == "space" and is_king(other)):
                yield Why("took_place", card, other)
        has_emptied = played.source in COLUMN_INDEX and not after.face_up(played.source)
        if has_emptied and not any(map(is_king, {*feet, *self._in_reach(after)})):
            yield Why("no_king", card)
        for before, move in self.plays(seen, better):
            if move.source in SUITS:
                yield Why("bring_down", wanted=before.lead(move))


def _needs_a_place(state: ColumnState, card: Card) -> bool:
    """Whether a card is not home, not built on another, and not a King that heads a column."""
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        if card in column:
            return column.index(card) == hidden and (hidden > 0 or not is_king(card))
    return not state.is_home(card)

"""Moving runs by hand."""

from collections.abc import Iterable

from solitaire._core.cards import SUITS, suit_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import HOME, Move
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import COLUMN_INDEX, RESERVES, ColumnState
from solitaire._parts.handling import Handling, Lift


class ColumnHandling(Handling[ColumnState]):
    rules: ColumnRules

    def liftable(self, state: ColumnState, pile: str) -> int:
        if pile in COLUMN_INDEX:
            return self.rules.run_length(state.face_up(pile))
        return super().liftable(state, pile)

    def landing(self, state: ColumnState, move: Move, lifted: str) -> str:
        return SUITS[suit_of(state.lead(move))] if move.target == HOME else move.target

    def aims(self, state: ColumnState, move: Move) -> Iterable[tuple[Lift, str]]:
        """A card aimed at any foundation goes to its own."""
        piles = SUITS if move.target == HOME else [move.target]
        return [(Lift(move.source, move.size), pile) for pile in piles]

    def aimed(self, state: ColumnState, lift: Lift, pile: str, by_tap: bool) -> Move:
        return Move(lift.pile, HOME if pile in SUITS else pile, lift.size)

    def second_tap(self, state: ColumnState, moves: list[Move]) -> Move | None:
        """Home, else the best column, else a reserve. Never an idle move."""

        def preference(move: Move) -> tuple[bool, bool, bool, int, bool]:
            onto_card = bool(move.target in COLUMN_INDEX and state.face_up(move.target))
            # Among equals go rightwards, so that tapping again visits each place in turn.
            onwards = COLUMN_INDEX.get(move.target, -1) > COLUMN_INDEX.get(move.source, -1)
            to_column = move.target not in RESERVES
            return move.target == HOME, to_column, onto_card, self.judge.merit(state, move), onwards

        useful = [move for move in moves if not state.only_shifts(move)]
        if len(useful) > 1:
            return max(useful, key=preference)
        return useful[0] if useful else None

    def why_it_stays(self, state: ColumnState, lift: Lift, moves: list[Move]) -> Message:
        """The nearest that a card comes to having a move."""
        if moves:
            return say("refusal.heads_a_column")
        if reason := self.rules.lift_refusal(state, *lift):
            return reason
        for pile in self.likely_places(state, lift):
            if reason := self.rules.refusal(state, Move(lift.pile, pile, lift.size)):
                return reason
        return say("refusal.nowhere_to_go", card=card_name(state.face_up(lift.pile)[-lift.size]))

    def likely_places(self, state: ColumnState, lift: Lift) -> list[str]:
        """Where a player might expect these cards to go."""
        card = state.face_up(lift.pile)[-lift.size]
        return [
            name
            for name, column in zip(self.rules.column_names, state.columns, strict=True)
            if name != lift.pile and column and self.rules.builds(card, column[-1])
        ]

"""The rules of eight open columns, and reserves of one card each."""

from solitaire._core.cards import DECK, KING, SUITS, shuffled
from solitaire._core.messages import Message, say
from solitaire._core.state import Move
from solitaire._games.columns.rules import RESERVES, ColumnRules, ColumnState


class OpenTable(ColumnRules):
    column_count = 8
    reserve_to_reserve = "refusal.reserve_to_reserve"
    reserve_holds_one = "refusal.reserve_holds_one"

    def __init__(self, reserve_count: int) -> None:
        self.reserve_count = reserve_count
        self.side_piles = RESERVES[:reserve_count] + SUITS
        super().__init__()

    def deal(self, number: int) -> ColumnState:
        cards = shuffled(DECK, number)
        return self.bare_table()._replace(columns=tuple(cards[column::8] for column in range(8)))

    def run_limit(self, free_reserves: int, other_empty_columns: int) -> int:
        """The most cards that move as one."""
        return KING

    def _limit_for(self, state: ColumnState, target: str) -> int:
        spaces = state.columns.count(()) - (not state.face_up(target))
        return self.run_limit(state.reserves.count(None), spaces)

    def _parking_ban(self, state: ColumnState) -> Message | None:
        """Say why no card may be parked even in a free reserve, or return None."""
        return None

    def lift_refusal(self, state: ColumnState, source: str, size: int) -> Message | None:
        return (
            say("refusal.stays_home")
            if source in SUITS
            else super().lift_refusal(state, source, size)
        )

    def _drop_refusal(self, state: ColumnState, move: Move) -> Message | None:
        if move.target in RESERVES:
            return self._parking_refusal(state, move)
        reason = super()._drop_refusal(state, move)
        if reason is None and move.size > 1:
            limit = self._limit_for(state, move.target)
            if move.size > limit:
                return say("refusal.run_too_long", size=move.size, count=limit)
        return reason

    def _parking_refusal(self, state: ColumnState, move: Move) -> Message | None:
        if move.source in RESERVES:
            return say(self.reserve_to_reserve)
        if move.size > 1 or state.face_up(move.target):
            return say(self.reserve_holds_one)
        return self._parking_ban(state)

    def legal_moves(self, state: ColumnState) -> list[Move]:
        sources = self.column_names + RESERVES[: self.reserve_count]
        moves = list(self.home_moves(state, sources))
        moves += (
            move
            for move in self._column_moves(state, sources)
            if move.size == 1 or move.size <= self._limit_for(state, move.target)
        )
        if not self._parking_ban(state):
            free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
            for name, column in zip(self.column_names, state.columns, strict=True):
                if column:
                    moves += (Move(name, target) for target in free)
        return moves

    def result(self, state: ColumnState, move: Move) -> ColumnState:
        return state.transfer(move)

"""Spider."""

from collections.abc import Iterator

from solitaire._cards import KING, SUITS, Card, card_of, rank_of, shuffled
from solitaire._games.rules import Option, Pile, Rules
from solitaire._games.state import COLUMN_INDEX, HOME, STOCK, TAP, Move, State
from solitaire._words import say

_SUITS_OF_A_RANK = {1: "SSSSSSSS", 2: "HSHSHSHS", 4: "CDHSCDHS"}
_DEALING_POSITIONS = {1: 5000, 2: 30_000, 4: 200_000}
_POINTS_MOVE = -1
_POINTS_RUN = 100

_MERIT_SUITED_LINK = 30
_MERIT_MIXED_LINK = 10
_MERIT_UNCOVER = 25
_MERIT_EMPTY_COLUMN = 22
_MERIT_MOVE = -3
_MERIT_DEAL = -40


class Spider(Rules):
    name = "spider"
    solver = "spider"
    choice = Option("suits", (1, 2, 4), 1)
    column_count = 10
    board_lines = ("Talon",)
    opening_score = 500
    hides_cards = True
    shades_stuck_cards = True
    look_ahead = 12
    whim = 10
    dealing_seconds = 45.0

    def __init__(self, option: int | None = None) -> None:
        super().__init__(option)
        suits = [SUITS.index(letter) for letter in _SUITS_OF_A_RANK[self.option or 1]]
        self.deck = tuple(card_of(rank, suit) for rank in range(1, KING + 1) for suit in suits)
        self.dealing_positions = _DEALING_POSITIONS[self.option or 1]
        self.deals_ahead = self.option != 1

    def deal(self, number: int) -> State:
        cards = shuffled(self.deck, number)
        columns = tuple(cards[column:54:10] for column in range(10))
        hidden = tuple(len(column) - 1 for column in columns)
        return State(columns, hidden, stock=cards[54:], score=self.opening_score)

    def side_piles(self) -> tuple[Pile, ...]:
        return Pile(STOCK, "stock", fan=5, packet=10), Pile(HOME, "runs", fan=8, packet=KING)

    def layout_fault(self, state: State) -> str | None:
        if len(state.stock) % self.column_count:
            return say("uneven_stock", count=len(state.stock))
        for number, name in enumerate(self.column_names, 1):
            if self.run_length(state.face_up(name)) == KING:
                return say("finished_run_on_table", column=number)
        return None

    def builds(self, card: Card, below: Card) -> bool:
        return rank_of(below) == rank_of(card) + 1

    def binds(self, card: Card, below: Card) -> bool:
        return below == card + len(SUITS)

    def _tap_refusal(self, state: State) -> str | None:
        if not state.stock:
            return say("stock_spent")
        if not all(state.columns) and sum(map(len, state.columns)) >= self.column_count:
            return say("column_is_empty")
        return None

    def _drop_refusal(self, state: State, move: Move) -> str | None:
        return (
            say("runs_leave_alone") if move.target == HOME else super()._drop_refusal(state, move)
        )

    def legal_moves(self, state: State) -> list[Move]:
        moves = list(self._column_moves(state, self.column_names))
        return moves if self._tap_refusal(state) else [TAP, *moves]

    def result(self, state: State, move: Move) -> State:
        if move == TAP:
            dealt = zip(state.columns, state.stock, strict=False)
            columns = tuple((*column, card) for column, card in dealt)
            after = state._replace(columns=columns, stock=state.stock[self.column_count :])
        else:
            after = state.transfer(move)
        points = _POINTS_MOVE
        for name in self.column_names if move == TAP else move.target:
            if self.run_length(after.face_up(name)) == KING:
                after = after.transfer(Move(name, HOME, KING))
                points += _POINTS_RUN
        return after._replace(score=max(0, state.score + points))

    def _support(self, card: Card, below: tuple[Card, ...]) -> int:
        """What a card gains from lying on these face-up cards."""
        if not below or not self.builds(card, below[-1]):
            return 0
        return _MERIT_SUITED_LINK if self.binds(card, below[-1]) else _MERIT_MIXED_LINK

    def merit(self, state: State, move: Move) -> int:
        if move == TAP:
            return _MERIT_DEAL
        card = state.lead(move)
        left, joined = state.face_up(move.source)[: -move.size], state.face_up(move.target)
        merit = _MERIT_MOVE + self._support(card, joined) - self._support(card, left)
        if not left:
            hidden = state.hidden[COLUMN_INDEX[move.source]]
            merit += _MERIT_UNCOVER + 5 - min(hidden, 5) if hidden else _MERIT_EMPTY_COLUMN
        # High cards go first: a card moved onto a lower one would bury their place.
        return merit + rank_of(card) // 5 if joined else merit - _MERIT_EMPTY_COLUMN

    def work_left(self, state: State) -> tuple[int, ...]:
        breaks = joints = 0
        for name in self.column_names:
            cards = state.face_up(name)
            joints += bool(cards)
            for index in range(1, len(cards)):
                breaks += not self.builds(cards[index], cards[index - 1])
                joints += not self.binds(cards[index], cards[index - 1])
        return len(state.stock), -sum(state.home), sum(state.hidden), breaks, joints

    def hint_steps(self, state: State) -> Iterator[tuple[int, tuple[Move, ...]]]:
        """Where only empty columns stand in the way of a deal, filling them is part of it."""
        yield from super().hint_steps(state)
        filling: list[Move] = []
        while state.stock and self._tap_refusal(state):
            moves = [move for move in self.distinct_moves(state) if not state.face_up(move.target)]
            move = max(moves, key=lambda move: self.merit(state, move))
            if state.uncovers(move):
                return
            filling.append(move)
            state = state.transfer(move)
        if filling:
            yield _MERIT_DEAL - _MERIT_EMPTY_COLUMN, (*filling, TAP)

    def finishing_move(self, state: State) -> Move | None:
        if state.stock or any(state.hidden):
            return None
        for move in self.legal_moves(state):
            cards, below = state.face_up(move.source), state.face_up(move.target)
            whole_run = move.size == self.run_length(cards)
            if whole_run and below and self.binds(cards[-move.size], below[-1]):
                return move
        return None

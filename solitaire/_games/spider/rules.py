"""Spider's rules and its boards, which have finished runs in place of foundations."""

from collections import Counter

from solitaire._core.cards import KING, SUITS, UNKNOWN, Card, card_of, rank_of, shuffled
from solitaire._core.messages import Message, say
from solitaire._core.state import HOME, STOCK, TAP, Move
from solitaire._games.columns.notation import ColumnForm, ColumnNotation
from solitaire._games.columns.rules import ColumnRules, ColumnState

_SUITS_OF_A_RANK = {1: "SSSSSSSS", 2: "HSHSHSHS", 4: "CDHSCDHS"}
_OPENING_SCORE = 500
_POINTS_MOVE = -1
_POINTS_RUN = 100


class Spider(ColumnRules):
    column_count = 10
    side_piles = STOCK + HOME
    opening_score = _OPENING_SCORE
    hides_cards = True
    not_a_run = "spider.not_a_run"
    no_fit = "spider.no_fit"

    def __init__(self, suit_count: int, deals_freely: bool = False) -> None:
        super().__init__()
        self.suit_count = suit_count
        self.ignores_suits = suit_count == 1
        self.deals_freely = deals_freely  # onto empty columns too
        suits = [SUITS.index(letter) for letter in _SUITS_OF_A_RANK[suit_count]]
        self.deck = tuple(card_of(rank, suit) for rank in range(1, KING + 1) for suit in suits)

    def deal(self, number: int) -> ColumnState:
        cards = shuffled(self.deck, number)
        columns = tuple(cards[column:54:10] for column in range(10))
        hidden = tuple(len(column) - 1 for column in columns)
        return ColumnState(columns, hidden, stock=cards[54:], score=_OPENING_SCORE)

    def layout_fault(self, state: ColumnState) -> Message | None:
        if len(state.stock) % self.column_count:
            return say("spider.uneven_stock", count=len(state.stock))
        for number, name in enumerate(self.column_names, 1):
            if self.run_length(state.face_up(name)) == KING:
                return say("spider.finished_run_on_table", column=number)
        return None

    def builds(self, card: Card, below: Card) -> bool:
        return rank_of(below) == rank_of(card) + 1

    def binds(self, card: Card, below: Card) -> bool:
        return card >= 0 and below == card + len(SUITS)

    def tap_refusal(self, state: ColumnState) -> Message | None:
        if not state.stock:
            return say("refusal.stock_spent")
        if self.deals_freely:
            return None
        if not all(state.columns) and sum(map(len, state.columns)) >= self.column_count:
            return say("spider.column_is_empty")
        return None

    def _drop_refusal(self, state: ColumnState, move: Move) -> Message | None:
        return (
            say("spider.runs_leave_alone")
            if move.target == HOME
            else super()._drop_refusal(state, move)
        )

    def legal_moves(self, state: ColumnState) -> list[Move]:
        moves = list(self._column_moves(state, self.column_names))
        return moves if self.tap_refusal(state) else [TAP, *moves]

    def result(self, state: ColumnState, move: Move) -> ColumnState:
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


_RUNS = [[card_of(rank + 1, suit) for rank in range(KING)] for suit in range(len(SUITS))]


class SpiderNotation(ColumnNotation):
    def completed(self, state: ColumnState) -> ColumnState:
        """Work out the finished runs from how many copies of each suit's ranks are absent."""
        absent = Counter(self.rules.deck)
        absent.subtract(self.rules.counted(state))
        unknown = -absent.pop(UNKNOWN, 0)
        if not unknown:
            counts = (sorted(absent[card] for card in run)[KING // 2] for run in _RUNS)
            return state._replace(home=tuple(KING * max(0, count) for count in counts))
        home = [0] * len(SUITS)  # then they are the suits of which most is out of sight
        for _ in range((absent.total() - unknown) // KING):
            run = max(_RUNS, key=lambda run: min(absent[card] for card in run))
            absent.subtract(run)
            home[_RUNS.index(run)] += KING
        return state._replace(home=tuple(home))


class SpiderForm(ColumnForm):
    heights = (KING,) * KING

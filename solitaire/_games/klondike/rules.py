"""Klondike's rules."""

from collections.abc import Iterator

from solitaire._core.cards import DECK, KING, SUITS, UNKNOWN, Card, Cards, rank_of, shuffled
from solitaire._core.messages import Message, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, STOCK, TAP, WASTE, Move, Sight
from solitaire._games.columns.rules import COLUMN_INDEX, PARENTS, ColumnRules, ColumnState
from solitaire._parts.playbook import Stakes

_POINTS_HOME = 10
_POINTS_FROM_WASTE = 5
_POINTS_UNCOVER = 5
_POINTS_BACK_FROM_HOME = -15
_POINTS_TURN_OVER = -20
_VEGAS_STAKE = -52
_VEGAS_HOME = 5
VEGAS_SCORES = Stakes(_VEGAS_STAKE, _VEGAS_STAKE + _VEGAS_HOME * len(DECK), is_score=True)


class Klondike(ColumnRules):
    column_count = 7
    side_piles = STOCK + WASTE + SUITS
    opening_score = 0
    hides_cards = True

    def __init__(self, draw: int, passes: int | None = None) -> None:
        super().__init__()
        self.draw = draw
        self.passes = passes
        if passes:
            self.tallies = (Tally("Redeals", "counter.redeals", passes - 1, "board.bad_redeals"),)

    def redeals(self, state: ColumnState) -> int | None:
        """How often the waste may still be turned over, if there is a limit."""
        return state.tallies[0] if self.passes else None

    def hides_stock(self, state: ColumnState) -> bool:
        """With a limit a pass is not free, so the stock is unknown until the waste is turned."""
        return bool(self.passes and state.stock) and state.tallies[0] == self.tallies[0].opening

    def sight(
        self, state: ColumnState, earlier: Sight[ColumnState] | None = None
    ) -> Sight[ColumnState]:
        """A stock card is known once it has been in the waste."""
        seen = self.board_sight(state).state
        if self.passes:
            return Sight(seen)
        drawn = {*earlier.state.waste, *earlier.state.stock} if earlier else set()
        stock = tuple(card if card in drawn else UNKNOWN for card in seen.stock)
        sight = Sight(seen._replace(stock=stock))
        if earlier and earlier.passed_over and UNKNOWN in stock + seen.waste:
            return sight._replace(passed_over=earlier.passed_over)
        return sight

    def board_sight(self, state: ColumnState) -> Sight[ColumnState]:
        """Without a limit, a pass that shows the stock's order is always to be had."""
        seen = super().sight(state).state
        stock = seen.stock if self.hides_stock(state) else _as_seen(state.stock)
        return Sight(seen._replace(stock=stock, waste=_as_seen(state.waste)))

    def entered_sight(self, state: ColumnState) -> Sight[ColumnState]:
        """A stock that has lost cards has been picked over for those that fit the table."""
        seen = self.board_sight(state).state
        talon = seen.stock + seen.waste
        if self.passes or UNKNOWN not in talon or len(talon) >= self._stock_size:
            return Sight(seen)
        tops = {column[-1] for column in seen.columns if column}
        fitting = (
            card for card in DECK if self.goes_home(seen, card) or tops.intersection(PARENTS[card])
        )
        return Sight(seen, passed_over=frozenset(fitting))

    def deal(self, number: int) -> ColumnState:
        cards = iter(shuffled(DECK, number))
        columns: list[list[Card]] = [[] for _ in range(7)]
        for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
            for column in reversed(columns[leftmost:]):
                column.append(next(cards))
        return self.bare_table()._replace(
            columns=tuple(map(tuple, columns)), hidden=tuple(range(7)), stock=tuple(cards)
        )

    def may_lie_on(self, card: Card, below: Card) -> bool:
        return self.builds(card, below)

    def layout_fault(self, state: ColumnState) -> Message | None:
        for name in self.column_names:
            cards = state.face_up(name)
            if self.run_length(cards) < len(cards):
                return say("klondike.face_up_not_a_run", column=name)
        if self.passes and state.tallies[0] >= self.passes:
            return say("klondike.too_many_redeals", count=state.tallies[0], most=self.passes - 1)
        return None

    def tap_refusal(self, state: ColumnState) -> Message | None:
        if self.passes and state.waste and not state.stock and not self.redeals(state):
            return say("klondike.no_pass_left", passes=self.passes)
        return super().tap_refusal(state)

    def _drop_refusal(self, state: ColumnState, move: Move) -> Message | None:
        into_space = move.target in COLUMN_INDEX and not state.face_up(move.target)
        if into_space and not is_king(state.lead(move)):
            return say("klondike.kings_only")
        return super()._drop_refusal(state, move)

    def legal_moves(self, state: ColumnState) -> list[Move]:
        sources = self.column_names + WASTE
        return [
            *([TAP] if state.stock or not self.tap_refusal(state) else []),
            *self.home_moves(state, sources),
            *self._column_moves(state, sources + SUITS, is_king),
        ]

    def moves_from_waste(self, state: ColumnState) -> list[Move]:
        return [*self.home_moves(state, WASTE), *self._column_moves(state, WASTE, is_king)]

    def result(self, state: ColumnState, move: Move) -> ColumnState:
        if move == TAP:
            return self._tapped(state)
        points = _POINTS_UNCOVER if state.uncovers(move) else 0
        if move.target == HOME:
            points += _POINTS_HOME
        elif move.source == WASTE:
            points += _POINTS_FROM_WASTE
        elif move.source in SUITS:
            points += _POINTS_BACK_FROM_HOME
        return state.transfer(move)._replace(score=max(0, state.score + points))

    def _tapped(self, state: ColumnState) -> ColumnState:
        stock, waste = state.stock, state.waste
        if stock:
            return state._replace(stock=stock[self.draw :], waste=waste + stock[: self.draw])
        tallies = tuple(redeals - 1 for redeals in state.tallies)
        score = max(0, state.score + _POINTS_TURN_OVER)
        return state._replace(stock=waste, waste=(), tallies=tallies, score=score)

    def coming_cards(self, state: ColumnState) -> Iterator[tuple[int, Card]]:
        """Each card that tapping alone brings to the top of the waste, with the taps it takes."""
        talon = state.waste + state.stock
        drawn, taps = len(state.waste), 0
        visited, redeals = {drawn}, self.redeals(state)
        while talon and (drawn < len(talon) or redeals != 0):
            if drawn == len(talon):
                drawn, redeals = 0, None if redeals is None else redeals - 1
            else:
                drawn = min(drawn + self.draw, len(talon))
            taps += 1
            if drawn in visited:
                return
            visited.add(drawn)
            if drawn:
                yield taps, talon[drawn - 1]


class Vegas(Klondike):
    """Only the cards at home score."""

    opening_score = _VEGAS_STAKE
    keeps_total = True

    def board_score(self, state: ColumnState) -> int:
        return _VEGAS_STAKE + _VEGAS_HOME * sum(state.home)

    def result(self, state: ColumnState, move: Move) -> ColumnState:
        after = super().result(state, move)
        return after._replace(score=self.board_score(after))


def _as_seen(cards: Cards) -> Cards:
    """Make all unknown cards alike, as the player sees them. An entered game numbers them."""
    return tuple(max(card, UNKNOWN) for card in cards)


def is_king(card: Card) -> bool:
    return rank_of(card) == KING

"""The rules that games of columns share."""

from collections.abc import Callable, Iterable, Iterator

from solitaire._core.cards import SUITS, UNKNOWN, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.messages import Message, card_name, quoted, say
from solitaire._core.sheet import Tally
from solitaire._core.state import HOME, STOCK, TAP, Move, Sight
from solitaire._games.columns.building import PARENTS
from solitaire._games.columns.state import COLUMN_INDEX, COLUMNS, ColumnState
from solitaire._parts.rules import Rules


class ColumnRules(Rules[ColumnState]):
    column_count: int
    side_piles: str  # the names of the other piles
    tallies: tuple[Tally, ...] = ()
    reserve_count = 0
    not_a_run = "refusal.not_a_run"
    no_fit = "refusal.no_fit"

    def __init__(self) -> None:
        self.column_names = COLUMNS[: self.column_count]
        self.pile_names = (*self.side_piles, *self.column_names)

    # The table

    def bare_table(self) -> ColumnState:
        return ColumnState(
            columns=((),) * self.column_count,
            hidden=(0,) * self.column_count,
            reserves=(None,) * self.reserve_count,
            tallies=tuple(tally.opening for tally in self.tallies),
            score=self.opening_score or 0,
        )

    def is_won(self, state: ColumnState) -> bool:
        return not (any(state.columns) or state.stock or state.waste or state.parked)

    def board_score(self, state: ColumnState) -> int:
        """The score of a position that is given as a board, with no moves behind it."""
        return self.opening_score or 0

    def sight(
        self, state: ColumnState, earlier: Sight[ColumnState] | None = None
    ) -> Sight[ColumnState]:
        columns = tuple(
            (UNKNOWN,) * count + column[count:]
            for column, count in zip(state.columns, state.hidden, strict=True)
        )
        stock = (UNKNOWN,) * len(state.stock)
        return Sight(state._replace(columns=columns, stock=stock, score=0))

    def layout_fault(self, state: ColumnState) -> Message | None:
        """Why play could never lead to this arrangement of the right cards, if so."""
        return None

    # Moves

    def builds(self, card: Card, below: Card) -> bool:
        """Whether a card may be put on another in a column."""
        return below in PARENTS[card]

    def binds(self, card: Card, below: Card) -> bool:
        """Whether a card moves together with the one that it lies on."""
        return below in PARENTS[card]

    def run_length(self, cards: Cards) -> int:
        """How many of these face-up cards, from the top, move as one."""
        length = min(1, len(cards))
        while length < len(cards) and self.binds(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def refusal(self, state: ColumnState, move: Move) -> Message | None:
        source, target, size = move
        for pile in (source, target):
            if pile not in self.pile_names and pile != HOME:
                return say("refusal.no_such_pile", pile=quoted(pile))
        if move == TAP:
            return self.tap_refusal(state)
        if source == target:
            return say("refusal.same_pile")
        return self.lift_refusal(state, source, size) or self._drop_refusal(state, move)

    def tap_refusal(self, state: ColumnState) -> Message | None:
        return None if state.stock or state.waste else say("refusal.stock_spent")

    def lift_refusal(self, state: ColumnState, source: str, size: int) -> Message | None:
        if source == STOCK:
            return say("refusal.stock_is_tapped")
        if source == HOME:
            return say("refusal.stays_home")
        cards = state.face_up(source)
        if not cards:
            return say("refusal.empty_source")
        if source not in COLUMN_INDEX:
            return None if size == 1 else say("refusal.top_card_only")
        if not 1 <= size <= len(cards):
            return say("refusal.too_few_cards", count=len(cards))
        return say(self.not_a_run) if size > self.run_length(cards) else None

    def _drop_refusal(self, state: ColumnState, move: Move) -> Message | None:
        card = state.lead(move)
        if move.target == HOME:
            if move.source in SUITS:
                return say("refusal.same_pile")
            if move.size > 1:
                return say("refusal.one_at_a_time")
            if self.goes_home(state, card):
                return None
            wanted = card_of(state.home[suit_of(card)] + 1, suit_of(card))
            return say("refusal.foundation_wants", card=card_name(card), wanted=card_name(wanted))
        if move.target not in COLUMN_INDEX:
            return say("refusal.not_a_target")
        below = state.face_up(move.target)
        if below and not self.builds(card, below[-1]):
            return say(self.no_fit, card=card_name(card), below=card_name(below[-1]))
        return None

    def goes_home(self, state: ColumnState, card: Card) -> bool:
        return state.home[suit_of(card)] == rank_of(card) - 1

    def _column_moves(
        self,
        state: ColumnState,
        sources: Iterable[str],
        opens: Callable[[Card], bool] = lambda _: True,
    ) -> Iterator[Move]:
        """Every run that fits on a column. `opens` says which cards may fill an empty one."""
        by_top_rank: dict[int, list[tuple[str, Card]]] = {}
        empty = []
        for name, column in zip(self.column_names, state.columns, strict=True):
            if column:
                by_top_rank.setdefault(rank_of(column[-1]), []).append((name, column[-1]))
            else:
                empty.append(name)
        for source in sources:
            cards = state.face_up(source)
            longest = self.run_length(cards if source in COLUMN_INDEX else cards[-1:])
            for size in range(1, longest + 1):
                card = cards[-size]
                for target, below in by_top_rank.get(rank_of(card) + 1, ()):
                    if target != source and self.builds(card, below):
                        yield Move(source, target, size)
                if empty and opens(card):
                    yield from (Move(source, target, size) for target in empty)

    def home_moves(self, state: ColumnState, sources: Iterable[str]) -> Iterator[Move]:
        for source in sources:
            cards = state.face_up(source)
            if cards and self.goes_home(state, cards[-1]):
                yield Move(source, HOME)

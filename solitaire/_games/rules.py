"""What a game must say about itself, and the rules that most games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, NamedTuple

from solitaire._cards import DECK, PARENTS, SUITS, Card, Cards, card_of, rank_of, suit_of
from solitaire._errors import MoveError, SolitaireError
from solitaire._games.state import COLUMN_INDEX, COLUMNS, HOME, RESERVES, STOCK, TAP, Move, State
from solitaire._words import card_name, either, quoted, say


class Option(NamedTuple):
    """A game's one choice. Its name is the command line's flag and the link's field."""

    name: str
    values: tuple[int, ...]
    default: int


class Pile(NamedTuple):
    """A pile beside the columns, and how it is shown."""

    name: str
    kind: str  # stock, waste, reserve, foundation or runs
    fan: int = 1  # how many packets at the top are spread out
    packet: int = 1  # how many cards lie squared up as one


FOUNDATIONS = tuple(Pile(suit, "foundation") for suit in SUITS)
BANDS = ("easy", "medium", "hard")


class Rules(ABC):
    """One variant of a game. It holds no position: every method takes one."""

    name: ClassVar[str]
    solver: ClassVar[str]  # a module of solitaire._solver
    choice: ClassVar[Option | None] = None
    column_count: ClassVar[int]
    board_lines: ClassVar[tuple[str, ...]]  # the labelled lines of its board text
    opening_score: ClassVar[int | None] = None  # None in a game without a score
    hides_cards: ClassVar[bool] = False
    shades_stuck_cards: ClassVar[bool] = False  # where colour alone does not show a run
    sends_safe_cards: ClassVar[bool] = False
    look_ahead: ClassVar[int] = 0  # how many positions a quick look takes in
    whim: ClassVar[int] = 0  # how far a casual player misjudges a move's merit
    # For each rated option, the fewest wins of the casual player in a medium and an easy deal.
    rating_bands: ClassVar[dict[int | None, tuple[int, int]]] = {}

    dealing_positions = 2000  # the search that a deal gets before it is passed over
    dealing_seconds = 5.0  # the wait for a solvable deal before a random one is dealt
    deals_ahead = False  # whether to find the next solvable deal during this game
    reserve_count = 0
    full_charges = 0
    deck: Cards = DECK

    def __init__(self, option: int | None = None) -> None:
        choice = self.choice
        if choice is None:
            if option is not None:
                raise SolitaireError(say("no_option", game=self.name))
        elif option is None:
            option = choice.default
        elif type(option) is not int or option not in choice.values:
            allowed = either(choice.values)
            raise SolitaireError(
                say("bad_option", name=choice.name, allowed=allowed, value=quoted(option))
            )
        self.option = option
        self.column_names = COLUMNS[: self.column_count]

    @property
    def bands(self) -> tuple[str, ...]:
        """The difficulties on offer."""
        return BANDS if self.option in self.rating_bands else ()

    # The table

    @abstractmethod
    def deal(self, number: int) -> State: ...

    @abstractmethod
    def side_piles(self) -> tuple[Pile, ...]: ...

    def pile_names(self) -> tuple[str, ...]:
        return (*(pile.name for pile in self.side_piles()), *self.column_names)

    def score(self, state: State) -> int | None:
        """None in a game without a score."""
        return None if self.opening_score is None else state.score

    def layout_fault(self, state: State) -> str | None:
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

    def refusal(self, state: State, move: Move) -> str | None:
        """Why a move is not allowed, or None if it is."""
        source, target, size = move
        names = self.pile_names()
        for pile in (source, target):
            if pile not in names and pile != HOME:
                return say("no_such_pile", pile=quoted(pile))
        if move == TAP:
            return self._tap_refusal(state)
        if source == target:
            return say("same_pile")
        return self.lift_refusal(state, source, size) or self._drop_refusal(state, move)

    def _tap_refusal(self, state: State) -> str | None:
        return None if state.stock or state.waste else say("stock_spent")

    def lift_refusal(self, state: State, source: str, size: int) -> str | None:
        if source == STOCK:
            return say("stock_is_tapped")
        if source == HOME:
            return say("stays_home")
        cards = state.face_up(source)
        if not cards:
            return say("empty_source")
        if source not in COLUMN_INDEX:
            return None if size == 1 else say("top_card_only")
        if not 1 <= size <= len(cards):
            return say("too_few_cards", count=len(cards))
        return say("not_a_run", game=self.name) if size > self.run_length(cards) else None

    def _drop_refusal(self, state: State, move: Move) -> str | None:
        card = state.lead(move)
        if move.target == HOME:
            if move.source in SUITS:
                return say("same_pile")
            if move.size > 1:
                return say("one_at_a_time")
            if self.goes_home(state, card):
                return None
            wanted = card_of(state.home[suit_of(card)] + 1, suit_of(card))
            return say("foundation_wants", card=card_name(card), wanted=card_name(wanted))
        if move.target not in COLUMN_INDEX:
            return say("not_a_target")
        below = state.face_up(move.target)
        if below and not self.builds(card, below[-1]):
            return say("no_fit", game=self.name, card=card_name(card), below=card_name(below[-1]))
        return None

    def goes_home(self, state: State, card: Card) -> bool:
        return state.home[suit_of(card)] == rank_of(card) - 1

    @abstractmethod
    def legal_moves(self, state: State) -> list[Move]:
        """Exactly the moves that `refusal` lets through."""

    def _column_moves(
        self, state: State, sources: Iterable[str], opens: Callable[[Card], bool] = lambda _: True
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

    def _home_moves(self, state: State, sources: Iterable[str]) -> Iterator[Move]:
        for source in sources:
            cards = state.face_up(source)
            if cards and self.goes_home(state, cards[-1]):
                yield Move(source, HOME)

    @abstractmethod
    def result(self, state: State, move: Move) -> State:
        """The position after a move that is known to be legal."""

    def play(self, state: State, move: Move) -> State:
        reason = self.refusal(state, move)
        if reason:
            raise MoveError(reason)
        return self.result(state, move)

    # Judgement. None of it looks at a face-down card in a column.

    @abstractmethod
    def merit(self, state: State, move: Move) -> int:
        """How good a legal move looks at a glance; above 0 if it is plainly useful."""

    @abstractmethod
    def work_left(self, state: State) -> tuple[int, ...]:
        """A measure that every hint's plan lowers, which is why following hints ends."""

    def hint_steps(self, state: State) -> Iterable[tuple[int, tuple[Move, ...]]]:
        """What a hint may try from here, each with its merit."""
        return ((self.merit(state, move), (move,)) for move in self.distinct_moves(state))

    def distinct_moves(self, state: State) -> list[Move]:
        """The legal moves, with one of several empty columns or reserves standing for all."""
        empty = [name for name in self.column_names if not state.columns[COLUMN_INDEX[name]]]
        free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
        spare = {*empty[1:], *free[1:]}
        moves = [move for move in self.legal_moves(state) if move.target not in spare]
        return [move for move in moves if not state.only_shifts(move)] if empty else moves

    @abstractmethod
    def finishing_move(self, state: State) -> Move | None:
        """The next move, if the game were now a formality."""

    def finishing_line(self, state: State) -> list[Move]:
        """The moves that win, if the rest is a formality."""
        line = []
        while move := self.finishing_move(state):
            line.append(move)
            state = self.result(state, move)
        return line if state.won else []

    def safe_move(self, state: State) -> Move | None:
        """A move to a foundation that can never cost the game."""
        return None

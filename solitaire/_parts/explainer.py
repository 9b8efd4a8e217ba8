"""What a game knows about mistakes: their themes, and what a line of play can gain."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias

from solitaire._core.cards import Card
from solitaire._core.messages import Message, card_name
from solitaire._core.state import TAP, GameState, Move, Sight
from solitaire._parts.judge import Judge

GENERAL = "general"  # the theme of a mistake that has no other

GainKind: TypeAlias = Literal["run", "turn", "empty", "home", "join", "clear", "stock"]


class Gain(NamedTuple):
    """Something that a line of play achieves, and that a player can see on the table."""

    kind: GainKind
    # The card that was sent home, joined or cleared, or that lay on the card turned up
    card: Card | None = None
    depth: int = 0  # how many cards were face down under it


class Why(NamedTuple):
    """A theme, with the cards that it is about. Its sentence claims only what was checked."""

    theme: str
    card: Card | None = None  # the card that was played
    wanted: Card | None = None  # the card that the move hurt, or that was better to play
    numbers: tuple[int, int] | None = None  # a count for the wanted card, then for the played
    form: str = ""  # picks one of the theme's sentences, if it has several


class Explainer(Generic[GameState]):
    """It goes by the sight alone.

    Its methods take `better`: a plan from the same position, or the whole win if nothing is hidden.
    """

    theme_names: tuple[str, ...] = ("passed_by",)  # all that `themes` can yield
    gain_kinds: tuple[GainKind, ...] = ()  # the most telling first
    # Those that a task may ask for, the best first, and whether it may name the card
    goal_kinds: Mapping[GainKind, bool] = {}
    # With no card unknown, a reason names a card that can no longer be gained in this way.
    lasting_gain: GainKind | None = None
    stock_themes: tuple[str, ...] = ()  # those that the order of the stock explains
    fatal_themes: tuple[str, ...] = ()  # those that lose the game, so that no payoff matters
    lost_by_a_tap = "payoff.drew"  # the code of the sentence that says what a tap gave up

    def __init__(self, judge: Judge[GameState]) -> None:
        self.judge = judge
        self.rules = judge.rules

    def explain(self, sight: Sight[GameState], played: Move, better: Sequence[Move]) -> Why:
        return next(self.themes(sight, played, better), Why(GENERAL))

    def themes(
        self, sight: Sight[GameState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        """Yield the themes that are true of a mistake, the most telling first."""
        if played == TAP != better[0]:
            yield Why("passed_by", wanted=sight.state.lead(better[0]))

    def cause(self, sight: Sight[GameState], played: Move, better: Sequence[Move]) -> Why | None:
        """Say what stops the better line from following the move, if that can be named."""
        return None

    def sequel(
        self, sight: Sight[GameState], played: Move, better: Sequence[Move], why: Why
    ) -> Message | None:
        """Say what hangs on a theme, where it has to stand without a payoff."""
        return None

    def key(self, state: GameState) -> Hashable:
        """Return a key that positions share if the same gains are open to them."""
        return state.unscored()

    def cards_of(self, state: GameState, move: Move) -> list[Card]:
        """List the cards by which a move is named."""
        return [state.lead(move)]

    def marked(self, seen: GameState) -> GameState:
        """Return an equal position, whose cards `name` can tell from their twins."""
        return seen

    def gains(self, start: GameState, state: GameState) -> list[Gain]:
        """List what has been achieved between two positions."""
        return []

    def known_steps(self, state: GameState) -> Iterable[tuple[int, tuple[Move, ...]]]:
        """Yield the steps that need no unknown card, each with its merit.

        Play may go on round a card that has been turned up, but it never draws a new one.
        """
        for merit, step in self.judge.hint_steps(state):
            if step[-1] != TAP and (step[0] == TAP or state.lead(step[0]) >= 0):
                yield merit, step

    def name(self, seen: GameState, card: Card) -> Message:
        """Name a card so that it cannot be taken for another on the table."""
        return card_name(card)

    def stock_as_drawn(self, seen: GameState) -> list[list[Card]]:
        """Group the stock as the next pass would draw it, in a game where it comes round again."""
        return []

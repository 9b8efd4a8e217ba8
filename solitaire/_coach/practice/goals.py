"""Goals that a player can check on the table, and the search for a way to one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from solitaire._coach.review.hauls import PAUSE_EVERY, Haul, hauls_from
from solitaire._core.cards import NAMES, Card
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import Message, card_name, quoted, say
from solitaire._core.state import TAP, Move, State
from solitaire._core.work import Thinking
from solitaire._parts.explainer import Explainer, Gain, GainKind
from solitaire._parts.game import Variant

SEARCH = 500  # positions, within which a puzzle's goal must be found


class Goal(NamedTuple):
    """So many gains of a kind, or the one that concerns a card."""

    kind: GainKind
    number: int = 1
    card: Card | None = None

    def is_met_by(self, gains: Sequence[Gain]) -> bool:
        met = (gain.kind == self.kind and self.card in (None, gain.card) for gain in gains)
        return sum(met) >= self.number

    def is_met_by_any(self, hauls: Iterable[Haul]) -> bool:
        return any(self.is_met_by(haul.gains) for haul in hauls)

    @property
    def sentence(self) -> Message:
        if self.card is None:
            return say(f"goal.{self.kind}", count=self.number)
        return say(f"goal.{self.kind}:card", card=card_name(self.card))

    def __str__(self) -> str:
        return f"{self.kind}:{self.number if self.card is None else NAMES[self.card]}"


def read_goal(variant: Variant, text: str) -> Goal:
    """Read a goal as `str` writes it, such as `turn:2` or `home:5H`."""
    name, _, what = text.partition(":")
    for kind, can_name in variant.explainer.goal_kinds.items():
        if kind == name and can_name and what in NAMES:
            return Goal(kind, card=NAMES.index(what))
        if kind == name and what in map(str, range(1, len(variant.rules.deck))):
            return Goal(kind, int(what))
    raise SolitaireError(say("puzzle.bad_goal", goal=quoted(text)))


def goals_met_by(explainer: Explainer[Any], gains: Sequence[Gain]) -> Iterator[Goal]:
    """Yield the goals that these gains meet, the most telling kind first."""
    for kind, can_name in explainer.goal_kinds.items():
        own = [gain for gain in gains if gain.kind == kind]
        if own and kind != "home":  # Nobody counts the cards that have gone up.
            yield Goal(kind, len(own))
        if can_name:
            yield from (Goal(kind, card=gain.card) for gain in own)


def is_fair(explainer: Explainer[Any], state: State, move: Move) -> bool:
    """A move is fair in a task if it neither draws nor moves a card that has not been shown."""
    rules = explainer.rules
    if move == TAP:
        already = set(rules.unknown_in_sight(state, state))
        return already.issuperset(rules.unknown_in_sight(state, rules.result(state, move)))
    return state.lead(move) >= 0


class Way(NamedTuple):
    moves: tuple[Move, ...] | None
    is_ruled_out: bool = False  # Every position was tried.


def way_to(explainer: Explainer[Any], goal: Goal, start: State, state: State) -> Thinking[Way]:
    """Search on from `state`. Gains are counted from `start`."""
    for tried, haul in enumerate(hauls_from(explainer, start, state), 1):
        if goal.is_met_by(haul.gains):
            return Way(haul.moves)
        if tried == SEARCH:
            return Way(None)
        if tried % PAUSE_EVERY == 0:
            yield 0
    return Way(None, is_ruled_out=True)

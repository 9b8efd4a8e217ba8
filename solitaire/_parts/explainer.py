"""Why a move was a mistake. A sentence claims only what its theme has checked of these cards."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from solitaire._core.cards import Card
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import TAP, GameState, Move, Sight
from solitaire._parts.rules import Rules

GENERAL = "general"  # the theme of a mistake that has no other


class Why(NamedTuple):
    theme: str  # "why.NAME" is its sentence, with the forms "name" and "tip"
    card: Card | None = None  # the card that was played
    wanted: Card | None = None  # the card that the move hurt, or that was better to play
    numbers: tuple[int, int] | None = None  # a count for the wanted card, then for the played

    @property
    def text(self) -> Message:
        values: dict[str, Message | int] = {}
        for name, card in (("card", self.card), ("wanted", self.wanted)):
            if card is not None:
                values[name] = card_name(card)
        if self.numbers:
            values["more"], values["fewer"] = self.numbers
        return say(f"why.{self.theme}", **values)


class Explainer(Generic[GameState]):
    """Names a mistake's theme from the sight alone.

    Its methods take `better`: a plan from the same position, or the whole win if nothing is hidden.
    """

    def __init__(self, rules: Rules[GameState]) -> None:
        self.rules = rules

    def explain(self, sight: Sight[GameState], played: Move, better: Sequence[Move]) -> Why:
        return next(self.themes(sight, played, better), Why(GENERAL))

    def themes(
        self, sight: Sight[GameState], played: Move, better: Sequence[Move]
    ) -> Iterator[Why]:
        """Yield the themes that are true of a mistake, the most telling first."""
        if played == TAP != better[0]:
            yield Why("passed_by", wanted=sight.state.lead(better[0]))

    def consequence(self, seen: GameState, played: Move, better: Sequence[Move]) -> list[Move]:
        """Return the move, and the moves after it that lead to what it has spoiled."""
        return [played]

    def stock_in_threes(self, seen: GameState) -> list[list[Card]]:
        """Group the stock as the next pass would draw it, if its order can be a reason."""
        return []

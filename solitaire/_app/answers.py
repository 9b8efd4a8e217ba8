"""The coach's two answers about one position: the solver's verdict, and the fair advice."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from solitaire._app.jobs import NEWS
from solitaire._app.protocol import CoachView, Question
from solitaire._app.table_view import per_cent, shown_step
from solitaire._coach.advising import CHANCE_OF, advise, first_step, reason
from solitaire._coach.fair import lacks_weights
from solitaire._coach.verdicts import Budget, Crossroads, Verdicts
from solitaire._core.advice import CERTAIN, Advice
from solitaire._core.messages import Message, say, together
from solitaire._core.state import WASTE, Move
from solitaire._saves.game import SavedGame

_FIRST_SECONDS = 4.0
_SECONDS_A_PROBE = 1.0


class Answer(ABC):
    question: Question

    def __init__(self, game: SavedGame) -> None:
        self.game = game
        self.is_thinking = True

    @abstractmethod
    def think(self) -> Iterator[int]: ...

    @property
    @abstractmethod
    def plan(self) -> tuple[Move, ...]: ...

    @property
    @abstractmethod
    def tells_something(self) -> bool: ...

    @abstractmethod
    def view(self) -> CoachView: ...

    def _panel(self, answer: Message) -> CoachView:
        game, plan = self.game, self.plan
        return {
            "question": self.question,
            "verdict": None,
            "chance": None,
            "thinking": self.is_thinking,
            "answer": answer,
            "detail": reason(game.variant, game.state, plan)
            if plan and self.question == "chance"
            else None,
            "note": None,
            "next": shown_step(game.variant, game.state, first_step(game.rules, plan))
            if plan
            else None,
            "choices": [],
            "canSearchLonger": False,
            "canLookBack": False,
            "canGoBack": False,
        }


class VerdictAnswer(Answer):
    """Where nothing is hidden it is the fair answer too, with a chance of all or nothing."""

    def __init__(
        self,
        game: SavedGame,
        verdicts: Verdicts,
        question: Question,
        patience: int,
        looks_back: bool,
    ) -> None:
        super().__init__(game)
        self.question = question
        self.patience = patience
        self.crossroads: Crossroads | None = None
        self._verdicts = verdicts
        self._looks_back = looks_back

    def think(self) -> Iterator[int]:
        game, verdicts = self.game, self._verdicts
        budget = Budget(seconds=_FIRST_SECONDS * self.patience)
        if game.solvable and not game.count:  # the dealer's search is sure to win it again
            budget = Budget(positions=2 * game.variant.dealing.positions * self.patience)
        verdict = yield from verdicts.decide(game.state, budget)
        if verdict == "winnable":
            yield NEWS
            yield from verdicts.prepare_line(game.state)
        elif verdict == "unwinnable" and self._looks_back:
            yield NEWS
            probe = Budget(seconds=_SECONDS_A_PROBE * self.patience)
            self.crossroads = yield from verdicts.crossroads(game.states[: game.count + 1], probe)
        self.is_thinking = False
        yield NEWS
        if verdict != "unknown":
            yield from verdicts.rest()

    @property
    def plan(self) -> tuple[Move, ...]:
        return self._verdicts.line(self.game.state)

    @property
    def tells_something(self) -> bool:
        return self._verdicts.known(self.game.state) != "unknown"

    def view(self) -> CoachView:
        verdict, thinking = self._verdicts.known(self.game.state), self.is_thinking
        if verdict == "unknown" and thinking:
            return self._panel(say("coach.thinking"))
        chance = per_cent(CHANCE_OF[verdict]) if self.question == "chance" else None
        panel = self._panel(
            say(f"coach.{verdict}") if chance is None else say("coach.chance", chance=chance)
        )
        panel["chance"] = chance
        if self.question == "verdict":
            panel["verdict"] = verdict
            panel["note"] = say("coach.peeks") if self.game.rules.hides_cards else None
        elif chance is not None:
            panel["note"] = say("coach.all_in_sight")
        if verdict == "unwinnable" and self.crossroads:
            self._add_crossroads(panel, self.crossroads)
        elif verdict == "unwinnable":
            panel["detail"] = say("coach.looking_back") if thinking else None
            panel["canLookBack"] = not thinking
        elif verdict == "unknown":
            panel["canSearchLonger"] = self._verdicts.can_search_longer
            panel["detail"] = None if panel["canSearchLonger"] else say("coach.at_cap")
        return panel

    def _add_crossroads(self, panel: CoachView, crossroads: Crossroads) -> None:
        game, (winnable, lost) = self.game, crossroads
        panel["canSearchLonger"] = lost > 0 and winnable != lost - 1
        if lost == 0:
            panel["detail"] = say("coach.never") if game.deal else say("coach.never_position")
            return
        if winnable is None:
            panel["detail"] = say("coach.lost_by", lost=lost)
            return
        state, choices = game.states[winnable], panel["choices"]
        if winnable == lost - 1:
            panel["detail"] = say(
                "coach.lost_in_hindsight" if game.rules.hides_cards else "coach.lost_at", lost=lost
            )
            choices.append(shown_step(game.variant, state, [game.moves[winnable]], "coach.played"))
        elif winnable:
            panel["detail"] = say("coach.last_known", winnable=winnable, lost=lost)
        else:
            panel["detail"] = say("coach.deal_last_known", lost=lost)
        if better := first_step(game.rules, self._verdicts.line(state)):
            choices.append(shown_step(game.variant, state, better, "coach.better"))
        panel["canGoBack"] = True


class FairAnswer(Answer):
    question = "chance"

    def __init__(self, game: SavedGame, advice: Advice | None = None) -> None:
        """`advice` is the rest of a plan that the player is following."""
        super().__init__(game)
        self.advice = advice
        self.was_followed = False
        self.is_thinking = advice is None

    def think(self) -> Iterator[int]:
        if self.advice is None and not lacks_weights(self.game.variant):
            self.advice = yield from advise(self.game.variant, self.game.state)
            self.is_thinking = False
            yield NEWS

    @property
    def plan(self) -> tuple[Move, ...]:
        return self.advice.moves if self.advice else ()

    @property
    def tells_something(self) -> bool:
        return self.advice is not None

    def view(self) -> CoachView:
        game, advice = self.game, self.advice
        if advice is None:
            return self._panel(say("coach.thinking" if self.is_thinking else "coach.no_weights"))
        chance = per_cent(advice.chance)
        if advice.chance == CERTAIN and any(game.state.hidden):
            chance = 99  # only a win that has been played out is certain
        if not advice.moves:
            panel = self._panel(say("coach.no_way_on"))
        else:
            panel = self._panel(
                say("coach.advice") if chance is None else say("coach.chance", chance=chance)
            )
        panel["chance"] = chance
        stock = game.rules.sight(game.state).stock
        knows_stock = WASTE in game.rules.side_piles and min(stock, default=0) >= 0
        notes = [say("coach.knows_stock" if knows_stock else "coach.fair")]
        if game.solvable and chance not in (None, 0, 100):
            notes.append(say("coach.solvable_deal"))
        panel["note"] = together(notes)
        return panel

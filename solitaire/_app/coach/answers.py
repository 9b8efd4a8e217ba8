"""The coach's two answers about one position: the solver's verdict, and the fair advice."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress

from solitaire._app.cards_view import per_cent, shown_step
from solitaire._app.jobs import NEWS
from solitaire._app.protocol import CoachView, Question
from solitaire._coach.advice.coach import Coach, NoWeights
from solitaire._coach.advice.outlook import WON, Advice
from solitaire._coach.advice.verdicts import Budget, Crossroads, Verdicts
from solitaire._core.messages import Message, say, together
from solitaire._core.state import TAP, Move, State
from solitaire._core.work import Verdict
from solitaire._parts.playbook import CERTAIN
from solitaire._play.line import Line

_PER_CENT: dict[Verdict, int | None] = {"winnable": 100, "unwinnable": 0, "unknown": None}
_FIRST_SECONDS = 4.0
_SECONDS_A_PROBE = 1.0


class Answer(ABC):
    question: Question
    patience = 1  # its search's share of the usual time

    def __init__(self, line: Line, is_solvable: bool) -> None:
        self.line = line
        self.is_solvable = is_solvable  # by the dealer's word
        self.is_thinking = True

    @abstractmethod
    def think(self) -> Iterator[int]: ...

    @property
    @abstractmethod
    def plan(self) -> tuple[Move, ...]: ...

    @property
    @abstractmethod
    def tells_something(self) -> bool: ...

    @property
    @abstractmethod
    def is_followed(self) -> bool:
        """Say whether the last change to the table followed this answer."""

    @property
    def last_winnable(self) -> int | None:
        """The number of moves to go back to, in a game that is lost."""
        return None

    def note_move(self, move: Move) -> Advice | None:
        """Gives the advice that still holds after it."""
        return None

    @abstractmethod
    def view(self) -> CoachView: ...

    @property
    def _position(self) -> State:
        """Return the position from which this answer's plan is described."""
        return self.line.state

    def _panel(self, answer: Message) -> CoachView:
        variant, state, plan = self.line.variant, self._position, self.plan
        step = variant.judge.first_step(plan)
        has_reason = step and (self.question == "chance" or not variant.rules.hides_cards)
        return {
            "question": self.question,
            "verdict": None,
            "chance": None,
            "thinking": self.is_thinking,
            "answer": answer,
            "detail": variant.narrator.reason(state, plan, len(step)) if has_reason else None,
            "note": None,
            "next": shown_step(variant, state, step) if step else None,
            "choices": [],
            "canSearchLonger": False,
            "canLookBack": False,
            "canGoBack": False,
            "isLost": False,
        }


class VerdictAnswer(Answer):
    """The solver's verdict is also the fair answer where nothing is hidden."""

    def __init__(
        self,
        line: Line,
        is_solvable: bool,
        verdicts: Verdicts,
        question: Question,
        patience: int,
        looks_back: bool,
    ) -> None:
        super().__init__(line, is_solvable)
        self.question = question
        self.patience = patience
        self.crossroads: Crossroads | None = None
        self._verdicts = verdicts
        self._looks_back = looks_back

    def think(self) -> Iterator[int]:
        line, verdicts = self.line, self._verdicts
        budget = Budget(seconds=_FIRST_SECONDS * self.patience)
        if self.is_solvable and not line.count:  # the dealer's search is sure to win it again
            budget = Budget(positions=2 * line.variant.deal_search.positions * self.patience)
        verdict = yield from verdicts.decide(line.state, budget)
        if verdict == "winnable":
            yield NEWS
            yield from verdicts.prepare_line(line.state)
        elif verdict == "unwinnable" and self._looks_back:
            yield NEWS
            probe = Budget(seconds=_SECONDS_A_PROBE * self.patience)
            self.crossroads = yield from verdicts.crossroads(line.states[: line.count + 1], probe)
        self.is_thinking = False
        yield NEWS
        if verdict != "unknown":
            yield from verdicts.rest()

    @property
    def plan(self) -> tuple[Move, ...]:
        return self._verdicts.line(self.line.state)

    @property
    def tells_something(self) -> bool:
        return self._verdicts.known(self.line.state) != "unknown"

    @property
    def is_followed(self) -> bool:
        return self._verdicts.next_move(self.line.state) is not None

    @property
    def last_winnable(self) -> int | None:
        return self.crossroads.last_winnable if self.crossroads else None

    def view(self) -> CoachView:
        verdict, thinking = self._verdicts.known(self.line.state), self.is_thinking
        if verdict == "unknown" and thinking:
            return self._panel(say("coach.thinking"))
        chance = _PER_CENT[verdict] if self.question == "chance" else None
        panel = self._panel(
            say(f"coach.{verdict}") if chance is None else say("coach.chance", chance=chance)
        )
        panel["chance"] = chance
        if self.question == "verdict":
            panel["verdict"] = verdict
            panel["note"] = say("coach.peeks") if self.line.rules.hides_cards else None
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
        line, (winnable, lost) = self.line, crossroads
        panel["canSearchLonger"] = lost > 0 and winnable != lost - 1
        if lost == 0:
            panel["detail"] = say("coach.never") if line.deal else say("coach.never_position")
            return
        if winnable is None:
            panel["detail"] = say("coach.lost_by", lost=lost)
            return
        state, choices = line.states[winnable], panel["choices"]
        if winnable == lost - 1:
            panel["detail"] = say(
                "coach.lost_in_hindsight" if line.rules.hides_cards else "coach.lost_at", lost=lost
            )
            choices.append(shown_step(line.variant, state, [line.moves[winnable]], "coach.played"))
        elif winnable:
            panel["detail"] = say("coach.last_known", winnable=winnable, lost=lost)
        else:
            panel["detail"] = say("coach.deal_last_known", lost=lost)
        if better := line.variant.judge.first_step(self._verdicts.line(state)):
            choices.append(shown_step(line.variant, state, better, "coach.better"))
        panel["canGoBack"] = True


class FairAnswer(Answer):
    question = "chance"

    def __init__(
        self, line: Line, is_solvable: bool, coach: Coach, advice: Advice | None = None
    ) -> None:
        """`advice` is the rest of a plan that the player is following."""
        super().__init__(line, is_solvable)
        self._coach = coach
        self.advice = advice
        self._is_followed = False
        self.is_thinking = advice is None or advice.outlook != WON

    def think(self) -> Iterator[int]:
        """Keep to a plan that is being followed, but work out what to expect afresh."""
        sight, rest = self.line.sight, self.advice
        if not self.is_thinking:
            return
        if rest is None:
            advise = self._coach.advise_elsewhere if self.line.has_unknown else self._coach.advise
            with suppress(NoWeights):  # The panel says so, as it has no advice.
                self.advice = yield from advise(sight)
        else:
            is_lost = rest.outlook is not None and not rest.outlook.chance
            found = yield from self._coach.outlook(sight, "unwinnable" if is_lost else None)
            self.advice = rest._replace(outlook=found)
        self.is_thinking = False
        yield NEWS

    @property
    def _position(self) -> State:
        state: State = self.line.sight.state
        return state

    @property
    def plan(self) -> tuple[Move, ...]:
        return self.advice.moves if self.advice else ()

    @property
    def tells_something(self) -> bool:
        return self.advice is not None

    @property
    def is_followed(self) -> bool:
        return self._is_followed

    def note_move(self, move: Move) -> Advice | None:
        advice, self.advice = self.advice, None
        self._is_followed = advice is not None and advice.moves[:1] == (move,)
        if advice and self._is_followed and advice.moves[1:]:
            self.advice = advice._replace(moves=advice.moves[1:])
        return self.advice

    def view(self) -> CoachView:
        line, advice = self.line, self.advice
        if advice is None or self.is_thinking:
            return self._panel(say("coach.thinking" if self.is_thinking else "coach.no_weights"))
        stakes, (moves, found, looks_first) = line.variant.stakes, advice
        chance = per_cent(found.chance) if found else None
        if chance is None:
            standing = say("coach.advice" if moves else "coach.no_way_on")
        else:
            standing = say("coach.chance", chance=chance) if chance else say("coach.lost")
        notes = [say("coach.fair")]
        if self.is_solvable and chance not in (None, 0, 100):
            notes.append(say("coach.solvable_deal"))
        if found and stakes.is_score:
            panel = self._panel(say("coach.expected", score=stakes.level(found.worth)))
            notes = [standing, say("coach.for_score")] if moves and not chance else [standing]
        else:
            panel = self._panel(standing)
        if found and not moves and (chance or stakes.is_score):
            panel["detail"] = say("coach.no_more_score" if stakes.is_score else "coach.no_way_on")
        if looks_first and moves[:1] == (TAP,) and found and found.chance < CERTAIN - 1:
            panel["detail"] = say("reason.look_first")
        return panel | {"chance": chance, "note": together(notes), "isLost": chance == 0}

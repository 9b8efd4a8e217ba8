"""The coach's panel: what has been asked about the table, and for how long the answer stays."""

from contextlib import suppress
from typing import Any

from solitaire._app.coach.answers import Answer, FairAnswer, VerdictAnswer
from solitaire._app.coach.goal_answer import GoalAnswer
from solitaire._app.jobs import Jobs
from solitaire._app.protocol import Question
from solitaire._coach.advice.coach import Coach
from solitaire._coach.advice.goals import WIN, Challenge
from solitaire._coach.advice.outlook import Advice
from solitaire._coach.advice.verdicts import Verdicts
from solitaire._core.errors import MoveError
from solitaire._core.state import Move, Sight, State
from solitaire._notation.moves import replay
from solitaire._play.line import Line

_LONGER = 3  # each "search longer" multiplies the time by this


class CoachPanel:
    def __init__(self, line: Line, coach: Coach, jobs: Jobs) -> None:
        self._coach = coach
        self.line = line
        self.verdicts = Verdicts(line.variant)
        self.answer: Answer | None = None
        self.goal = WIN
        self.is_dismissed = False  # for this game, even if the setting keeps it showing
        self._jobs = jobs
        self._advised: dict[Sight[Any], Advice] = {}  # along the last plan
        self._is_solvable = False
        self._dealers_win = ""

    def trust_the_dealer(self, win: str) -> None:
        """The deal was confirmed as solvable, by these moves if they are still kept."""
        self._is_solvable, self._dealers_win = True, win

    def keep_to(self, win: str) -> None:
        """Offer the steps that were shown before, since a new search would find others."""
        if not self.line.rules.has_unknown(start := self.line.states[0]):
            self.verdicts.keep_to(start, self._replayed(win))

    @property
    def shown_win(self) -> str | None:
        """The moves played and then the answer's, written down, if they are known to win."""
        line, answer = self.line, self.answer
        if answer is None or answer.is_thinking or line.has_unknown:
            return None
        states = line.rules.played(line.state, answer.plan)
        if states is None or not line.rules.is_won(states[-1]):
            return None
        moves = [*line.moves[: line.count], *answer.plan]
        write = line.variant.notation.write_move
        return " ".join(map(write, line.states[: line.count] + states, moves))

    @property
    def next_step(self) -> tuple[Move, ...]:
        return self.line.variant.judge.first_step(self.answer.plan) if self.answer else ()

    def ask(self, question: Question, longer: bool = False, looks_back: bool = True) -> None:
        line, solvable = self.line, self._is_solvable
        self.is_dismissed = False
        if (question == "chance" and line.rules.hides_cards) or line.has_unknown:
            self.answer = FairAnswer(line, solvable, self._coach, self._advised.get(line.sight))
        elif self.goal != WIN:
            earlier = self.answer.found if isinstance(self.answer, GoalAnswer) else None
            self.answer = GoalAnswer(line, self.goal, earlier)
        else:
            self._recall_the_dealers_win()
            patience = self.answer.patience * _LONGER if longer and self.answer else 1
            self.answer = VerdictAnswer(
                line, solvable, self.verdicts, question, patience, looks_back
            )
        self._jobs.start("table", self.answer.think())

    def aim_for(self, goal: Challenge) -> None:
        self.goal, self.answer = goal, None
        self.ask("verdict")

    def think_unseen(self) -> None:
        """Find the verdict without showing it."""
        unseen = VerdictAnswer(self.line, self._is_solvable, self.verdicts, "verdict", 1, False)
        self._jobs.start("table", unseen.think())

    def close(self) -> None:
        self.answer = None
        self._jobs.cancel("table")
        if self.verdicts.holds_search:  # any job costs the page another request
            self._jobs.start("table", self.verdicts.rest())

    def note_move(self, before: State, move: Move, after: State) -> None:
        self.verdicts.note_move(before, after)
        if self.answer and (rest := self.answer.note_move(move)):
            self._advised[self.line.sight] = rest

    def table_changed(self, always: Question | None) -> None:
        """An old answer goes at once. The panel stays while the player follows it."""
        if self.answer and self.answer.is_followed:
            question: Question | None = self.answer.question
        else:
            question = None if self.is_dismissed else always
        if question and not self.line.is_won:
            self.ask(question, looks_back=False)
        else:
            self.close()

    def _recall_the_dealers_win(self) -> None:
        start = self.line.states[0]
        is_wanted = self._dealers_win and self.verdicts.known(start) == "unknown"
        if is_wanted and (moves := self._replayed(self._dealers_win)):
            self.verdicts.note_win(start, moves)

    def _replayed(self, win: str) -> list[Move]:
        """A win comes from storage, so it is trusted only if it replays."""
        variant, start = self.line.variant, self.line.states[0]
        with suppress(MoveError):
            moves = [move for move, _ in replay(variant, start, win.split())]
            if variant.rules.wins(start, moves):
                return moves
        return []

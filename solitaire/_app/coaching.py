"""The coach's panel: what has been asked about the table, and for how long the answer stays."""

from contextlib import suppress

from solitaire._app.answers import Answer, FairAnswer, VerdictAnswer
from solitaire._app.jobs import Jobs
from solitaire._app.protocol import Question
from solitaire._coach.advising import first_step
from solitaire._coach.verdicts import Verdicts
from solitaire._core.advice import Advice
from solitaire._core.errors import MoveError
from solitaire._core.state import Move, State
from solitaire._notation.moves import replay
from solitaire._saves.game import SavedGame

_LONGER = 3  # each "search longer" multiplies the time by this


class Coaching:
    def __init__(self, game: SavedGame, jobs: Jobs) -> None:
        self.game = game
        self.verdicts = Verdicts(game.variant)
        self.answer: Answer | None = None
        self.is_dismissed = False  # for this game, even if the setting keeps it showing
        self._jobs = jobs
        self._advised: dict[State, Advice] = {}  # along the last plan

    @property
    def next_step(self) -> tuple[Move, ...]:
        return first_step(self.game.rules, self.answer.plan) if self.answer else ()

    def ask(self, question: Question, longer: bool = False, looks_back: bool = True) -> None:
        game, last = self.game, self.answer
        self.is_dismissed = False
        if (question == "chance" and game.rules.hides_cards) or game.state.has_unknown:
            self.answer = FairAnswer(game, self._advised.get(game.state.unscored()))
        else:
            self._recall_the_dealers_win()
            patience = last.patience * _LONGER if longer and isinstance(last, VerdictAnswer) else 1
            self.answer = VerdictAnswer(game, self.verdicts, question, patience, looks_back)
        self._jobs.start("table", self.answer.think())

    def think_unseen(self) -> None:
        """Find the verdict without showing it."""
        self._jobs.start(
            "table", VerdictAnswer(self.game, self.verdicts, "verdict", 1, False).think()
        )

    def close(self) -> None:
        self.answer = None
        self._jobs.cancel("table")
        if self.verdicts.holds_search:  # any job costs the page another request
            self._jobs.start("table", self.verdicts.rest())

    def note_move(self, before: State, move: Move, after: State) -> None:
        self.verdicts.note_move(before, after)
        answer = self.answer
        if isinstance(answer, FairAnswer):
            advice, answer.advice = answer.advice, None
            answer.was_followed = bool(advice and advice.moves[:1] == (move,))
            if advice and answer.was_followed and advice.moves[1:]:
                answer.advice = advice._replace(moves=advice.moves[1:])
                self._advised[after.unscored()] = answer.advice

    def table_changed(self, always: Question | None) -> None:
        """An old answer goes at once. The panel stays while the player follows it."""
        answer = self.answer
        if isinstance(answer, FairAnswer):
            follows = answer.was_followed
        else:
            follows = self.verdicts.next_move(self.game.state) is not None
        question = answer.question if answer and follows else None if self.is_dismissed else always
        if question and not self.game.is_won:
            self.ask(question, looks_back=False)
        else:
            self.close()

    def go_back(self) -> bool:
        """Undo to the last position known to be winnable."""
        crossroads = self.answer.crossroads if isinstance(self.answer, VerdictAnswer) else None
        if crossroads is None or crossroads.last_winnable is None:
            return False
        self.game.count = crossroads.last_winnable
        return True

    def _recall_the_dealers_win(self) -> None:
        game = self.game
        if game.known_win and self.verdicts.known(game.states[0]) == "unknown":
            with suppress(MoveError):  # it comes from storage, so it is trusted only if it replays
                played = list(replay(game.rules, game.states[0], game.known_win.split()))
                if played and game.rules.is_won(played[-1][1]):
                    self.verdicts.note_win(game.states[0], [move for move, _ in played])

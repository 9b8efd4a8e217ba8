"""What the states share in which the player is at the cards."""

from solitaire._app.app import App
from solitaire._app.cards_view import demonstration, destinations, marked
from solitaire._app.coach.dead_ends import DeadEndWatch
from solitaire._app.coach.panel import CoachPanel
from solitaire._app.coach.steps import steps_view
from solitaire._app.play.try_at_task import TryAtTask
from solitaire._app.protocol import (
    CardsMode,
    Frame,
    Outcome,
    Question,
    TaskView,
    View,
    WinView,
    telling,
)
from solitaire._app.table import Table
from solitaire._coach.advice.hinting import CoachAsAdviser
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.practice.tasks import Task
from solitaire._core.errors import MoveError
from solitaire._core.messages import Message, say, together
from solitaire._core.state import TAP, Move
from solitaire._play.line import Line


def line_for(task: Task) -> Line:
    """Set a task on a board of its own, whose unknown cards stay unknown."""
    return Line(task.variant, task.sight.state, knows_board=True)


class WithCards(Table):
    """Any state in which cards can be moved. It may have a task, which each move then answers."""

    is_from_elsewhere = False  # If so, the player wants the solver's moves, to make them there.
    is_only_a_task = False  # If so, there is no game to play on with once the task is solved.

    def __init__(self, app: App, line: Line, task: Task | None = None) -> None:
        super().__init__(app, line)
        self.ms = 0
        self.coach = app.coach_of(line.variant)
        self.try_at_task = TryAtTask(line, task, app.jobs) if task else None
        self.hinter = Hinter(line.variant.judge)
        self.hinted_at: str | None = None
        self.hinted_moves: set[Move] = set()  # Hint has shown these there.
        self.panel = CoachPanel(line, self.coach, app.jobs)
        self.watch = DeadEndWatch(line, app.jobs)
        self.is_assisted = False
        self._offers_finish = False  # as far as a screen reader has been told

    # What it shows

    @property
    def clock_runs(self) -> bool:
        return bool(self.line.words) and not self.line.is_won

    @property
    def can_finish(self) -> bool:
        return not (self.is_only_a_task or self.unsolved_task) and bool(self.line.finishing_line)

    @property
    def unsolved_task(self) -> TryAtTask | None:
        return self.try_at_task if self.try_at_task and self.try_at_task.is_unsolved else None

    @property
    def next_deal(self) -> int | None:
        """The number that "Next deal" deals, or None for a random one."""
        return None

    def view(self) -> View:
        return super().view() | {
            "state": "won" if self.line.is_won else "playing",
            "clockRuns": self.clock_runs,
            "ms": self.ms,
        }

    def cards_mode(self) -> CardsMode:
        line, answer, goal = self.line, self.panel.answer, self.panel.goal
        return {
            "moves": destinations(self.variant, line.state),
            "canUndo": line.count > 0,
            "canRedo": line.can_redo,
            "canFinish": self.can_finish,
            "isStuck": self.watch.is_stuck,
            "assisted": self.is_assisted,
            "coach": answer.view() if answer else None,
            "steps": steps_view(line, answer.plan, goal)
            if answer and self.is_from_elsewhere
            else None,
            "win": self.win_view() if line.is_won else None,
        }

    def win_view(self) -> WinView:
        waits = self.waiting_game() is not None
        return {
            "streak": None,
            "isBeforeLoss": False,
            "nextDeal": self.next_deal,
            "gameWaits": waits,
        }

    def task_view(self) -> TaskView | None:
        return self.try_at_task.view() if self.try_at_task else None

    def demonstration(self) -> list[Frame]:
        if self.try_at_task is None:
            return []
        task = self.try_at_task.task
        return demonstration(self.variant, task.sight.state, task.reason, "task.trap")

    # Moves

    def restart(self) -> Outcome:
        self.line.seek(0)
        self.cards_moved()
        return {}

    def play(self, move: Move, automatic: bool = False) -> list[Message]:
        """Plays one move of a command, which must then call `announce`."""
        line = self.line
        before, sight = line.state, line.sight
        is_legal = self.is_only_a_task and move != TAP and not line.rules.refusal(before, move)
        if is_legal and before.lead(move) < 0:
            raise MoveError(say("puzzle.ends_here"))
        line.play(move, automatic)
        self.panel.note_move(before, move, line.state)
        self.watch.note_move(sight, line.sight)
        return self.variant.narrator.report(before, move, line.state)

    def undo(self) -> Outcome:
        line, last = self.line, self.line.count
        if not last:
            raise MoveError(say("refusal.nothing_to_undo"))
        line.undo()
        states, moves = line.states[line.count : last + 1], line.moves[line.count : last]
        return self.announce(self.variant.narrator.report_undoing(states, moves))

    def announce(self, sentences: list[Message]) -> Outcome:
        self.cards_moved()
        offers_finish = self.can_finish
        if self.line.is_won:
            sentences = [*sentences, *self._figures(), say("win.title")]
        else:
            if offers_finish and not self._offers_finish:
                sentences = [*sentences, say("move.can_finish")]
            self._offers_finish = offers_finish
        return telling(together(sentences), "quiet")

    def _figures(self) -> list[Message]:
        minutes, seconds = divmod(self.ms // 1000, 60)
        score = self.variant.rules.score(self.line.state)
        figures = [say("win.figures", minutes=minutes, seconds=seconds, moves=self.line.count)]
        return figures if score is None else [*figures, say("win.score", score=score)]

    def cards_moved(self) -> None:
        """This is called after any change to the line. A state saves its moves here."""
        self.refresh_coach()
        if self.try_at_task:
            self.try_at_task.cards_moved()

    # Hint

    def hint(self) -> Outcome:
        line, variant = self.line, self.variant
        if trying := self.unsolved_task:
            return self._hint_in_a_task(trying)
        if self.is_only_a_task:
            return telling(say("puzzle.solved"))
        if line.is_won:
            return telling(say("win.title"))
        if line.has_unknown:  # Hint looks through the stock, and the coach can do without
            self.panel.ask("chance")
            return {}
        if self.watch.is_stuck:
            return telling(say(variant.judge.nothing_helps))
        sight = line.sight
        if self.hinted_at == self.at:
            plan = self.hinter.next_choice(sight.state)
        else:
            previous = line.sight_after(line.count - 1).state if line.count else None
            plan = self.hinter.plan(sight.state, previous, CoachAsAdviser(self.coach, sight))
        if plan.moves:
            return self.hint_at(plan.moves[0])
        return telling(say(variant.judge.nothing_helps if plan.exhaustive else "hint.none_found"))

    def _hint_in_a_task(self, trying: TryAtTask) -> Outcome:
        """A light hint might be the trap. So the first nudges, and the next gives the solution."""
        if trying.task.nudge and not trying.nudge:
            trying.nudge = trying.task.nudge
            return telling(trying.nudge, "quiet")
        self.mark_assisted()
        if not trying.rest_of_solution:
            self.line.seek(trying.first)
            self.cards_moved()
        return self.hint_at(trying.rest_of_solution[0])

    def hint_at(self, move: Move) -> Outcome:
        self.hinted_moves = {move, *(self.hinted_moves if self.hinted_at == self.at else ())}
        self.hinted_at, variant, state = self.at, self.variant, self.line.state
        text = together([say("hint.label"), variant.narrator.instruction(state, [move])])
        return telling(text) | {"mark": marked(variant, state, move)}

    # The coach

    def standing_question(self) -> Question | None:
        """What the coach answers unasked."""
        settings = self.app.settings
        if self.is_from_elsewhere:
            return "verdict"
        if self.is_only_a_task or not settings["coachAlways"]:
            return None
        return "chance" if settings["coachShows"] == "chance" else "verdict"

    def refresh_coach(self) -> None:
        if self.line.awaited:
            self.panel.close()
        else:
            self.panel.table_changed(self.standing_question())
        self.watch.table_changed()

    def mark_assisted(self) -> None:
        self.is_assisted = True

    # What happens to it

    def begin(self) -> None:
        self.refresh_coach()
        self.app.look_ahead()

    def end(self) -> None:
        super().end()
        self.app.jobs.add_chore(self.panel.verdicts.rest())

    def note_time(self, at: str | None, ms: int) -> None:
        if at == self.at and self.clock_runs:
            self.ms = max(self.ms, ms)

    def after_command(self) -> None:
        """A game is assisted from the moment that the coach shows a verdict, a chance or a move."""
        if self.panel.answer and self.panel.answer.tells_something:
            self.mark_assisted()

    def coach_setting_changed(self) -> None:
        self.panel.close()
        self.panel.is_dismissed = False
        self.refresh_coach()

"""The two states of a game from elsewhere, whose cards may be unknown."""

from solitaire._app.app import App
from solitaire._app.deals.dealing import come_to, game_at, switch_to
from solitaire._app.play.with_cards import InPlay, WithCards
from solitaire._app.protocol import Mode, Outcome, telling
from solitaire._core.cards import NAMES, Card
from solitaire._core.messages import say
from solitaire._core.state import State
from solitaire._notation.links import board_link
from solitaire._parts.game import Game, Variant
from solitaire._play.entered import EnteredLine
from solitaire._play.line import Attempt
from solitaire._saves.entries import SavedEntry


class FromElsewhere(InPlay):
    line: EnteredLine

    def __init__(self, app: App, line: EnteredLine, ms: int) -> None:
        super().__init__(app, line, ms)
        self.came_from = line

    @property
    def link(self) -> str:
        return board_link(self.variant, self.line.board)

    @property
    def answers(self) -> list[str]:
        return [NAMES[card] for card in self.line.answers.values()]

    def keep_time(self) -> None:
        self.app.last_entered = self.line, self.ms

    def before_new_game(self) -> None:
        if not self.line.is_won:
            self.app.store.notices.append(say("entry.kept"))

    def restart(self) -> Outcome:
        self.line.undo()  # which drops the moves that wait for a changed answer
        self.line.seek(0)
        return self.carry_on()

    def carry_on(self) -> Outcome:
        """In whichever of the two states the line now calls for."""
        return _show(self.app, self.line, self.ms)


class Entered(FromElsewhere, WithCards):
    is_from_elsewhere = True

    def mode(self) -> Mode:
        return {"name": "entered", **self.cards_mode(), "answers": self.answers}

    def cards_moved(self) -> None:
        if self.line.awaited:
            self.carry_on()
        else:
            _keep(self.app, self.line)
            super().cards_moved()


class AwaitingCard(FromElsewhere):
    """An unknown card has turned up, and nothing moves until it is named."""

    refusal = "entry.answer_first"

    def mode(self) -> Mode:
        line = self.line
        before = line.previous or line.state
        return {
            "name": "awaiting",
            "question": self.variant.narrator.question(before, line.state, *line.awaited[0]),
            "pile": line.awaited[0][0],
            "unseen": [NAMES[card] for card in line.unseen],
            "answers": self.answers,
        }

    def answer(self, card: Card) -> Outcome:
        waiting = self.line.whole_attempt.played
        self.line.answer(card)
        return self.carry_on() | _if_moves_dropped(self.line, waiting)

    def undo(self) -> Outcome:
        self.line.undo()
        return self.carry_on()


def _if_moves_dropped(line: EnteredLine, played: int) -> Outcome:
    kept = line.whole_attempt.played
    return telling(say("entry.moves_dropped", number=kept + 1)) if kept < played else {}


def _keep(app: App, line: EnteredLine) -> None:
    app.entries.keep([SavedEntry.of(line, app.history.now)])


def _show(app: App, line: EnteredLine, ms: int) -> Outcome:
    _keep(app, line)
    app.enter(AwaitingCard(app, line, ms) if line.awaited else Entered(app, line, ms))
    return {}


def open_entered(app: App, variant: Variant, board: State) -> Outcome:
    """The game that is kept of this board, or else the latest, if this board only mends it."""
    if saved := app.entries.find(variant, board):
        app.table.keep_time()
        line, ms = app.last_entered or (None, 0)
        if line is None or SavedEntry.of(line, saved.played_at) != saved:
            line, ms = saved.opened(), 0
        return _show(app, line, ms)
    for latest in [each for each in app.entries.all() if each.variant is variant][:1]:
        if line := latest.opened().mended(board):
            dropped = _if_moves_dropped(line, latest.played)
            if not dropped:  # or else it stays in the history, with all its moves
                app.entries.drop(latest)
            return _show(app, line, 0) | dropped
    return _show(app, EnteredLine(variant, board, {}, Attempt()), 0)


def return_to(app: App, left: Game | EnteredLine) -> Outcome:
    if isinstance(left, EnteredLine):
        return open_entered(app, left.variant, left.board)
    return switch_to(app, left)


def open_board(app: App, variant: Variant, board: State) -> Outcome:
    """With unknown cards the page goes to its link, so that a reload comes back to it."""
    if variant.rules.has_unknown(board):
        return {"link": board_link(variant, board)}
    return come_to(app, game_at(app, variant, board))

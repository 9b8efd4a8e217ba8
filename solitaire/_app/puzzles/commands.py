"""The commands that set a puzzle."""

from binascii import a2b_base64

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.play.preparing import Preparing
from solitaire._app.protocol import FileRequest, Outcome, Plain
from solitaire._app.puzzles.puzzling import Puzzling, from_the_set, opened
from solitaire._app.table import Table
from solitaire._coach.practice.course import taught_as
from solitaire._games import variant_at
from solitaire._saves.coaching import Puzzle


def first_puzzle(app: App, table: Table, _: Plain) -> Outcome:
    return _set(app, table, skipped=None)


def next_puzzle(app: App, table: Puzzling, _: Plain) -> Outcome:
    return _set(app, table, skipped=table.puzzle)


def _set(app: App, table: Table, skipped: Puzzle | None) -> Outcome:
    """A stored puzzle that is due comes first."""
    due = app.notebook.puzzles.due(table.variant.game, str(app.history.today))
    if puzzle := next((each for each in due if not (skipped and each.is_same(skipped))), None):
        app.enter(Preparing(app, puzzle.variant, opened(app, puzzle)))
    else:
        variant = taught_as(table.variant)
        app.enter(Preparing(app, variant, from_the_set(app, variant)))
    return {}


def take_positions(app: App, _: Table, request: FileRequest) -> Outcome:
    data = None if request["base64"] is None else a2b_base64(request["base64"])
    app.shelf.take(variant_at(request["variant"]), data)
    app.jobs.wake()
    return {}


COMMANDS = {
    "puzzle": needs(Table, first_puzzle, "slow"),
    "puzzle-next": needs(Puzzling, next_puzzle, "slow"),
    "positions": needs(Table, take_positions, "slow"),
}

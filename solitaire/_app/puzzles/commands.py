"""The commands that set a puzzle."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.progress.view import Standing
from solitaire._app.protocol import Outcome, Plain, PuzzleRequest
from solitaire._app.puzzles.puzzling import FindingPuzzle, Puzzling
from solitaire._app.table import Table
from solitaire._games import variant_at
from solitaire._parts.game import Variant
from solitaire._saves.coaching import Puzzle
from solitaire._saves.game import deal_key


def _first_due(app: App, variant: Variant, theme: str, skipped: Puzzle | None) -> Puzzle | None:
    due = [
        puzzle
        for puzzle in app.notebook.puzzles.puzzles
        if puzzle.due <= str(app.history.today)
        and puzzle.variant.game is variant.game
        and theme in ("", puzzle.theme)
        and not (skipped and puzzle.is_same(skipped))
    ]
    return min(due, key=lambda puzzle: puzzle.due, default=None)


def first_puzzle(app: App, table: Table, request: PuzzleRequest) -> Outcome:
    variant = variant_at(request["variant"]) if "variant" in request else table.variant
    return _set(app, variant, request.get("theme", ""), skipped=None)


def next_puzzle(app: App, table: Puzzling, _: Plain) -> Outcome:
    return _set(app, table.variant, table.theme, skipped=table.puzzle)


def _set(app: App, variant: Variant, chosen: str, skipped: Puzzle | None) -> Outcome:
    """A stored puzzle that is due comes first. A fresh one has the chosen theme, or the weakest."""
    puzzle = _first_due(app, variant, chosen, skipped)
    source = deal_key(puzzle.variant, puzzle.deal) if puzzle else ""
    if app.history.has(source) and (game := app.history.find(source)) and not game.win:
        app.history.save(game.with_assistance())
    weakest = next((habit.theme for habit in Standing(app, variant).habits), "")
    app.enter(
        FindingPuzzle(
            app, puzzle.variant if puzzle else variant, puzzle, chosen or weakest, bool(chosen)
        )
    )
    return {}


COMMANDS = {
    "puzzle": needs(Table, first_puzzle, "slow"),
    "puzzle-next": needs(Puzzling, next_puzzle, "slow"),
}

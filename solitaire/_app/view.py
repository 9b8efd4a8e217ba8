"""Everything that the page shows."""

from solitaire._app.app import App
from solitaire._app.protocol import LessonView, View
from solitaire._app.table_view import counters, destinations, piles
from solitaire._app.tables import Dealing, InLesson, WithCards
from solitaire._core.game import Variant
from solitaire._core.messages import say
from solitaire._core.state import State
from solitaire._saves.settings import Settings
from solitaire._saves.shelf import left_key


def still_view(variant: Variant, state: State, settings: Settings) -> View:
    """A position with no game behind it. The page shows a bare one while Python loads."""
    return {
        "mode": "empty",
        "state": "loading",
        "game": variant.game.name,
        "variant": variant.key,
        "at": None,
        "piles": piles(variant, state),
        "moves": {},
        "counters": counters(variant, state),
        "moveCount": 0,
        "ms": 0,
        "clockRuns": False,
        "best": None,
        "settings": settings,
        "deal": None,
        "solvable": False,
        "band": None,
        "daily": None,
        "assisted": False,
        "canUndo": False,
        "canRedo": False,
        "canFinish": False,
        "hasLeftGame": False,
        "dealing": None,
        "coach": None,
        "lesson": None,
    }


def view(app: App) -> View:
    table, variant = app.table, app.table.variant
    state = table.game.state if isinstance(table, WithCards) else variant.rules.bare_table()
    shown = still_view(variant, state, app.shelf.settings)
    shown |= {"mode": table.mode, "best": app.shelf.record(variant).best_ms}
    if isinstance(table, Dealing):
        shown["state"] = "dealing"
        shown["dealing"] = {"share": table.share_of_wait, "daily": table.daily is not None}
    elif isinstance(table, WithCards):
        game = table.game
        shown |= {
            "state": "won" if game.is_won else "playing",
            "at": game.at,
            "moves": destinations(variant, state),
            "moveCount": game.count,
            "ms": game.milliseconds,
            "clockRuns": game.clock_runs,
            "deal": game.deal,
            "solvable": game.solvable,
            "band": game.band,
            "daily": game.daily,
            "assisted": game.assisted,
            "canUndo": game.count > 0,
            "canRedo": game.can_redo,
            "canFinish": bool(variant.judge.finishing_line(state)),
            "hasLeftGame": left_key(variant.game.name) in app.shelf.texts,
            "coach": table.coaching.view(),
            "lesson": _lesson_view(table) if isinstance(table, InLesson) else None,
        }
    return shown


def _lesson_view(table: InLesson) -> LessonView:
    game, tutor = table.game, table.tutor
    return {
        "title": say(tutor.lesson.title),
        "comment": tutor.comment(game.state, game.count, table.coaching.verdict),
        "canStep": tutor.next_move(game.state) is not None,
        "routes": [
            {
                "name": say(route.name),
                "outcome": say(route.outcome) if index in tutor.finished else None,
            }
            for index, route in enumerate(tutor.lesson.routes)
        ],
    }

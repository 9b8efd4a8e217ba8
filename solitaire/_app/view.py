"""Everything that the page shows."""

from solitaire._app.app import App
from solitaire._app.choosing import next_number, waiting_game, way_back
from solitaire._app.entry_view import entered_view
from solitaire._app.protocol import LessonView, View, WinView
from solitaire._app.review_view import review_view
from solitaire._app.table_view import counters, destinations, piles, total_counter
from solitaire._app.tables import (
    AwaitingCard,
    Dealing,
    Entered,
    InLesson,
    Playing,
    Practising,
    Reviewing,
    WithCards,
)
from solitaire._coach.fair import lacks_weights
from solitaire._core.game import Variant
from solitaire._core.messages import say
from solitaire._core.state import State
from solitaire._notation.links import board_link, daily_link, origin_link
from solitaire._saves.settings import Settings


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
        "link": None,
        "isPractice": False,
        "isBestTime": False,
        "dailyStreak": None,
        "wayBack": None,
        "hasEarlierAttempt": False,
        "dealing": None,
        "coach": None,
        "lesson": None,
        "review": None,
        "win": None,
        "entered": None,
        "look": variant.layout.look,
        "isNewcomer": False,
        "isStuck": False,
        "wantsWeights": False,
    }


def view(app: App) -> View:
    table, variant = app.table, app.table.variant
    state = (
        table.game.state
        if isinstance(table, WithCards | AwaitingCard)
        else variant.rules.bare_table()
    )
    if isinstance(table, Reviewing):
        state = table.copy.state
    shown = still_view(variant, state, app.settings)
    shown |= {"mode": table.mode, "best": app.history.best_time(variant)}
    shown["wantsWeights"] = lacks_weights(variant) and not app.weights_failed
    if isinstance(table, Reviewing):
        copy = table.copy
        shown |= {
            "state": "playing",
            "at": copy.at,
            "deal": copy.deal,
            "moveCount": copy.count,
            "wayBack": "own",
        }
        shown["review"] = review_view(table, app.weights_failed)
    elif isinstance(table, AwaitingCard):
        shown |= {
            "state": "playing",
            "at": table.game.at,
            "moveCount": table.game.count,
            "ms": table.game.milliseconds,
            "canUndo": True,
            "wayBack": "own",
        }
    elif isinstance(table, Dealing):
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
            "canFinish": bool(game.finishing_line),
            "wayBack": way_back(app, table),
            "coach": table.coaching.answer.view() if table.coaching.answer else None,
            "win": _win_view(app, table) if game.is_won else None,
            "isStuck": table.watch.is_stuck,
            "isPractice": isinstance(table, Practising),
            "lesson": _lesson_view(table) if isinstance(table, InLesson) else None,
        }
    if isinstance(table, Playing):
        game, win = table.game, table.game.win
        shown |= {
            # An untouched game is not kept once it is left, so its link must carry its date.
            "link": daily_link(variant.game.name, game.daily)
            if game.daily
            else origin_link(variant, game.origin),
            "isPractice": game.is_practice,
            "isNewcomer": app.history.is_blank,
            "isBestTime": bool(win and win.manner == "unaided" and win.ms == shown["best"]),
            "hasEarlierAttempt": game.earlier is not None,
        }
        if game.deal and (total := app.history.running_total(variant)) is not None:
            shown["counters"].append(total_counter(total))
        if game.daily and (game.is_won or not game.words):
            shown["dailyStreak"] = app.history.calendar(variant.game).streak(str(app.history.today))
    elif isinstance(table, InLesson):
        shown["link"] = table.tutor.link
    elif isinstance(table, Entered | AwaitingCard):
        shown |= {
            "link": board_link(variant, table.game.board),
            "entered": entered_view(table.game),
        }
    return shown


def _win_view(app: App, table: WithCards) -> WinView:
    game = table.game
    counts = game.win and game.counts and not (game.is_practice or game.assisted)
    return {
        "streak": app.history.totals(table.variant).streaks.tail if counts else None,
        "nextDeal": next_number(game),
        "gameWaits": waiting_game(app, table) is not None,
    }


def _lesson_view(table: InLesson) -> LessonView:
    game, tutor = table.game, table.tutor
    return {
        "title": say(tutor.lesson.title),
        "comment": tutor.comment(game.state, game.count, table.coaching.verdicts.known(game.state)),
        "canStep": tutor.next_move(game.state) is not None,
        "isOver": tutor.is_over(game.state),
        "nextLesson": tutor.next_link,
        "routes": [
            {
                "name": say(route.name),
                "outcome": say(route.outcome) if index in tutor.finished else None,
            }
            for index, route in enumerate(tutor.lesson.routes)
        ],
    }

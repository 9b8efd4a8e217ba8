"""Everything that the page shows."""

from solitaire._bridge.desk import Desk
from solitaire._bridge.table_view import Json, bare_table, destinations, piles
from solitaire._games.rules import Rules
from solitaire._games.state import State
from solitaire._lessons import Lesson
from solitaire._storage.shelf import left_key


def _counters(rules: Rules, state: State, moves: int) -> Json:
    return {
        "score": rules.score(state),
        "charges": state.charges if rules.full_charges else None,
        "fullCharges": rules.full_charges,
        "moveCount": moves,
    }


def bare_view(rules: Rules, state_name: str) -> Json:
    """A table without cards. The page shows one while Python loads or looks for a deal."""
    state = bare_table(rules)
    return {
        "game": rules.name,
        "option": rules.option,
        "state": state_name,
        "piles": piles(rules, state),
        "moves": {},
        "ms": 0,
        "best": None,
        **_counters(rules, state, 0),
    }


def view(desk: Desk) -> Json:
    dealing = desk.dealing
    rules = dealing.rules or desk.game.rules
    shared = {"settings": desk.shelf.settings, "best": desk.shelf.record(rules).best_ms}
    if dealing.rules:
        waiting = {"share": dealing.share_of_wait, "daily": dealing.daily is not None}
        return bare_view(rules, "dealing") | shared | {"dealing": waiting}
    game = desk.game
    state = game.state
    return {
        "game": rules.name,
        "option": rules.option,
        "state": "won" if state.won else "playing",
        "at": game.at,
        "deal": game.deal,
        "solvable": game.solvable,
        "band": game.band,
        "daily": game.daily,
        "assisted": game.assisted,
        "piles": piles(rules, state),
        "moves": destinations(rules, state),
        "ms": game.milliseconds,
        "clockRuns": game.clock_runs,
        "canUndo": game.count > 0,
        "canRedo": game.can_redo,
        "canFinish": bool(rules.finishing_line(state)),
        "hasLeftGame": left_key(rules.name) in desk.shelf.texts,
        "coach": desk.coaching.view(),
        "lesson": desk.lesson and _lesson_view(desk, desk.lesson),
        **_counters(rules, state, game.count),
        **shared,
    }


def _lesson_view(desk: Desk, lesson: Lesson) -> Json:
    game = desk.game
    comment = lesson.comment(game.state, game.count, desk.coaching.verdict)
    return {
        "title": lesson.data["title"],
        "comment": comment,
        "canStep": lesson.next_move(game.state) is not None,
        "routes": [
            {"name": route["name"], "outcome": route["outcome"] if index in lesson.finished else ""}
            for index, route in enumerate(lesson.data["routes"])
        ],
    }

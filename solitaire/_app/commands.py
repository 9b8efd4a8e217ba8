"""Every command, with the states in which it applies. The page's lists are made from this."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from solitaire._app import choosing, keeping, playing
from solitaire._app.app import App
from solitaire._app.protocol import Envelope, Outcome, Reply, telling
from solitaire._app.tables import Dealing, InLesson, Table, WithCards
from solitaire._app.view import view
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import say

Trait: TypeAlias = Literal[
    "moves cards",  # the page notes it until it is answered, so that a closed tab loses no move
    "leaves link",  # the address no longer names the game on the table
    "slow",  # it may replay long saved games
]

_State = TypeVar("_State", bound=Table)


class Command(NamedTuple):
    state: type[Table]
    run: Callable[[App, Any, Any], Outcome]
    traits: tuple[Trait, ...]


def _in(state: type[_State], run: Callable[[App, _State, Any], Outcome], *traits: Trait) -> Command:
    """mypy checks here that a command asks no more of the table than its state has."""
    return Command(state, run, traits)


COMMANDS = {
    "move": _in(WithCards, playing.move, "moves cards"),
    "undo": _in(WithCards, playing.undo, "moves cards"),
    "redo": _in(WithCards, playing.redo, "moves cards"),
    "finish": _in(WithCards, playing.finish, "moves cards"),
    "hint": _in(WithCards, playing.hint),
    "coach": _in(WithCards, playing.ask_coach),
    "coach-close": _in(WithCards, playing.close_coach),
    "coach-step": _in(WithCards, playing.coach_step, "moves cards"),
    "coach-back": _in(WithCards, playing.coach_go_back, "moves cards"),
    "restart": _in(WithCards, choosing.restart),
    "share": _in(WithCards, keeping.share),
    "lesson-route": _in(InLesson, playing.lesson_route, "moves cards"),
    "lesson-step": _in(InLesson, playing.lesson_step, "moves cards"),
    "stop": _in(Dealing, choosing.stop_waiting),
    "open": _in(Table, choosing.open_link, "slow"),
    "switch": _in(Table, choosing.switch, "leaves link", "slow"),
    "new": _in(Table, choosing.new_game, "leaves link"),
    "numbered": _in(Table, choosing.numbered_game, "leaves link"),
    "paste": _in(Table, choosing.pasted_game, "leaves link"),
    "daily": _in(Table, choosing.daily_game, "leaves link"),
    "back": _in(Table, choosing.go_back, "leaves link", "slow"),
    "work": _in(Table, choosing.work),
    "set": _in(Table, keeping.change_setting),
    "statistics": _in(Table, keeping.statistics),
    "reset": _in(Table, keeping.reset_statistics),
    "backup": _in(Table, keeping.back_up, "slow"),
    "check-backup": _in(Table, keeping.check_backup, "slow"),
    "restore": _in(Table, keeping.restore, "leaves link", "slow"),
    "sync": _in(Table, keeping.sync),
    "pause": _in(Table, keeping.pause),
}


def answer(app: App, request: Envelope) -> Reply:
    """Take in what changed in storage, run the command, and say what to show and store."""
    if isinstance(app.table, WithCards):
        game = app.table.game
        if request["at"] == game.at and game.clock_runs:
            game.milliseconds = max(game.milliseconds, request["ms"])
    outcome = app.follow_other_tabs(request["storage"])
    command = COMMANDS[request["op"]]
    # A command for the cards was meant for those that the player saw.
    if not outcome or command.state is Table:
        outcome |= _run(app, command, request)
    _mark_assisted(app)

    shelf = app.shelf
    shown = None if outcome.get("unchanged") and not request["storage"] else view(app)
    writes, notices = list(shelf.writes.items()), shelf.notices
    shelf.writes, shelf.notices = {}, []
    return {**outcome, "view": shown, "busy": bool(app.jobs), "writes": writes, "notices": notices}


def _run(app: App, command: Command, request: Envelope) -> Outcome:
    if not isinstance(app.table, command.state):
        return telling(say("deal.not_yet"), "refusal") if isinstance(app.table, Dealing) else {}
    try:
        return command.run(app, app.table, request)
    except SolitaireError as error:
        return telling(reason_for(error), "refusal")


def _mark_assisted(app: App) -> None:
    """A game is assisted from the moment that the coach shows a yes or a no."""
    table = app.table
    if isinstance(table, WithCards) and table.coaching.shows_answer and not table.game.assisted:
        table.game.assisted = True
        app.keep_clock()

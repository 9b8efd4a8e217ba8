"""One request: take in what changed in storage, run the command, and say what to show and store."""

from collections.abc import Callable

from solitaire._bridge import managing, playing
from solitaire._bridge.desk import Desk
from solitaire._bridge.table_view import Json
from solitaire._bridge.view import view
from solitaire._errors import SolitaireError

_Command = Callable[[Desk, Json], None]

# These are meant for the table that the player saw, and are dropped if it has been replaced.
_ON_THE_TABLE: dict[str, _Command] = {
    "move": playing.move,
    "undo": playing.undo,
    "redo": playing.redo,
    "finish": playing.finish,
    "hint": playing.hint,
    "coach": playing.ask_coach,
    "coach-close": playing.close_coach,
    "coach-step": playing.coach_step,
    "coach-back": playing.coach_go_back,
    "lesson-route": playing.lesson_route,
    "lesson-step": playing.lesson_step,
    "restart": managing.restart,
}
_ANY_TIME: dict[str, _Command] = {
    "open": managing.open_link,
    "switch": managing.switch,
    "new": managing.new_game,
    "numbered": managing.numbered_game,
    "paste": managing.pasted_game,
    "daily": managing.daily_game,
    "back": managing.go_back,
    "stop": managing.stop_waiting,
    "set": managing.change_setting,
    "share": managing.share,
    "statistics": managing.statistics,
    "reset": managing.reset_statistics,
    "backup": managing.back_up,
    "check-backup": managing.check_backup,
    "restore": managing.restore,
    "sync": lambda desk, _: None,
    "pause": lambda desk, _: desk.keep_clock(),
}


def answer(desk: Desk, request: Json) -> Json:
    desk.reply = {}
    game, changes = desk.game, request.get("storage", {})
    if request.get("at") == game.at and game.clock_runs:
        game.milliseconds = max(game.milliseconds, int(request["ms"]))
    replaced = desk.absorb(changes)

    has_news = True
    try:
        if request["op"] == "work":
            has_news = desk.jobs.work() or bool(changes)
        elif request["op"] not in _ON_THE_TABLE:
            _ANY_TIME[request["op"]](desk, request)
        elif desk.is_seated and not replaced:
            desk.dealing.cancel()
            _ON_THE_TABLE[request["op"]](desk, request)
    except SolitaireError as error:
        desk.tell(str(error), "refusal")

    if has_news:
        _mark_assisted(desk)
        desk.reply["view"] = view(desk)
    shelf = desk.shelf
    reply = desk.reply | {
        "busy": bool(desk.jobs),
        "writes": list(shelf.writes.items()),
        "notices": shelf.notices,
    }
    shelf.writes, shelf.notices = {}, []
    return reply


def _mark_assisted(desk: Desk) -> None:
    """A game is assisted from the moment that the coach shows a yes or a no."""
    if desk.coaching.is_open and desk.coaching.verdict != "unknown" and not desk.game.assisted:
        desk.game.assisted = True
        desk.keep_clock()

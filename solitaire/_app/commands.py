"""Every command, with the states in which it applies. The page's lists are made from this."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from solitaire._app import asking, choosing, entering, keeping, playing, records, reviewing
from solitaire._app.app import App
from solitaire._app.protocol import Envelope, Outcome, Reply, telling
from solitaire._app.tables import (
    AwaitingCard,
    Dealing,
    Entered,
    InLesson,
    Playing,
    Practising,
    Reviewing,
    Table,
    WithCards,
)
from solitaire._app.view import view
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import say
from solitaire._saves.store import Unread

Trait: TypeAlias = Literal[
    "moves cards",  # the page notes it until it is answered, so that a closed tab loses no move
    "slow",  # it may replay long saved games
]

_State = TypeVar("_State", bound=Table)


class Command(NamedTuple):
    handlers: dict[type[Table], Callable[[App, Any, Any], Outcome]]
    traits: tuple[Trait, ...]

    def or_in(self, state: type[_State], run: Callable[[App, _State, Any], Outcome]) -> "Command":
        return Command({**self.handlers, state: run}, self.traits)

    def handler_for(self, table: Table) -> Callable[[App, Any, Any], Outcome] | None:
        return next((run for state, run in self.handlers.items() if isinstance(table, state)), None)


def _in(state: type[_State], run: Callable[[App, _State, Any], Outcome], *traits: Trait) -> Command:
    """mypy checks here that a command asks no more of the table than its state has."""
    return Command({}, traits).or_in(state, run)


COMMANDS = {
    "move": _in(WithCards, playing.move, "moves cards"),
    "undo": _in(WithCards, playing.undo, "moves cards").or_in(AwaitingCard, entering.take_back),
    "redo": _in(WithCards, playing.redo, "moves cards"),
    "finish": _in(WithCards, playing.finish, "moves cards"),
    "hint": _in(WithCards, playing.hint),
    "coach": _in(WithCards, asking.ask_verdict),
    "advise": _in(WithCards, asking.ask_advice),
    "coach-close": _in(WithCards, asking.close),
    "coach-step": _in(WithCards, asking.step, "moves cards"),
    "coach-back": _in(WithCards, asking.go_back, "moves cards"),
    "restart": _in(WithCards, choosing.restart).or_in(AwaitingCard, entering.restart),
    "again": _in(WithCards, choosing.deal_again, "slow"),
    "share": _in(WithCards, keeping.share),
    "unrestart": _in(Playing, choosing.take_back_restart, "slow"),
    "lesson-route": _in(InLesson, playing.lesson_route, "moves cards"),
    "lesson-step": _in(InLesson, playing.lesson_step, "moves cards"),
    "review": _in(Table, reviewing.begin, "slow"),
    "review-seek": _in(Reviewing, reviewing.seek),
    "review-try": _in(Reviewing, reviewing.try_again, "slow"),
    "review-again": _in(Practising, reviewing.back_to_review),
    "review-close": _in(Table, reviewing.close, "slow"),
    "draft": _in(Table, entering.open_draft),
    "draft-select": _in(Table, entering.select),
    "draft-place": _in(Table, entering.place),
    "draft-hide": _in(Table, entering.hide),
    "draft-remove": _in(Table, entering.remove),
    "draft-tally": _in(Table, entering.set_tally),
    "draft-solve": _in(Table, entering.solve, "slow"),
    "card-answer": _in(AwaitingCard, entering.answer),
    "card-change": _in(Entered, entering.change).or_in(AwaitingCard, entering.change),
    "weights": _in(Table, asking.take_weights, "slow"),
    "stop": _in(Dealing, choosing.stop_waiting),
    "open": _in(Table, choosing.open_link, "slow"),
    "switch": _in(Table, choosing.switch, "slow"),
    "new": _in(Table, choosing.new_game, "slow"),
    "numbered": _in(Table, choosing.numbered_game, "slow"),
    "paste": _in(Table, choosing.pasted_game, "slow"),
    "daily": _in(Table, choosing.daily_game, "slow"),
    "back": _in(Table, choosing.go_back, "slow"),
    "resume": _in(Table, choosing.resume, "slow"),
    "replay": _in(Table, choosing.replay, "slow"),
    "work": _in(Table, choosing.work),
    "set": _in(Table, keeping.change_setting),
    "statistics": _in(Table, records.statistics),
    "history": _in(Table, records.history),
    "link": _in(Table, records.link_to, "slow"),
    "calendar": _in(Table, records.calendar),
    "reset": _in(Table, records.reset),
    "reset-total": _in(Table, records.reset_total),
    "backup": _in(Table, keeping.back_up, "slow"),
    "check-backup": _in(Table, keeping.check_backup, "slow"),
    "restore": _in(Table, keeping.restore, "slow"),
    "sync": _in(Table, keeping.sync, "slow"),
    "pause": _in(Table, keeping.pause),
}


_OUT_OF_PLACE = {
    "dealing": "deal.not_yet",
    "review": "review.only_looking",
    "awaiting": "entry.answer_first",
}


def answer(app: App, request: Envelope) -> Reply:
    """Take in what changed in storage, run the command, and say what to show and store."""
    try:
        outcome = app.catch_up(request)
        command = COMMANDS[request["op"]]
        # A command for the cards was meant for those that the player saw.
        if not outcome or Table in command.handlers:
            outcome |= _run(app, command, request)
    except Unread as unread:  # so a command reads the games that it needs before it changes any
        return {"needs": unread.keys, "view": None, "busy": False, "writes": [], "notices": []}
    _mark_assisted(app)

    store = app.store
    shown = None if outcome.get("unchanged") and not request["storage"] else view(app)
    writes, notices = list(store.writes.items()), store.notices
    store.writes, store.notices = {}, []
    return {**outcome, "view": shown, "busy": bool(app.jobs), "writes": writes, "notices": notices}


def _run(app: App, command: Command, request: Envelope) -> Outcome:
    run = command.handler_for(app.table)
    if run is None:
        why = _OUT_OF_PLACE.get(app.table.mode)
        return telling(say(why), "refusal") if why else {}
    try:
        return run(app, app.table, request)
    except SolitaireError as error:
        return telling(reason_for(error), "refusal")


def _mark_assisted(app: App) -> None:
    """A game is assisted from the moment that the coach shows a verdict, a chance or a move."""
    table = app.table
    if isinstance(table, WithCards) and (shown := table.coaching.answer) and shown.tells_something:
        app.mark_assisted(table.game)

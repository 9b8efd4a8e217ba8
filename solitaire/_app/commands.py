"""Every feature's commands, and the answering of one request."""

from solitaire._app import background, entry, settings
from solitaire._app.app import App
from solitaire._app.coach import commands as coach
from solitaire._app.command import Command
from solitaire._app.deals import commands as deals
from solitaire._app.deals import links
from solitaire._app.learn import commands as learn
from solitaire._app.play import commands as play
from solitaire._app.play.with_cards import WithCards
from solitaire._app.progress import commands as progress
from solitaire._app.protocol import Envelope, Outcome, Reply, telling
from solitaire._app.puzzles import commands as puzzles
from solitaire._app.records import backups
from solitaire._app.records import commands as records
from solitaire._app.review import commands as review
from solitaire._app.table import Table
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import say
from solitaire._saves.store import Unread

COMMANDS: dict[str, Command] = {
    **play.COMMANDS,
    **deals.COMMANDS,
    **links.COMMANDS,
    **coach.COMMANDS,
    **learn.COMMANDS,
    **review.COMMANDS,
    **entry.COMMANDS,
    **records.COMMANDS,
    **backups.COMMANDS,
    **progress.COMMANDS,
    **puzzles.COMMANDS,
    **settings.COMMANDS,
    **background.COMMANDS,
}


def answer(app: App, request: Envelope) -> Reply:
    """Take in what changed in storage, run the command, and say what to show and store."""
    try:
        outcome = app.catch_up(request)
        command = COMMANDS[request["op"]]
        # A command for the cards was meant for those that the player saw.
        if not outcome or command.state is Table:
            outcome |= _run(app, command, request)
    except Unread as unread:  # so a command reads the games that it needs before it changes any
        return {"needs": unread.keys, "view": None, "busy": False, "writes": [], "notices": []}
    app.table.after_command()
    if request["op"] != "work":
        app.analyst.pause(request.get("isHidden", False))

    store = app.store
    shown = None if outcome.get("unchanged") and not request["storage"] else app.table.view()
    is_busy = bool(app.jobs) or app.analyst.has_work
    writes, notices = list(store.writes.items()), store.notices
    store.writes, store.notices = {}, []
    return {**outcome, "view": shown, "busy": is_busy, "writes": writes, "notices": notices}


def _run(app: App, command: Command, request: Envelope) -> Outcome:
    table = app.table
    if not command.applies_to(table):
        return telling(say(table.refusal), "refusal") if table.refusal else {}
    if command.state is WithCards and table.line.awaited and "goes back" not in command.traits:
        return telling(say("entry.answer_first"), "refusal")
    try:
        return command.run(app, table, request)
    except SolitaireError as error:
        return telling(reason_for(error), "refusal")

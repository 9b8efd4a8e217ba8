"""Commands that move all that is kept out to a file, and back in."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import switch_to
from solitaire._app.protocol import BackupRequest, Outcome, Plain, telling
from solitaire._app.table import Empty, Table
from solitaire._core.messages import say
from solitaire._games import game_named
from solitaire._saves import backup


def back_up(app: App, table: Table, _: Plain) -> Outcome:
    table.keep_time()
    return {"backup": backup.make_backup(app.history)}


def check_backup(app: App, _: Table, request: BackupRequest) -> Outcome:
    held = backup.read_backup(request["text"])
    app.checked_backup = request["text"], held
    return {"replaces": [variant.key for variant in backup.variants_in(held)]}


def restore(app: App, table: Table, request: BackupRequest) -> Outcome:
    checked_text, held = app.checked_backup or (None, None)
    app.checked_backup = None
    if held is None or checked_text != request["text"]:
        held = backup.read_backup(request["text"])
    app.enter(Empty(app, table.variant))
    backup.restore(app.history, held)
    switch_to(app, game_named(app.settings["game"]))
    return telling(say("saves.restored")) | {"ifNotStored": say("saves.not_restored")}


COMMANDS = {
    "backup": needs(Table, back_up, "slow"),
    "check-backup": needs(Table, check_backup, "slow"),
    "restore": needs(Table, restore, "slow"),
}

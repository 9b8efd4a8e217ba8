"""Commands that move all that is kept out to a file, and back in."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import switch_to
from solitaire._app.protocol import BackUpRequest, Outcome, RestoreRequest, telling
from solitaire._app.table import Empty, Table
from solitaire._core.messages import say
from solitaire._games import game_named
from solitaire._saves import backup
from solitaire._saves.settings import LAST_GAME


def back_up(app: App, table: Table, request: BackUpRequest) -> Outcome:
    table.keep_time()
    choice = request.get("language")
    language = backup.Language(choice["code"], choice["isPicked"]) if choice else None
    return {"backup": backup.make_backup(app.history, language)}


def check_backup(app: App, _: Table, request: RestoreRequest) -> Outcome:
    held = backup.read_backup(request["text"])
    app.checked_backup = request["text"], held
    return {"replaces": [variant.key for variant in backup.variants_in(held.history)]}


def restore(app: App, table: Table, request: RestoreRequest) -> Outcome:
    checked_text, held = app.checked_backup or (None, None)
    app.checked_backup = None
    if held is None or checked_text != request["text"]:
        held = backup.read_backup(request["text"])
    app.enter(Empty(app, table.variant))
    backup.restore(app.history, held.history)
    switch_to(app, game_named(app.settings[LAST_GAME]))
    outcome = telling(say("saves.restored")) | {"ifNotStored": say("saves.not_restored")}
    if held.language:
        outcome["language"] = {"code": held.language.code, "isPicked": held.language.is_picked}
    return outcome


COMMANDS = {
    "backup": needs(Table, back_up, "slow"),
    "check-backup": needs(Table, check_backup, "slow"),
    "restore": needs(Table, restore, "slow"),
}

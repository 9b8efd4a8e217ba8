"""Commands that change a setting, or move data in and out."""

from solitaire._app.app import App
from solitaire._app.protocol import BackupRequest, Outcome, Plain, SettingRequest, telling
from solitaire._app.tables import Empty, Table, WithCards
from solitaire._core.errors import SolitaireError
from solitaire._core.game import Game
from solitaire._core.messages import quoted, say
from solitaire._games import game_named
from solitaire._notation.board import write_board
from solitaire._notation.links import board_link, origin_link
from solitaire._saves import backup
from solitaire._saves.settings import Setting, is_allowed, option_setting


def _change_for_game(app: App, game: Game, name: str, value: Setting) -> None:
    before = app.chosen_variant(game).options
    app.change_setting(name, value)
    if game.propose:
        for option, choice in game.propose(before, app.chosen_variant(game).options).items():
            app.change_setting(option_setting(game, option), choice)


def change_setting(app: App, table: Table, request: SettingRequest) -> Outcome:
    name, value = request["name"], request["value"]
    if not is_allowed(name, value):
        raise SolitaireError(say("saves.bad_field", name=quoted(name)))
    game, _, own_name = name.partition(".")
    if own_name:
        _change_for_game(app, game_named(game), name, value)
    else:
        app.change_setting(name, value)
    if own_name == "band" and value != "any":  # only a solvable deal has a difficulty
        app.change_setting(f"{game}.solvable", True)
    elif own_name == "solvable" and not value:
        app.change_setting(f"{game}.band", "any")
    if name in ("coachAlways", "coachShows") and isinstance(table, WithCards):
        table.coaching.close()
        table.coaching.is_dismissed = False
        app.refresh_coach(table)
    elif own_name not in ("", "introduced"):
        app.look_ahead()
        return telling(say("deal.from_next_game"))
    return {}


def share(_: App, table: WithCards, __: Plain) -> Outcome:
    variant, game = table.variant, table.game
    state = game.states[0] if game.is_won else game.state  # a won table is no use to anyone
    start, position = origin_link(variant, game.origin), board_link(variant, state)
    return {
        "shareable": {
            "start": start,
            "position": position,
            "board": write_board(variant.rules, state),
        }
    }


def back_up(app: App, _: Table, __: Plain) -> Outcome:
    app.keep_clock()
    return {"backup": backup.make_backup(app.history)}


def check_backup(app: App, _: Table, request: BackupRequest) -> Outcome:
    app.checked_backup = request["text"], backup.read_backup(request["text"])
    return {"replaces": [variant.key for variant in backup.variants_in(app.checked_backup[1])]}


def restore(app: App, table: Table, request: BackupRequest) -> Outcome:
    checked, app.checked_backup = app.checked_backup, None
    text = request["text"]
    held = checked[1] if checked and checked[0] == text else backup.read_backup(text)
    app.enter(Empty(table.variant))
    backup.restore(app.history, held)
    app.switch_to(game_named(app.settings["game"]))
    return telling(say("saves.restored")) | {"ifNotStored": say("saves.not_restored")}


def sync(_: App, __: Table, ___: Plain) -> Outcome:
    """Every request takes in what has changed in storage; this one does nothing else."""
    return {}


def pause(app: App, _: Table, __: Plain) -> Outcome:
    app.keep_clock()
    return {}

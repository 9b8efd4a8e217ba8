"""The commands that change a setting, and any other that follows from it."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import deal_new
from solitaire._app.protocol import Outcome, SettingRequest, WelcomeRequest, telling
from solitaire._app.table import Table
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import quoted, say
from solitaire._games import GAMES, game_named
from solitaire._parts.game import Game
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
    if name in ("coachAlways", "coachShows"):
        table.coach_setting_changed()
    elif own_name not in ("", "introduced"):
        app.look_ahead()
        return telling(say("deal.from_next_game"))
    return {}


def welcome(app: App, table: Table, request: WelcomeRequest) -> Outcome:
    """Take the newcomer's answer. One who only wants to play starts on a solvable deal."""
    app.change_setting("welcomed", True)
    if request["way"]:
        app.change_setting("teaching", request["way"] == "improve")
    if request["way"] != "play":
        return telling(say("welcome.improving")) if request["way"] else {}
    for name in ("oneTap", "safeCardsHome", "sound", *(f"{game}.solvable" for game in GAMES)):
        app.change_setting(name, True)
    game = table.saved_game
    is_by_chance = game and game.deal and not (game.touched or game.by_number or game.solvable)
    return deal_new(app, table.variant) if is_by_chance else {}


COMMANDS = {"set": needs(Table, change_setting), "welcome": needs(Table, welcome, "slow")}

"""Commands that choose a game, change a setting, or move data in and out."""

from solitaire._bridge.desk import Desk
from solitaire._bridge.table_view import Json
from solitaire._errors import SolitaireError
from solitaire._games import deal_number, rules_for, variants
from solitaire._notation.board import read_board, write_board
from solitaire._notation.links import board_link, deal_link, read_link
from solitaire._storage.backup import make_backup, read_backup
from solitaire._storage.document import is_date
from solitaire._storage.game import Game
from solitaire._storage.settings import is_allowed
from solitaire._storage.shelf import game_key, record_key
from solitaire._words import quoted, say


def _shown_game(desk: Desk) -> str:
    return (desk.dealing.rules or desk.game.rules).name


def open_link(desk: Desk, request: Json) -> None:
    """Open what a link names. With none, or a bad one, open the game last played."""
    if not desk.is_seated:
        desk.jobs.add_chore(desk.audit())
    if request["link"].strip("#"):
        try:
            desk.follow(read_link(request["link"]))
            return
        except SolitaireError as error:
            desk.shelf.notices.append(say("bad_link", why=error))
    if not desk.is_seated or desk.lesson:
        desk.switch_to(request.get("game") or str(desk.shelf.settings["game"]))


def switch(desk: Desk, request: Json) -> None:
    desk.switch_to(rules_for(request["game"]).name)


def new_game(desk: Desk, _: Json) -> None:
    desk.new_game(desk.chosen_rules(_shown_game(desk)))


def numbered_game(desk: Desk, request: Json) -> None:
    number = deal_number(request["number"].replace(",", "").removeprefix("#"))
    desk.begin(Game(desk.chosen_rules(_shown_game(desk)), number))


def pasted_game(desk: Desk, request: Json) -> None:
    rules = rules_for(_shown_game(desk), request["option"])
    desk.begin(Game(rules, read_board(rules, request["board"])))


def daily_game(desk: Desk, request: Json) -> None:
    """It has the game's default option, so that everyone plays the same one."""
    name, date = _shown_game(desk), request["date"]
    if not is_date(date):
        raise SolitaireError(say("bad_date", value=quoted(date)))
    saved: Game | None = desk.shelf.get(game_key(name))
    if saved and saved.daily == date and not saved.state.won:
        desk.resume(saved)
    else:
        desk.dealing.start_daily(rules_for(name), date)


def restart(desk: Desk, _: Json) -> None:
    if desk.lesson:
        desk.sit(desk.game.restarted(), desk.lesson)
    else:
        desk.begin(desk.game.restarted())


def go_back(desk: Desk, _: Json) -> None:
    desk.go_back(_shown_game(desk))
    desk.tell(say("came_back"), "quiet")


def stop_waiting(desk: Desk, _: Json) -> None:
    if desk.dealing.daily and desk.is_seated:
        desk.dealing.cancel()
    else:
        desk.dealing.give_up("stopped_waiting")


def change_setting(desk: Desk, request: Json) -> None:
    name, value = request["name"], request["value"]
    if not is_allowed(name, value):
        raise SolitaireError(say("bad_field", name=quoted(name)))
    desk.change_setting(name, value)
    if name == "coachAlways":
        desk.refresh_coach()
    elif name.endswith((".option", ".solvable", ".band")):
        desk.tell(say("from_next_game"))
        desk.look_ahead()


def share(desk: Desk, _: Json) -> None:
    game = desk.game
    rules, origin = game.rules, game.origin
    desk.reply["data"] = {
        "start": deal_link(rules, origin) if isinstance(origin, int) else board_link(rules, origin),
        "position": board_link(rules, game.state),
        "board": write_board(rules, game.state),
    }


def statistics(desk: Desk, _: Json) -> None:
    desk.reply["data"] = [
        {"game": rules.name, "option": rules.option, **vars(desk.shelf.record(rules))}
        for rules in variants()
    ]


def reset_statistics(desk: Desk, request: Json) -> None:
    desk.shelf.put(record_key(rules_for(request["game"], request["option"])), None)
    statistics(desk, request)


def back_up(desk: Desk, _: Json) -> None:
    desk.keep_clock()
    desk.reply["data"] = make_backup(desk.shelf)


def check_backup(_: Desk, request: Json) -> None:
    read_backup(request["text"])


def restore(desk: Desk, request: Json) -> None:
    """What the backup lacks is kept."""
    for key, value in read_backup(request["text"]).items():
        desk.shelf.put(key, value)
    desk.switch_to(str(desk.shelf.settings["game"]))
    desk.tell(say("restored"))

"""Commands that choose what is on the table."""

from contextlib import suppress

from solitaire._app.app import App
from solitaire._app.protocol import (
    DailyRequest,
    GameRequest,
    KeyRequest,
    NewRequest,
    NumberRequest,
    OpenRequest,
    Outcome,
    PasteRequest,
    Plain,
    WayBack,
    telling,
)
from solitaire._app.tables import (
    AwaitingCard,
    Dealing,
    Empty,
    Entered,
    InLesson,
    Playing,
    Practising,
    Reviewing,
    Table,
    WithCards,
)
from solitaire._coach.dealer import confirmed_deal, daily_deals
from solitaire._coach.lessons import Tutor
from solitaire._core.cards import LAST_DEAL
from solitaire._core.errors import MoveError, SolitaireError, reason_for
from solitaire._core.game import Game, Variant
from solitaire._core.messages import quoted, say
from solitaire._core.state import State
from solitaire._games import deal_number, game_named, variant_at
from solitaire._notation.board import read_board
from solitaire._notation.guessing import variants_for
from solitaire._notation.links import Link, board_link, link_in, read_link
from solitaire._saves.document import is_date
from solitaire._saves.entered import ENTERED, EnteredGame
from solitaire._saves.game import SavedGame
from solitaire._saves.lesson import LESSON
from solitaire._saves.play import Attempt, Play


def open_link(app: App, table: Table, request: OpenRequest) -> Outcome:
    """Open what a link names. With none, or a bad one, open the game last played."""
    outcome = None
    if request["link"].strip("#"):
        try:
            outcome = _follow(app, read_link(request["link"]), request.get("asItWas", False))
        except SolitaireError as error:
            app.store.notices.append(say("link.bad", why=reason_for(error)))
    if outcome is None and not isinstance(table, Playing | Dealing):
        outcome = app.switch_to(game_named(request.get("game") or app.settings["game"]))
    if isinstance(table, Empty):
        app.jobs.add_chore(app.audit())
    return outcome or {}


def _follow(app: App, link: Link, as_it_was: bool) -> Outcome:
    variant, game = link.variant, link.variant.game
    if link.lesson is not None:
        return _teach(
            app, Tutor(game, link.lesson), resumes=as_it_was or isinstance(app.table, Empty)
        )
    if link.board and link.board.has_unknown:
        kept = app.store.get(ENTERED)
        if kept and (kept.variant, kept.board) == (variant, link.board):
            return app.show_entered(kept)
        return app.show_entered(EnteredGame(variant, link.board, {}, Attempt()))
    shown = app.history.shown(game)
    if link.daily is not None:
        return _daily(app, game, link.daily, as_it_was or bool(shown and shown.daily == link.daily))
    if origin := link.deal or link.board:
        saved = app.game_at(variant, origin)
        if saved is shown:  # a reload
            return app.show(saved)
        return app.play(saved) if as_it_was else _come_to(app, _named(saved))
    if link.names_options and not (shown and shown.variant is variant):
        return app.new_game(variant)
    return app.switch_to(game)


def _teach(app: App, tutor: Tutor, resumes: bool) -> Outcome:
    table, progress = InLesson(tutor, app.jobs), app.store.get(LESSON)
    if resumes and progress and progress.link == tutor.link:
        with suppress(MoveError):  # a later release may have changed the lesson
            Play(tutor.variant, tutor.start, progress.attempt).verify()
            table.game.take_up(progress.attempt)
            tutor.finished.update(progress.finished)
    app.enter(table)
    app.keep_lesson(table)
    return {}


def _come_to(app: App, game: SavedGame) -> Outcome:
    """An unfinished game resumes, and a finished one is dealt again."""
    if not (game.words and game.is_won):
        return app.play(game)
    game.restart()
    game.just_restarted = False
    return app.play(game, say("deal.practice") if game.win else None) | {"dealt": True}


def _named(game: SavedGame) -> SavedGame:
    game.by_number |= not game.touched
    return game


def stored_game(app: App, key: str) -> SavedGame:
    if game := app.history.has(key) and app.history.find(key):
        return game
    raise SolitaireError(say("history.gone"))


def resume(app: App, _: Table, request: KeyRequest) -> Outcome:
    return app.play(stored_game(app, request["key"]))


def replay(app: App, _: Table, request: KeyRequest) -> Outcome:
    game = stored_game(app, request["key"])
    return _come_to(app, game) if game.is_won else _restarted(app, game)


def switch(app: App, _: Table, request: GameRequest) -> Outcome:
    return app.switch_to(game_named(request["game"]))


def waiting_game(app: App, table: Table) -> SavedGame | None:
    """The player's own unfinished game, while something else is in front of it."""
    own = app.history.on_table(table.variant.game, "own")
    # One that has just been reviewed has been seen.
    is_reviewed = isinstance(table, Reviewing) and own is not None and table.copy.key == own.key
    is_behind = isinstance(table, Reviewing | AwaitingCard) or (
        isinstance(table, WithCards) and table.game is not own
    )
    return own if is_behind and not is_reviewed and own and own.touched and not own.win else None


def new_game(app: App, table: Table, request: NewRequest) -> Outcome:
    game = game_named(request.get("game", table.variant.game.name))
    if isinstance(table, Entered | AwaitingCard) and not table.game.is_won:
        app.store.notices.append(say("entry.kept"))
    if game is table.variant.game and (waiting := waiting_game(app, table)):
        return _return_to(app, waiting)
    return app.new_game(app.chosen_variant(game))


def _return_to(app: App, waiting: SavedGame) -> Outcome:
    """A game that is out of sight is not thrown away unseen."""
    return app.play(waiting, say("deal.was_waiting")) | {"canGoBack": False}


def next_number(game: SavedGame) -> int | None:
    return game.deal % LAST_DEAL + 1 if game.deal and game.by_number and not game.daily else None


def deal_again(app: App, table: WithCards, _: Plain) -> Outcome:
    """Another game like this one, whatever the settings say."""
    if waiting := waiting_game(app, table):
        return _return_to(app, waiting)
    if number := next_number(table.game):
        return _come_to(app, _named(app.game_at(table.variant, number)))
    return app.new_game(table.variant)


def numbered_game(app: App, table: Table, request: NumberRequest) -> Outcome:
    number = deal_number(request["number"].replace(",", "").strip().removeprefix("#"))
    is_present = isinstance(table, Playing) and table.game.deal == number
    variant = table.variant if is_present else app.chosen_variant(table.variant.game)
    return _come_to(app, _named(app.game_at(variant, number)))


def pasted_game(app: App, table: Table, request: PasteRequest) -> Outcome:
    text = request["board"]
    if link := link_in(text):
        read = read_link(link)
        is_partial = read.board and read.board.has_unknown
        return {"link": link} if is_partial else _follow(app, read, as_it_was=False)
    named = request.get("variant")
    variant, *others = [variant_at(named)] if named else variants_for(text, table.variant)
    board = read_board(variant, text)
    if others:
        fits = sorted((variant, *others), key=lambda fitting: fitting is not table.variant)
        return {"fits": [fitting.key for fitting in fits]}
    return play_board(app, variant, board)


def play_board(app: App, variant: Variant, board: State) -> Outcome:
    """With unknown cards the page goes to its link, so that a reload comes back to it."""
    if board.has_unknown:
        return {"link": board_link(variant, board)}
    return _come_to(app, app.game_at(variant, board))


def daily_game(app: App, table: Table, request: DailyRequest) -> Outcome:
    game = game_named(request.get("game", table.variant.game.name))
    return _daily(app, game, request["date"], as_it_was=False)


def _daily(app: App, game: Game, date: str, as_it_was: bool) -> Outcome:
    """It has the game's default options, so that everyone plays the same one."""
    if not is_date(date):
        raise SolitaireError(say("input.bad_date", value=quoted(date)))
    if date > str(app.history.today):
        raise SolitaireError(say("daily.future"))
    for row in app.history.rows_of(game.variant()):
        if row.daily == date and (saved := app.history.find(row.key)):
            return app.play(saved) if as_it_was else _come_to(app, saved)
    search = confirmed_deal(game.variant(), daily_deals(game.name, date))
    return app.wait_for(Dealing(game.variant(), search, daily=date))


def _restarted(app: App, game: SavedGame) -> Outcome:
    had_moves = bool(game.words)
    game.restart()
    app.play(game)
    told = telling(say("deal.practice")) if game.win else telling(say("deal.restarted"), "quiet")
    return told | {"dealt": True, "canGoBack": had_moves and not game.win}


def restart(app: App, table: WithCards, _: Plain) -> Outcome:
    if isinstance(table, InLesson):
        _teach(app, table.tutor, resumes=False)
    elif isinstance(table, Practising):
        app.enter(Practising(table.reviewing, app.jobs))
    elif isinstance(table, Entered):
        table.game.count = 0
        app.cards_moved(table)
    else:
        return _restarted(app, table.game)
    return {}


def take_back_restart(app: App, table: Playing, _: Plain) -> Outcome:
    table.game.take_back_restart()
    app.play(table.game)
    return telling(say("deal.came_back"), "quiet")


def way_back(app: App, table: Table) -> WayBack | None:
    """What "Back to the game you left" would lead to."""
    game = table.variant.game
    if isinstance(table, Playing) and table.game.just_restarted and table.game.earlier:
        return "attempt"
    if isinstance(table, InLesson | Reviewing | Practising | Entered | AwaitingCard) or (
        isinstance(table, Playing) and table.game.place == "beside"
    ):
        return "own"
    return "left" if app.history.last_left(game) else None


def go_back(app: App, table: Table, request: Plain) -> Outcome:
    game, way = table.variant.game, way_back(app, table)
    if way == "attempt" and isinstance(table, Playing):
        return take_back_restart(app, table, request)
    own = app.history.on_table(game, "own") if way == "own" else None
    if saved := own or _last_left(app, game):
        app.play(saved)
        return telling(say("deal.came_back"), "quiet")
    return app.new_game(app.chosen_variant(game)) if way == "own" else {}


def _last_left(app: App, game: Game) -> SavedGame | None:
    row = app.history.last_left(game)
    return app.history.find(row.key) if row else None


def stop_waiting(app: App, table: Dealing, _: Plain) -> Outcome:
    if table.daily:
        return app.switch_to(table.variant.game)
    return app.deal_at_random(table.variant, say("deal.stopped_waiting"))


def work(app: App, table: Table, _: Plain) -> Outcome:
    has_news = app.jobs.work()
    if isinstance(table, Dealing) and table.is_over:
        return app.hand_over(table)
    return {"unchanged": not has_news}

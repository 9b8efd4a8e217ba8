"""Commands that open a link, or what has been pasted."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.commands import open_daily
from solitaire._app.deals.dealing import come_to, come_to_named, deal_new, game_at, switch_to
from solitaire._app.learn.commands import open_lesson
from solitaire._app.play.playing import play_game, show_game
from solitaire._app.play.preparing import Preparing
from solitaire._app.protocol import OpenRequest, Outcome, PasteRequest
from solitaire._app.puzzles.puzzling import new_puzzle, of_the_day, opened
from solitaire._app.table import Table
from solitaire._coach.practice.course import taught_as
from solitaire._core.errors import SolitaireError, reason_for
from solitaire._core.messages import say
from solitaire._games import game_named, variant_at
from solitaire._notation.board import check_reachable, read_new_board
from solitaire._notation.guessing import variants_for
from solitaire._notation.links import Link, link_in, read_link
from solitaire._saves.settings import LAST_GAME


def open_link(app: App, table: Table, request: OpenRequest) -> Outcome:
    """Open what a link names. With none, or a bad one, open the game last played."""
    if request["link"].strip("#"):
        try:
            return _follow(app, read_link(request["link"]), request.get("asItWas", False))
        except SolitaireError as error:
            app.store.notices.append(say("link.bad", why=reason_for(error)))
    if table.is_home:
        return {}
    return switch_to(app, game_named(request.get("game") or app.settings[LAST_GAME]))


def _follow(app: App, link: Link, as_it_was: bool) -> Outcome:
    """A link that names options chooses them, as Settings does, for the games that follow too."""
    variant, game = link.variant, link.variant.game
    if link.lesson is not None:
        return open_lesson(app, game, link.lesson, resumes=as_it_was or app.table.is_first)
    if link.is_daily_puzzle:
        app.enter(Preparing(app, taught_as(variant), of_the_day(app, taught_as(variant))))
        return {}
    if link.puzzle:
        app.enter(Preparing(app, variant, opened(app, new_puzzle(app, variant, *link.puzzle))))
        return {}
    shown = app.history.shown(game)
    if link.daily is not None:
        is_shown = shown is not None and (shown.variant, shown.daily) == (variant, link.daily)
        return open_daily(app, variant, link.daily, as_it_was or is_shown)
    if origin := link.deal or link.board:
        saved = game_at(app, variant, origin)
        if saved == shown:  # a reload
            return show_game(app, saved)
        if link.board and not app.history.has(saved.key):
            check_reachable(variant, link.board)
        if as_it_was:
            return play_game(app, saved)
        if link.deal and link.names_options:
            app.choose_variant(variant)
        return come_to_named(app, saved)
    if link.names_options and not (shown and shown.variant is variant):
        app.choose_variant(variant)
        return deal_new(app, variant)
    return switch_to(app, game)


def paste(app: App, table: Table, request: PasteRequest) -> Outcome:
    text = request["board"]
    if fragment := link_in(text):
        return _follow(app, read_link(fragment), as_it_was=False)
    named = request.get("variant")
    variant, *others = [variant_at(named)] if named else variants_for(text, table.variant)
    board = read_new_board(variant, text)
    if others:
        fits = sorted((variant, *others), key=lambda fitting: fitting is not table.variant)
        return {"fits": [fitting.key for fitting in fits]}
    return come_to(app, game_at(app, variant, board))


COMMANDS = {
    "open": needs(Table, open_link, "slow"),
    "paste": needs(Table, paste, "slow"),
}

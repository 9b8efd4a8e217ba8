"""Commands for "Solve my game": entering a board, and naming the cards that turn up."""

from solitaire._app.app import App
from solitaire._app.choosing import play_board
from solitaire._app.entry_view import draft_view
from solitaire._app.protocol import (
    CardRequest,
    DraftCardRequest,
    DraftRequest,
    Outcome,
    PlaceRequest,
    Plain,
    TallyRequest,
    VariantRequest,
)
from solitaire._app.tables import AwaitingCard, Entered, Table, WithCards
from solitaire._core.cards import NAMES
from solitaire._core.game import Variant
from solitaire._games import GAMES, variant_at
from solitaire._notation.links import board_link
from solitaire._saves.draft import Draft, draft_slot
from solitaire._saves.entered import ENTERED


def _draft_of(app: App, variant: Variant) -> Draft:
    draft = app.store.get(draft_slot(variant.game))
    if draft is None or draft.variant.game is not variant.game:
        return Draft(variant)
    if draft.variant is not variant:
        draft.change_options(variant)
    return draft


def _draft(app: App, request: VariantRequest) -> Draft:
    return _draft_of(app, variant_at(request["variant"]))


def _kept(app: App, draft: Draft) -> Outcome:
    draft.changed_at = app.history.now
    app.store.put(draft_slot(draft.variant.game), draft)
    return {"draft": draft_view(draft), "unchanged": True}


def open_draft(app: App, table: Table, request: DraftRequest) -> Outcome:
    if "variant" in request:
        variant = variant_at(request["variant"])
        return _kept(app, Draft(variant) if request.get("clear") else _draft_of(app, variant))
    drafts = filter(None, (app.store.get(draft_slot(game)) for game in GAMES.values()))
    latest = max(drafts, key=lambda draft: draft.changed_at, default=None)
    outcome: Outcome = {"draft": draft_view(latest or Draft(table.variant))}
    kept = None if isinstance(table, Entered | AwaitingCard) else app.store.get(ENTERED)
    if kept and not kept.is_won:
        outcome["link"] = board_link(kept.variant, kept.board)
    return outcome


def select(app: App, _: Table, request: PlaceRequest) -> Outcome:
    draft = _draft(app, request)
    draft.select(request["pile"], request["index"])
    return _kept(app, draft)


def place(app: App, _: Table, request: DraftCardRequest) -> Outcome:
    draft = _draft(app, request)
    draft.place(NAMES.index(request["card"]))
    return _kept(app, draft)


def hide(app: App, _: Table, request: VariantRequest) -> Outcome:
    draft = _draft(app, request)
    draft.hide()
    return _kept(app, draft)


def remove(app: App, _: Table, request: VariantRequest) -> Outcome:
    draft = _draft(app, request)
    draft.remove()
    return _kept(app, draft)


def set_tally(app: App, _: Table, request: TallyRequest) -> Outcome:
    draft = _draft(app, request)
    draft.tallies[request["index"]] = request["value"]
    return _kept(app, draft)


def solve(app: App, _: Table, request: VariantRequest) -> Outcome:
    draft = _draft(app, request)
    outcome = play_board(app, draft.variant, draft.board())
    if "link" not in outcome and isinstance(app.table, WithCards):
        app.table.coaching.ask("verdict")
    return outcome


def answer(app: App, table: AwaitingCard, request: CardRequest) -> Outcome:
    table.game.answer(NAMES.index(request["card"]))
    return app.show_entered(table.game)


def change(app: App, table: Entered | AwaitingCard, request: CardRequest) -> Outcome:
    table.game.forget(NAMES.index(request["card"]))
    return app.show_entered(table.game)


def take_back(app: App, table: AwaitingCard, _: Plain) -> Outcome:
    table.game.take_back()
    return app.show_entered(table.game)


def restart(app: App, table: AwaitingCard, _: Plain) -> Outcome:
    table.game.take_back()
    table.game.count = 0
    return app.show_entered(table.game)

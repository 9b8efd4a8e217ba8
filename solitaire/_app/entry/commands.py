"""Commands for entering a board, and for naming the cards that turn up."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.entry.entered import AwaitingCard, FromElsewhere, open_board
from solitaire._app.entry.view import draft_view
from solitaire._app.protocol import (
    CardRequest,
    DraftCardRequest,
    DraftRequest,
    Outcome,
    PlaceRequest,
    TallyRequest,
    VariantRequest,
)
from solitaire._app.table import Table
from solitaire._core.cards import NAMES
from solitaire._core.game import Variant
from solitaire._games import GAMES, variant_at, variants
from solitaire._notation.links import board_link
from solitaire._play.draft import Draft
from solitaire._saves.unranked import ENTERED, SavedDraft, draft_slot


def _draft_of(app: App, variant: Variant) -> Draft:
    saved = app.store.get(draft_slot(variant.game))
    if saved is None or saved.variant.game is not variant.game:
        return Draft(variant)
    draft = saved.opened()
    if draft.variant is not variant:
        draft.change_options(variant)
    return draft


def _draft(app: App, request: VariantRequest) -> Draft:
    return _draft_of(app, variant_at(request["variant"]))


def _kept(app: App, draft: Draft) -> Outcome:
    app.store.put(draft_slot(draft.variant.game), SavedDraft.of(draft, app.history.now))
    return {"draft": draft_view(draft), "unchanged": True}


def open_draft(app: App, table: Table, request: DraftRequest) -> Outcome:
    if "variant" in request:
        variant = variant_at(request["variant"])
        return _kept(app, Draft(variant) if request.get("clear") else _draft_of(app, variant))
    outcome: Outcome = {"draft": draft_view(_latest_draft(app, table))}
    saved = app.store.get(ENTERED)
    if saved and not (line := saved.opened()).is_won:
        link = board_link(line.variant, line.board)
        if link != table.link:
            outcome["link"] = link
    return outcome


def _latest_draft(app: App, table: Table) -> Draft:
    saved = [draft for game in GAMES.values() if (draft := app.store.get(draft_slot(game)))]
    if saved:
        return max(saved, key=lambda draft: draft.changed_at).opened()
    return Draft(next(variant for variant in (table.variant, *variants()) if variant.form))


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
    outcome = open_board(app, draft.variant, draft.board())
    if "link" not in outcome:
        app.table.show_verdict()
    return outcome


def answer(_: App, table: AwaitingCard, request: CardRequest) -> Outcome:
    table.line.answer(NAMES.index(request["card"]))
    return table.carry_on()


def change(_: App, table: FromElsewhere, request: CardRequest) -> Outcome:
    table.line.forget(NAMES.index(request["card"]))
    return table.carry_on()


COMMANDS = {
    "draft": needs(Table, open_draft),
    "draft-select": needs(Table, select),
    "draft-place": needs(Table, place),
    "draft-hide": needs(Table, hide),
    "draft-remove": needs(Table, remove),
    "draft-tally": needs(Table, set_tally),
    "draft-solve": needs(Table, solve, "slow"),
    "card-answer": needs(AwaitingCard, answer),
    "card-change": needs(FromElsewhere, change),
}

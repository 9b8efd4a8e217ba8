"""Commands for a form that has been filled in, and for naming the cards that turn up."""

from solitaire._app.app import App
from solitaire._app.command import needs
from solitaire._app.deals.dealing import come_to, game_at
from solitaire._app.entry.entered import AwaitingCard, FromElsewhere
from solitaire._app.protocol import CardRequest, DraftView, Outcome, PasteRequest, Plain
from solitaire._app.table import Table
from solitaire._core.cards import NAMES, UNKNOWN, name_of
from solitaire._core.state import State
from solitaire._games import variant_at
from solitaire._notation.board import read_board
from solitaire._notation.guessing import variants_for
from solitaire._notation.links import board_link
from solitaire._parts.game import Variant
from solitaire._play.draft import Draft

_CARD_NAMED = {name_of(card): card for card in range(UNKNOWN, len(NAMES))}


def _view(draft: Draft) -> DraftView:
    return {
        "variant": draft.variant.key,
        "piles": {name: list(map(name_of, cards)) for name, cards in draft.piles.items()},
        "tallies": draft.tallies,
        "stockSize": draft.stock_size,
    }


def _solving(app: App, variant: Variant, board: State) -> Outcome:
    """The page goes to its link, so that a reload comes back to it."""
    if not variant.rules.has_unknown(board):
        come_to(app, game_at(app, variant, board)._replace(entered=True))
    return {"link": board_link(variant, board)}


def solve(app: App, _: Table, request: DraftView) -> Outcome:
    piles = {
        name: tuple(_CARD_NAMED[word] for word in words) for name, words in request["piles"].items()
    }
    draft = Draft(variant_at(request["variant"]), piles, request["tallies"], request["stockSize"])
    return _solving(app, draft.variant, draft.board())


def paste(app: App, table: Table, request: PasteRequest) -> Outcome:
    """A form cannot hold the names of face-down cards, so such a board is solved as it is."""
    chosen = variant_at(request.get("variant", table.variant.key))
    fits = variants_for(request["board"], chosen)
    variant = chosen if chosen in fits else fits[0]
    board = read_board(variant, request["board"])
    draft = Draft.of(variant, board)
    return {"draft": _view(draft)} if draft.board() == board else _solving(app, variant, board)


def mend(_: App, table: FromElsewhere, __: Plain) -> Outcome:
    return {"draft": _view(Draft.of(table.variant, table.line.board))}


def unfinished(app: App, table: Table, _: Plain) -> Outcome:
    """The link of the game that was entered last, if it is waiting."""
    for saved in app.entries.all()[:1]:
        line = saved.opened()
        link = board_link(line.variant, line.board)
        if not line.is_won and link != table.link:
            return {"link": link}
    return {}


def answer(_: App, table: AwaitingCard, request: CardRequest) -> Outcome:
    return table.answer(NAMES.index(request["card"]))


def change(_: App, table: FromElsewhere, request: CardRequest) -> Outcome:
    table.line.forget(NAMES.index(request["card"]))
    return table.carry_on()


COMMANDS = {
    "draft-solve": needs(Table, solve, "slow"),
    "draft-paste": needs(Table, paste, "slow"),
    "draft-mend": needs(FromElsewhere, mend),
    "entry-unfinished": needs(Table, unfinished, "slow"),
    "card-answer": needs(AwaitingCard, answer),
    "card-change": needs(FromElsewhere, change),
}

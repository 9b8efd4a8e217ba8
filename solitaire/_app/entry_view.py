"""A draft and an entered game, as the page shows them."""

from solitaire._app.protocol import DraftView, EnteredView
from solitaire._core.cards import NAMES, UNKNOWN
from solitaire._core.messages import Message, say
from solitaire._core.state import COLUMN_INDEX, HOME, TAP, WASTE
from solitaire._saves.draft import PARKED, Draft
from solitaire._saves.entered import EnteredGame


def draft_view(draft: Draft) -> DraftView:
    variant = draft.variant
    labels = {pile.name: pile.label for pile in variant.layout.piles}
    labels |= {HOME: say("entry.home"), PARKED: say("entry.reserves")}
    return {
        "variant": variant.key,
        "piles": [
            {
                "name": name,
                "label": labels[name],
                "isColumn": name in COLUMN_INDEX,
                "places": [
                    None if card is None else "" if card == UNKNOWN else NAMES[card]
                    for card in cards
                ],
                "hasRoom": draft.has_room(name),
            }
            for name, cards in draft.piles.items()
        ],
        "cursor": draft.cursor,
        "left": [NAMES[card] for card in draft.left],
        "tallies": [
            {"label": tally.title, "value": value, "most": tally.opening}
            for tally, value in zip(variant.rules.tallies, draft.tallies, strict=True)
        ],
        "hides": variant.rules.hides_cards,
        "standing": _standing(draft),
    }


def _standing(draft: Draft) -> Message:
    if draft.cursor and draft.cursor[0] == HOME:
        return say("entry.home_explain")
    if (stock := draft.stock_size) is None:
        return say("entry.left", count=draft.left.total())
    return say("entry.stock", count=max(0, stock))


def entered_view(game: EnteredGame) -> EnteredView:
    return {
        "question": _question(game) if game.awaited else None,
        "left": [NAMES[card] for card in game.unseen],
        "answers": [NAMES[card] for card in game.answers.values()],
    }


def _question(game: EnteredGame) -> Message:
    (name, index), before = game.awaited[0], game.states[game.count - 1]
    pile = game.variant.layout.pile(name)
    where = "pile"
    if name == WASTE and game.moves[game.count - 1] == TAP:
        drawn, number = len(game.state.waste) - len(before.waste), index - len(before.waste) + 1
        where = "stock" if drawn == 1 else "top" if number == drawn else f"under{number}"
    return say("entry.awaited", where=where, pile=pile.label if pile else "")

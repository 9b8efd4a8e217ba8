"""A draft, as the page shows it."""

from solitaire._app.protocol import DraftView
from solitaire._core.cards import NAMES, UNKNOWN, Card
from solitaire._core.messages import Message, say
from solitaire._play.draft import Draft


def draft_view(draft: Draft) -> DraftView:
    variant = draft.variant
    return {
        "variant": variant.key,
        "piles": [
            {
                "name": name,
                "label": shape.label,
                "isColumn": shape.is_column,
                "places": list(map(_spot, draft.piles[name])),
                "hasRoom": draft.has_room(name),
            }
            for name, shape in draft.shapes.items()
        ],
        "cursor": draft.cursor,
        "unplaced": [NAMES[card] for card in draft.unplaced],
        "tallies": [
            {"label": tally.title, "value": value, "most": tally.opening}
            for tally, value in zip(variant.notation.tallies, draft.tallies, strict=True)
        ],
        "hides": variant.rules.hides_cards,
        "standing": _standing(draft),
    }


def _spot(card: Card | None) -> str | None:
    if card is None:
        return None
    return "" if card == UNKNOWN else NAMES[card]


def _standing(draft: Draft) -> Message:
    if draft.cursor:
        pile, _ = draft.cursor
        if explanation := draft.shapes[pile].tops_only:
            return explanation
    if (stock := draft.stock_size) is None:
        return say("entry.unplaced", count=draft.unplaced.total())
    return say("entry.stock", count=max(0, stock))

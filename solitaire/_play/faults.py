"""Where a filled-in form breaks the rules, so that the player knows which cards to look at."""

from collections import Counter

from solitaire._core.cards import UNKNOWN
from solitaire._core.errors import BoardError, reason_for
from solitaire._core.messages import card_name, say
from solitaire._parts.form import Fault
from solitaire._play.draft import Draft


def faults_in(draft: Draft) -> list[Fault]:
    """List the faults that point to a place. `Draft.board` refuses any others."""
    form = draft.variant.form
    if form is None:
        return []
    counted, deck = form.counted(draft.piles), Counter(draft.variant.rules.deck)
    faults = []
    for card in sorted((counted - deck).keys() - {UNKNOWN}):
        spots = [
            (name, index)
            for name, cards in draft.piles.items()
            for index, held in enumerate(cards)
            if card in form.counted({name: (held,)})
        ]
        faults.append(Fault(say("entry.placed", card=card_name(card)), spots))
    faults += form.faults(draft.piles)
    if faults:
        return faults
    try:
        draft.board()
    except BoardError as error:
        if spots := form.short_of_cards(draft.piles):
            return [Fault(reason_for(error), spots)]
    return []

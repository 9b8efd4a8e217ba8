"""The form for a board of places. One that is left waiting has lost its card."""

from collections.abc import Mapping, Sequence

from solitaire._core.cards import UNKNOWN, Cards
from solitaire._core.messages import say
from solitaire._core.state import STOCK, WASTE
from solitaire._games.peaks.rules import PeakRules
from solitaire._games.peaks.shape import PLACES
from solitaire._games.peaks.state import Peaks
from solitaire._parts.form import Form, FormPile


class PeakForm(Form[Peaks]):
    def __init__(self, rules: PeakRules[Peaks]) -> None:
        self.rules, deal = rules, rules.deal(1)
        most = len(rules.deck) - len(PLACES)
        self.counted_stock, self.piles = len(deal.stock), {}
        for pile in rules.shape.piles():
            hides = bool(deal.face_down(pile.name))
            opening = (UNKNOWN if hides else None,)
            self.piles[pile.name] = FormPile(
                "place", pile.label, 1, opening, hides, point=pile.point
            )
        drawn, shown = (None,) * len(deal.waste), (None,) * len(deal.face_up(STOCK))
        self.piles[WASTE] = FormPile(
            "waste", say("pile.waste"), most, drawn, True, say("entry.waste_order")
        )
        self.piles[STOCK] = FormPile(
            "stock", say("pile.stock"), len(deal.stock), shown, note=say("entry.stock_order")
        )

    def state(self, piles: Mapping[str, Cards], tallies: Sequence[int]) -> Peaks:
        places = tuple(next(iter(piles[name]), None) for name in PLACES)
        waste = piles[WASTE] or (UNKNOWN,) * self.rules.first_waste
        return self.rules.kind(places, piles[STOCK], waste, tallies[0])

    def filled_in(self, state: Peaks) -> tuple[dict[str, Cards], list[int]]:
        piles = {name: state.cards_at(name) for name in (*PLACES, WASTE)}
        return piles | {STOCK: state.stock}, [state.tally]

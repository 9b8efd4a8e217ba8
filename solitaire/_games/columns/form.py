"""The form for a board of columns. It starts in the shape of a deal."""

from collections.abc import Mapping, Sequence

from solitaire._core.cards import KING, SUITS, UNKNOWN, Cards, card_of, rank_of, suit_of
from solitaire._core.messages import say
from solitaire._core.state import HOME, STOCK, WASTE
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import RESERVES, ColumnState
from solitaire._parts.form import Form, FormPile

_PARKED = RESERVES[0]  # all the reserves, as one pile


class ColumnForm(Form[ColumnState]):
    heights = tuple(range(1, KING + 1))  # how many cards are at home with each rank on top

    def __init__(self, rules: ColumnRules) -> None:
        self.rules, deal = rules, rules.deal(1)
        most, hides = len(rules.deck) // 2, rules.hides_cards
        self.piles = piles = {}
        for number, name in enumerate(rules.column_names, 1):
            opening = (*[UNKNOWN] * len(deal.face_down(name)), *[None] * len(deal.face_up(name)))
            piles[name] = FormPile(
                "column", say("pile.column", number=number), most, opening, hides
            )
        if STOCK in rules.side_piles:
            piles[STOCK] = FormPile(
                "stock", say("pile.stock"), len(deal.stock), note=say("entry.stock_order")
            )
        if WASTE in rules.side_piles:
            piles[WASTE] = FormPile(
                "waste", say("pile.waste"), most, (), hides, say("entry.waste_order")
            )
        if rules.reserve_count:
            piles[_PARKED] = FormPile("parked", say("entry.reserves"), rules.reserve_count)
        homes, note = len(rules.deck) // KING, say("entry.home_explain")
        piles[HOME] = FormPile("home", say("entry.home"), homes, note=note, heights=self.heights)

    def state(self, piles: Mapping[str, Cards], tallies: Sequence[int]) -> ColumnState:
        rules = self.rules
        columns = tuple(piles[name] for name in rules.column_names)
        home = [0] * len(SUITS)
        for top in piles[HOME]:
            home[suit_of(top)] += self.heights[rank_of(top) - 1]
        parked = (*piles.get(_PARKED, ()), *[None] * rules.reserve_count)
        return ColumnState(
            columns=columns,
            hidden=tuple(column.count(UNKNOWN) for column in columns),
            home=tuple(home),
            reserves=parked[: rules.reserve_count],
            stock=piles.get(STOCK, ()),
            waste=piles.get(WASTE, ()),
            tallies=tuple(tallies),
        )

    def filled_in(self, state: ColumnState) -> tuple[dict[str, Cards], list[int]]:
        piles = {
            name: (UNKNOWN,) * len(state.face_down(name)) + state.face_up(name)
            for name in self.rules.column_names
        }
        piles[STOCK], piles[WASTE] = state.stock, state.waste
        piles[_PARKED] = tuple(card for card in state.reserves if card is not None)
        piles[HOME] = tuple(
            card_of(min(count, KING), suit)
            for suit, total in enumerate(state.home)
            for count in range(total, 0, -KING)
        )
        return {name: piles[name] for name in self.piles}, [*state.tallies]

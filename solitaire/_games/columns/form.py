"""The form for a board of columns. It starts in the shape of a deal."""

from collections import Counter
from collections.abc import Mapping, Sequence

from solitaire._core.cards import KING, SUITS, UNKNOWN, Card, Cards, card_of, rank_of, suit_of
from solitaire._core.form import Form, FormPile
from solitaire._core.messages import say
from solitaire._core.state import HOME, STOCK, WASTE
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import RESERVES, ColumnState

_PARKED = RESERVES[0]  # all the reserves, as one pile


class ColumnForm(Form[ColumnState]):
    def __init__(self, rules: ColumnRules) -> None:
        self.rules = rules
        self.has_stock = STOCK in rules.side_piles

    def piles(self) -> dict[str, FormPile]:
        rules, deal = self.rules, self.rules.deal(1)
        most, hides = len(rules.deck) // 2, rules.hides_cards
        piles = {}
        for number, name in enumerate(rules.column_names, 1):
            opening = (*[UNKNOWN] * len(deal.face_down(name)), *[None] * len(deal.face_up(name)))
            label = say("pile.column", number=number)
            piles[name] = FormPile(label, most, opening, is_column=True, hides=hides)
        if rules.reserve_count:
            piles[_PARKED] = FormPile(say("entry.reserves"), rules.reserve_count)
        if WASTE in rules.side_piles:
            piles[WASTE] = FormPile(say("pile.waste"), most, hides=hides)
        homes = len(rules.deck) // KING
        piles[HOME] = FormPile(say("entry.home"), homes, tops_only=say("entry.home_explain"))
        return piles

    def height(self, top: Card) -> int:
        """How many cards are at home with this one."""
        return rank_of(top)

    def counted(self, piles: Mapping[str, Cards]) -> Counter[Card]:
        cards = Counter(card for name in piles if name != HOME for card in piles[name])
        for top in piles[HOME]:
            cards.update(card_of(rank + 1, suit_of(top)) for rank in range(self.height(top)))
        return cards

    def state(
        self, piles: Mapping[str, Cards], tallies: Sequence[int], stock: Cards
    ) -> ColumnState:
        rules = self.rules
        columns = tuple(piles[name] for name in rules.column_names)
        home = [0] * len(SUITS)
        for top in piles[HOME]:
            home[suit_of(top)] += self.height(top)
        parked = (*piles.get(_PARKED, ()), *[None] * rules.reserve_count)
        return ColumnState(
            columns=columns,
            hidden=tuple(column.count(UNKNOWN) for column in columns),
            home=tuple(home),
            reserves=parked[: rules.reserve_count],
            stock=stock,
            waste=piles.get(WASTE, ()),
            tallies=tuple(tallies),
        )

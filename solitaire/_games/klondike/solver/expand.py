"""From the solver's steps to ordinary moves."""

from solitaire._core.cards import KING, SUITS, Card, rank_of, suit_of
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.building import PARENTS
from solitaire._games.columns.judge import ColumnJudge
from solitaire._games.columns.rules import ColumnRules
from solitaire._games.columns.state import ColumnState
from solitaire._games.klondike.solver.bits import CARD, each
from solitaire._games.klondike.solver.model import Model, Step, home_in


class Playout:
    """A real position, played on by naming cards. It taps and shifts runs as they require."""

    def __init__(self, rules: ColumnRules, state: ColumnState) -> None:
        self.rules = rules
        self.state = state
        self.line: list[Move] = []

    def play(self, move: Move) -> None:
        self.state = self.rules.result(self.state, move)
        self.line.append(move)

    def _fetch(self, card: Card) -> tuple[str, int]:
        """The pile that a card can be picked from, and the size of the run that it leads."""
        for name, column in zip(self.rules.column_names, self.state.columns, strict=True):
            if card in column:
                return name, len(column) - column.index(card)
        if self.state.is_home(card):
            return SUITS[suit_of(card)], 1
        while self.state.waste[-1:] != (card,):
            self.play(TAP)
        return WASTE, 1

    def put_on_table(self, card: Card) -> None:
        source, size = self._fetch(card)
        target = next(
            name
            for name, column in zip(self.rules.column_names, self.state.columns, strict=True)
            if (column[-1] in PARENTS[card] if column else rank_of(card) == KING)
        )
        self.play(Move(source, target, size))

    def send_home(self, card: Card) -> None:
        source, size = self._fetch(card)
        if size > 1:
            self.put_on_table(self.state.face_up(source)[1 - size])
        self.play(Move(source, HOME))

    def send_all_home(self, cards: int) -> None:
        for card in map(CARD.__getitem__, each(cards)):
            if not self.state.is_home(card):
                self.send_home(card)


def ordinary_moves(
    judge: ColumnJudge, state: ColumnState, model: Model, steps: list[Step]
) -> list[Move]:
    table = Playout(judge.rules, state)
    position = model.start
    for step in steps:
        brought, bit, goes_home = step
        card = CARD[bit]
        for spare in reversed(list(each(brought))):
            table.put_on_table(CARD[spare])
        if goes_home:
            first = 4 * table.state.home[suit_of(card)] + suit_of(card)
            for in_turn in range(first, card + 1, 4):
                table.send_home(in_turn)
        else:
            table.put_on_table(card)
        home_before, position = home_in(position) & ~brought, model.after(position, step)
        table.send_all_home(home_in(position) & ~home_before)
    return table.line + judge.finishing_line(table.state)

"""Golf: seven columns of five, played to the waste. It uses nothing but `_core`."""

from typing import NamedTuple

from solitaire._core.cards import DECK, UNKNOWN, name_of, rank_of, shuffled
from solitaire._core.messages import say
from solitaire._core.sheet import as_text, check_deck
from solitaire._core.state import STOCK, TAP, WASTE, Move, Sight, replaced
from solitaire._core.work import Solver
from solitaire._parts.game import Game, Variant
from solitaire._parts.judge import Judge
from solitaire._parts.layout import Layout, Pile
from solitaire._parts.notation import Notation
from solitaire._parts.rules import Rules

COLUMNS = "1234567"


class Course(NamedTuple):
    columns: tuple
    stock: tuple  # the next card drawn comes first
    waste: tuple
    score = 0

    def unscored(self):
        return self

    def face_down(self, pile):
        return self.stock[::-1] if pile == STOCK else ()

    def face_up(self, pile):
        if pile in COLUMNS:
            return self.columns[COLUMNS.index(pile)]
        return self.waste if pile == WASTE else ()

    def lead(self, move):
        return self.face_up(move.source)[-1]

    def with_cards(self, change):
        return self._replace(stock=tuple(map(change, self.stock)))


class GolfRules(Rules):
    pile_names = (STOCK, WASTE, *COLUMNS)
    hides_cards = True

    def deal(self, number):
        cards = shuffled(DECK, number)
        return Course(tuple(cards[column:35:7] for column in range(7)), cards[36:], cards[35:36])

    def bare_table(self):
        return Course(((),) * 7, (), ())

    def is_won(self, state):
        return not any(state.columns)

    def sight(self, state, earlier=None):
        return Sight(state._replace(stock=(UNKNOWN,) * len(state.stock)))

    def legal_moves(self, state):
        moves = [
            Move(name, WASTE)
            for name, cards in zip(COLUMNS, state.columns, strict=True)
            if cards and abs(rank_of(cards[-1]) - rank_of(state.waste[-1])) == 1
        ]
        return [*moves, TAP] if state.stock else moves

    def result(self, state, move):
        if move == TAP:
            return state._replace(stock=state.stock[1:], waste=state.waste + state.stock[:1])
        index = COLUMNS.index(move.source)
        columns = replaced(state.columns, index, state.columns[index][:-1])
        return state._replace(columns=columns, waste=(*state.waste, state.lead(move)))


class GolfJudge(Judge):
    def merit(self, state, move):
        return -1 if move == TAP else len(state.face_up(move.source))

    def work_to_do(self, state):
        return sum(map(len, state.columns)), len(state.stock)


class GolfNotation(Notation):
    labels = ("Talon", "Waste")

    def write_board(self, state):
        heads = ("Talon:", "Waste:", *":" * 7)
        piles = (state.stock, state.waste, *state.columns)
        return as_text([head, *map(name_of, pile)] for head, pile in zip(heads, piles, strict=True))

    def read_board(self, sheet, title):
        columns = tuple(row.cards() for row in sheet.rows)
        state = Course(columns, sheet.line("Talon").cards(), sheet.line("Waste").cards())
        check_deck(DECK, self.rules.counted(state))
        return state


RULES = GolfRules()


def _solve(start, pruning, workspace):
    seen, stack = set(), [(start, [])]
    while stack:
        state, line = stack.pop()
        if RULES.is_won(state):
            return line
        if (key := (state.columns, len(state.stock), rank_of(state.waste[-1]))) not in seen:
            seen.add(key)
            moves = reversed(RULES.legal_moves(state))
            stack += [(RULES.result(state, move), [*line, move]) for move in moves]
            yield 1
    return "unwinnable"


def _build(options):
    piles = (
        Pile(STOCK, "stock", say("pile.stock")),
        Pile(WASTE, "waste", say("pile.waste")),
        *(Pile(name, "column", say("pile.column", number=name)) for name in COLUMNS),
    )
    return Variant(
        GOLF,
        options,
        judge=GolfJudge(RULES),
        notation=GolfNotation(RULES),
        layout=Layout(piles),
        solver=lambda: Solver(_solve),
    )


GOLF = Game("golf", (), _build)

"""How a game of columns is played: its piles on the page, moving by hand, and judging moves."""

from collections.abc import Hashable, Iterable, Iterator

from solitaire._core.cards import SUITS, UNKNOWN, card_of, suit_of
from solitaire._core.messages import Message, card_name, say
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games.columns.rules import COLUMN_INDEX, COLUMNS, RESERVES, ColumnRules, ColumnState
from solitaire._parts.handling import Handling, Lift
from solitaire._parts.judge import DeadEndTest, Judge
from solitaire._parts.layout import Pile

FOUNDATIONS = tuple(Pile(suit, "foundation", say("pile.foundation", suit=suit)) for suit in SUITS)


def columns(count: int, shades: bool = False) -> tuple[Pile, ...]:
    return tuple(
        Pile(name, "column", say("pile.column", number=number), shades=shades)
        for number, name in enumerate(COLUMNS[:count], 1)
    )


class ColumnHandling(Handling[ColumnState]):
    rules: ColumnRules

    def liftable(self, state: ColumnState, pile: str) -> int:
        if pile in COLUMN_INDEX:
            return self.rules.run_length(state.face_up(pile))
        return super().liftable(state, pile)

    def landing(self, state: ColumnState, move: Move, lifted: str) -> str:
        return SUITS[suit_of(state.lead(move))] if move.target == HOME else move.target

    def aims(self, state: ColumnState, move: Move) -> Iterable[tuple[Lift, str]]:
        """A card aimed at any foundation goes to its own."""
        piles = SUITS if move.target == HOME else [move.target]
        return [(Lift(move.source, move.size), pile) for pile in piles]

    def aimed(self, state: ColumnState, lift: Lift, pile: str, by_tap: bool) -> Move:
        return Move(lift.pile, HOME if pile in SUITS else pile, lift.size)

    def second_tap(self, state: ColumnState, moves: list[Move]) -> Move | None:
        """Prefer home, then the best column, then a reserve. Never just shift a column."""

        def preference(move: Move) -> tuple[bool, bool, bool, int, bool]:
            onto_card = bool(move.target in COLUMN_INDEX and state.face_up(move.target))
            # Among equals go rightwards, so that tapping again visits each place in turn.
            onwards = COLUMN_INDEX.get(move.target, -1) > COLUMN_INDEX.get(move.source, -1)
            to_column = move.target not in RESERVES
            return move.target == HOME, to_column, onto_card, self.judge.merit(state, move), onwards

        useful = [move for move in moves if not state.only_shifts(move)]
        if len(useful) > 1:
            return max(useful, key=preference)
        return useful[0] if useful else None

    def why_it_stays(self, state: ColumnState, lift: Lift, moves: list[Move]) -> Message:
        """Give the reason that refuses the likeliest move of these cards."""
        if moves:
            return say("refusal.heads_a_column")
        if reason := self.rules.lift_refusal(state, *lift):
            return reason
        for pile in self.likely_places(state, lift):
            if reason := self.rules.refusal(state, Move(lift.pile, pile, lift.size)):
                return reason
        return say("refusal.nowhere_to_go", card=card_name(state.face_up(lift.pile)[-lift.size]))

    def likely_places(self, state: ColumnState, lift: Lift) -> list[str]:
        """Where a player might expect these cards to go."""
        card = state.face_up(lift.pile)[-lift.size]
        return [
            name
            for name, column in zip(self.rules.column_names, state.columns, strict=True)
            if name != lift.pile and column and self.rules.builds(card, column[-1])
        ]


_MERIT_DIGGING = 20
_MERIT_FILLING = 100  # for filling an empty column while a deal is refused
_MERIT_MOVE = -4


class ColumnJudge(Judge[ColumnState]):
    rules: ColumnRules

    def dead_end_test(self, start: ColumnState) -> "ColumnDeadEndTest":
        return ColumnDeadEndTest(self, start)

    def distinct_moves(self, state: ColumnState) -> list[Move]:
        """List the legal moves, using only the first empty column and the first free reserve."""
        rules = self.rules
        empty = [name for name in rules.column_names if not state.columns[COLUMN_INDEX[name]]]
        free = [RESERVES[slot] for slot, card in enumerate(state.reserves) if card is None]
        spare = {*empty[1:], *free[1:]}
        moves = [move for move in rules.legal_moves(state) if move.target not in spare]
        return [move for move in moves if not state.only_shifts(move)] if empty else moves

    def turns_card(self, before: ColumnState, after: ColumnState) -> bool:
        return after.hidden != before.hidden or after.waste[-1:] == (UNKNOWN,)


class ColumnDeadEndTest(DeadEndTest[ColumnState]):
    """Progress is turning a card, playing or dealing from the stock, or getting more home."""

    judge: ColumnJudge

    def is_progress(self, state: ColumnState) -> bool:
        start = self.start
        return (
            sum(state.hidden) < sum(start.hidden)
            or sum(state.home) > sum(start.home)
            or len(state.stock + state.waste) < len(start.stock + start.waste)
        )

    def key(self, state: ColumnState) -> Hashable:
        """The order of the columns matters only to a deal, and a deal is progress."""
        return tuple(sorted(state.columns)), frozenset(state.reserves), state.tallies

    def at_hand(self, state: ColumnState, moves: list[Move]) -> tuple[Move, ...]:
        for move in sorted(moves, key=TAP.__eq__):
            may_do = move == TAP or move.source == WASTE or move.target == HOME
            if (may_do or state.uncovers(move)) and self.is_progress(
                self.judge.rules.result(state, move)
            ):
                return (move,)
        return ()

    def moves_to_try(self, state: ColumnState, moves: list[Move]) -> Iterator[tuple[int, Move]]:
        digging = self._nearest_to_progress(state)
        deal_refused = state.stock and TAP not in moves
        for move in moves:
            if move != TAP:
                merit = self.judge.merit(state, move) + _MERIT_MOVE
                if move.source in digging:
                    merit += _MERIT_DIGGING
                if deal_refused and not state.face_up(move.target):
                    merit += _MERIT_FILLING
                yield merit, move

    def _nearest_to_progress(self, state: ColumnState) -> list[str]:
        """The columns with the fewest cards over one that is face down or wanted at home."""
        rules, wanted = self.judge.rules, {UNKNOWN}
        for suit, count in enumerate(state.home):
            if SUITS[suit] in rules.side_piles:
                wanted.add(card_of(count + 1, suit))
        depths = {}
        for name, column in zip(rules.column_names, state.columns, strict=True):
            for depth, card in enumerate(reversed(column)):
                if card in wanted:
                    depths[name] = depth
                    break
        least = min(depths.values(), default=0)
        return [name for name, depth in depths.items() if depth == least]

"""Whether a game can go no further, from the cards in sight.

A dead end has no way to turn a face-down card, to play or deal from the stock, or to get more
cards home than there are.
"""

from collections.abc import Generator, Hashable, Iterator
from heapq import heappop, heappush

from solitaire._core.cards import SUITS, UNKNOWN, card_of
from solitaire._core.game import Variant
from solitaire._core.judge import Judge
from solitaire._core.rules import Rules
from solitaire._core.sight import Sight
from solitaire._core.state import HOME, TAP, WASTE, Move, State

MOST_POSITIONS = 100_000  # one that is reached twice counts twice, as it takes twice the time
_PAUSE_EVERY = 128  # positions queued or tried
_MERIT_DIGGING = 20
_MERIT_FILLING = 100  # an empty column, while a deal is refused
_MERIT_MOVE = -4


def is_dead_end(variant: Variant, sight: Sight) -> Generator[int, None, bool]:
    """True only after a complete search. It tries likely moves first, to say False soon."""
    rules, judge = variant.rules, variant.judge
    start = state = sight.as_state()
    if rules.is_won(start):
        return False
    stock = _Stock(rules)
    seen: set[Hashable] = set()
    queue: list[tuple[int, int, State, Move]] = []
    cost = reached = paused_at = tried = 0
    while True:
        if (key := _table_key(state)) not in seen:
            seen.add(key)
            moves = judge.distinct_moves(state)
            if _has_plain_way(rules, start, state, moves) or stock.has_play(state):
                return False
            for merit, move in _table_moves(judge, state, moves):
                reached += 1
                heappush(queue, (cost - merit, -reached, state, move))
        if not queue or reached > MOST_POSITIONS:
            return not queue
        cost, _, state, move = heappop(queue)
        state = rules.result(state, move)
        if _is_progress(start, state):
            return False
        tried += 1
        if reached + tried - paused_at >= _PAUSE_EVERY:
            paused_at = reached + tried
            yield 0


def _table_key(state: State) -> tuple[Hashable, ...]:
    """The order of the columns matters only to a deal, and a deal ends the search."""
    return *sorted(state.columns), frozenset(state.reserves), state.tallies


def _is_progress(start: State, state: State) -> bool:
    return (
        sum(state.hidden) < sum(start.hidden)
        or sum(state.home) > sum(start.home)
        or len(state.stock + state.waste) < len(start.stock + start.waste)
    )


def _has_plain_way(rules: Rules, start: State, state: State, moves: list[Move]) -> bool:
    """Whether one of the moves that usually make progress does so here."""
    return any(
        _is_progress(start, rules.result(state, move))
        for move in moves
        if move == TAP or move.source == WASTE or move.target == HOME or state.uncovers(move)
    )


def _table_moves(judge: Judge, state: State, moves: list[Move]) -> Iterator[tuple[int, Move]]:
    """Every move but the tap, with its merit."""
    digging = _nearest_to_progress(judge.rules, state)
    deal_refused = state.stock and TAP not in moves
    for move in moves:
        if move != TAP:
            bonus = _MERIT_MOVE + _MERIT_DIGGING * (move.source in digging)
            if deal_refused and not state.face_up(move.target):
                bonus += _MERIT_FILLING
            yield judge.merit(state, move) + bonus, move


def _nearest_to_progress(rules: Rules, state: State) -> list[str]:
    """The columns with the fewest cards over one that is face down or wanted by a foundation."""
    wanted = {UNKNOWN}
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


class _Stock:
    """The cards that taps bring to the waste.

    Taps and moves on the table do not affect each other, and whether a card fits a pile depends
    only on that pile's top. So the search never taps: it goes through the stock whenever a
    position shows a top that no earlier one did.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tops: set[Hashable] = set()

    def has_play(self, state: State) -> bool:
        if WASTE not in self._rules.side_piles:
            return False
        tops = {*(column[-1:] for column in state.columns), *enumerate(state.home)}
        if tops <= self._tops:
            return False
        self._tops |= tops
        return any(map(self._waste_may_play, self._taps(state)))

    def _taps(self, state: State) -> Iterator[State]:
        drawn = set()
        while len(state.waste) not in drawn:
            drawn.add(len(state.waste))
            yield state
            if self._rules.tap_refusal(state):
                return
            state = self._rules.result(state, TAP)

    def _waste_may_play(self, state: State) -> bool:
        if state.waste[-1:] == (UNKNOWN,):
            return True
        return any(move.source == WASTE for move in self._rules.legal_moves(state))

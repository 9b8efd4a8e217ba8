"""Can I still win, how, and which move lost the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire._coach.advice.search import Search
from solitaire._core.state import Move, State
from solitaire._core.work import Thinking, Verdict
from solitaire._parts.game import Variant

_MOST_UNDECIDED = 4  # positions that the search for the losing move may fail on before it stops


class Budget(NamedTuple):
    """A budget limits one search. A limit on positions alone is the same on every device."""

    positions: int | None = None
    seconds: float | None = None


class Crossroads(NamedTuple):
    """Where a game was lost, in numbers of moves played."""

    last_winnable: int | None
    first_lost: int  # one more than were played, if no position is known to be lost


class Verdicts:
    """What has been proved about the positions of one game."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._rules = variant.rules
        self._next_move: dict[State, Move] = {}
        self._rough_lines: dict[State, list[Move]] = {}
        self._lost: set[State] = set()
        self._search: Search | None = None

    def known(self, state: State) -> Verdict:
        state = state.unscored()
        if state in self._next_move or state in self._rough_lines or self._rules.is_won(state):
            return "winnable"
        return "unwinnable" if state in self._lost else "unknown"

    def next_move(self, state: State) -> Move | None:
        """Return the next move of a known win. Following these moves always ends in a win."""
        return self._next_move.get(state.unscored())

    def line(self, state: State) -> tuple[Move, ...]:
        """The whole of the win that `next_move` follows."""
        moves = []
        while move := self.next_move(state):
            moves.append(move)
            state = self._rules.result(state, move)
        return tuple(moves)

    def note_win(self, state: State, line: list[Move]) -> None:
        """Remember a win, which the caller must already have replayed."""
        self._rough_lines.setdefault(state.unscored(), line)

    def keep_to(self, state: State, line: Sequence[Move]) -> None:
        """Have `next_move` follow a win just as it is. The caller must have replayed it."""
        for move in line:
            self._next_move[state.unscored()] = move
            state = self._rules.result(state, move)

    def note_move(self, before: State, after: State) -> None:
        if before.unscored() in self._lost:
            self._lost.add(after.unscored())

    @property
    def can_search_longer(self) -> bool:
        return self._search is not None and not self._search.ended

    def decide(self, state: State, budget: Budget) -> Thinking[Verdict]:
        """Asking again about the same position carries on where the search stopped."""
        state = state.unscored()
        if self.known(state) == "unknown":
            if self._search is None or self._search.state != state or self._search.ended:
                yield from self.rest()
                self._search = Search(self._variant, state)
            search = self._search
            yield from search.steps(*budget)
            if search.verdict == "winnable":
                self._rough_lines[state] = search.line
            elif search.verdict == "unwinnable":
                self._lost.add(state)
        return self.known(state)

    @property
    def holds_search(self) -> bool:
        return self._search is not None

    def rest(self) -> Iterator[int]:
        """Free the memory of the last search."""
        if self._search:
            yield from self._search.release()
            self._search = None

    def prepare_line(self, state: State) -> Iterator[int]:
        """Shorten the win found from a position, so that `next_move` knows it."""
        state = state.unscored()
        if state in self._next_move or state not in self._rough_lines:
            return
        line = yield from shorten(self._variant, state, self._rough_lines[state])
        fresh = {}
        for move in line:
            if state in self._next_move:  # an older line takes over, so no two can form a loop
                break
            fresh[state] = move
            state = self._rules.result(state, move).unscored()
        self._next_move |= fresh

    def crossroads(self, states: Sequence[State], budget: Budget) -> Thinking[Crossroads]:
        """Bisect a game whose last position is not known to be winnable."""
        winnable, lost = -1, len(states) - (self.known(states[-1]) == "unwinnable")
        undecided = {len(states) - 1} - {lost}
        while lost - winnable > 1 and len(undecided) < _MOST_UNDECIDED:
            edges = [winnable, *sorted(i for i in undecided if winnable < i < lost), lost]
            # Wins are cheaper to prove than losses, so close in from the winnable side first.
            gaps = [(edges[0], edges[1]), (edges[-2], edges[-1])]
            low, high = next((gap for gap in gaps if gap[1] - gap[0] > 1), (0, 0))
            if low == high:
                break
            middle = (low + high) // 2
            verdict = yield from self.decide(states[middle], budget)
            if verdict == "winnable":
                winnable = middle
            elif verdict == "unwinnable":
                lost = middle
            else:
                undecided.add(middle)
        if winnable < 0:
            return Crossroads(None, lost)
        yield from self.prepare_line(states[winnable])
        return Crossroads(winnable, lost)


def shorten(variant: Variant, start: State, line: list[Move]) -> Thinking[list[Move]]:
    """Return a winning line that is no longer than `line`, pausing often like a search."""
    for shortener in variant.solver().shorteners:
        other = yield from shortener(start, line)
        if len(other) < len(line) and variant.rules.wins(start, other):
            line = other
    return line

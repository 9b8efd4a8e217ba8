"""Make a winning line look like sensible play: no card shuffles about, and no tap is idle."""

from collections.abc import Generator, Iterator

from solitaire._core.game import Variant
from solitaire._core.rules import Rules
from solitaire._core.state import COLUMN_INDEX, HOME, TAP, Move, State


def shorten(variant: Variant, start: State, line: list[Move]) -> Generator[int, None, list[Move]]:
    """A line that also wins and is no longer. It pauses often, like a search."""
    rules = variant.rules
    if brief_line := variant.solver().brief_line:
        brief = yield from brief_line(start)
        if brief and len(brief) < len(line):
            states = _played(rules, start, brief)
            line = brief if states and rules.is_won(states[-1]) else line
    while True:
        length = len(line)
        line = yield from _without_detours(rules, start, line)
        if len(line) == length:
            return line


def _played(rules: Rules, state: State, moves: list[Move]) -> list[State] | None:
    """The position before each move and after the last, or None if one is refused."""
    states = [state]
    for move in moves:
        if rules.refusal(state, move):
            return None
        states.append(state := rules.result(state, move))
    return states


def _cards_only(state: State) -> State:
    return state._replace(tallies=(), score=0)


def _without_detours(
    rules: Rules, start: State, line: list[Move]
) -> Generator[int, None, list[Move]]:
    states = _played(rules, start, line) or []
    index = 0
    while index < len(states) - 1:
        for end, middle in _shortcuts(line, states, index):
            yield 0
            shorter = _played(rules, states[index], middle)
            if shorter is None or _cards_only(shorter[-1]) != _cards_only(states[end]):
                continue
            rest = states[end:]
            if shorter[-1].tallies != states[end].tallies:
                rest = _played(rules, shorter[-1], line[end:]) or []
            if rest:
                line = line[:index] + middle + line[end:]
                states = states[:index] + shorter[:-1] + rest
                break
        else:
            index += 1
    return line


def _shortcuts(
    line: list[Move], states: list[State], index: int
) -> Iterator[tuple[int, list[Move]]]:
    """Where a card moves here and again later: that stretch's end, and one move fewer for it."""
    first = line[index]
    if first == TAP:
        return
    card = states[index].lead(first)
    for later in range(index + 1, len(line)):
        second = line[later]
        left_from = HOME if second.source.isupper() else second.source
        if left_from == first.target and states[later].lead(second) == card:
            between = line[index + 1 : later]
            if second.target == (HOME if first.source.isupper() else first.source):
                yield later + 1, between
            else:
                yield later + 1, [Move(first.source, second.target, first.size), *between]
                yield later + 1, [*between, Move(first.source, second.target, second.size)]
            if first.target in COLUMN_INDEX and first.source in COLUMN_INDEX:
                # Cards put on it meanwhile would have gone to where it stayed.
                stayed = [_renamed(move, first.target, first.source) for move in between]
                if second.target != first.source:
                    stayed.append(Move(first.source, second.target, second.size))
                yield later + 1, stayed
            return


def _renamed(move: Move, old: str, new: str) -> Move:
    source, target = (new if pile == old else pile for pile in move[:2])
    return Move(source, target, move.size)

"""Shortening a win, so that no card moves twice where once would do."""

from collections.abc import Generator, Iterator

from solitaire._core.state import HOME, TAP, Move
from solitaire._games.columns.rules import COLUMN_INDEX, ColumnRules, ColumnState


def without_detours(
    rules: ColumnRules, start: ColumnState, line: list[Move]
) -> Generator[int, None, list[Move]]:
    while True:
        length = len(line)
        line = yield from _one_pass(rules, start, line)
        if len(line) == length:
            return line


def _cards_only(state: ColumnState) -> ColumnState:
    return state._replace(tallies=(), score=0)


def _one_pass(
    rules: ColumnRules, start: ColumnState, line: list[Move]
) -> Generator[int, None, list[Move]]:
    states = rules.played(start, line) or []
    index = 0
    while index < len(states) - 1:
        for end, middle in _shortcuts(line, states, index):
            yield 0
            shorter = rules.played(states[index], middle)
            if shorter is None or _cards_only(shorter[-1]) != _cards_only(states[end]):
                continue
            rest = states[end:]
            if shorter[-1].tallies != states[end].tallies:
                rest = rules.played(shorter[-1], line[end:]) or []
            if rest:
                line = line[:index] + middle + line[end:]
                states = states[:index] + shorter[:-1] + rest
                break
        else:
            index += 1
    return line


def _shortcuts(
    line: list[Move], states: list[ColumnState], index: int
) -> Iterator[tuple[int, list[Move]]]:
    """If this move's card moves again, yield that stretch's end and shorter moves for it."""
    first = line[index]
    if first == TAP:
        return
    card = states[index].lead(first)
    for later in range(index + 1, len(line)):
        second = line[later]
        taken_from = HOME if second.source.isupper() else second.source
        if taken_from == first.target and states[later].lead(second) == card:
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

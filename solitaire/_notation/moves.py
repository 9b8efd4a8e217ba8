"""Moves in the standard notation of Freecell Solver, extended."""

import re
from collections.abc import Iterable, Iterator

from solitaire._core.cards import rank_of
from solitaire._core.errors import MoveError, reason_for
from solitaire._core.messages import quoted, say, together
from solitaire._core.rules import Rules
from solitaire._core.state import COLUMN_INDEX, STOCK, TAP, Move, State
from solitaire._notation.text import plain_lines

MAX_MOVES_BYTES = 1024 * 1024

_MOVE = re.compile(r"([0-9a-dwCDHS])([0-9a-dh])(?:[vV]([0-9a-fA-F]{1,2}))?")
# What Freecell Solver prints around its moves.
_REPORT_LINES = ("-=-=", "this game is solv", "total number of states", "this scan generated")
_NO_SOLUTION_LINES = ("i could not solve", "iterations count exceeded")


def write_move(state: State, move: Move) -> str:
    if move == TAP:
        return STOCK
    stated = move.size > 1 and not state.face_up(move.target)
    return move.source + move.target + (f"v{move.size:x}" if stated else "")


def write_moves(rules: Rules, state: State, moves: Iterable[Move]) -> list[str]:
    words = []
    for move in moves:
        words.append(write_move(state, move))
        state = rules.result(state, move)
    return words


def read_move(rules: Rules, state: State, word: str) -> Move:
    """The move that a word names. Whether it is legal is for the rules to say."""
    if word == STOCK:
        return TAP
    match = _MOVE.fullmatch(word)
    if not match:
        raise MoveError(say("moves.not_a_move"))
    source, target, size = match.groups()
    return Move(
        source, target, int(size, 16) if size else _implied_size(rules, state, source, target)
    )


def _implied_size(rules: Rules, state: State, source: str, target: str) -> int:
    if not all(COLUMN_INDEX.get(pile, 99) < rules.column_count for pile in (source, target)):
        return 1
    cards, below = state.face_up(source), state.face_up(target)
    size = rank_of(below[-1]) - rank_of(cards[-1]) if cards and below else 1
    return size if 1 < size <= len(cards) and rules.builds(cards[-size], below[-1]) else 1


def split_moves(text: str) -> list[str]:
    if len(text) > MAX_MOVES_BYTES:
        raise MoveError(say("moves.too_large"))
    words = []
    for line in plain_lines(text):
        if line.lower().startswith(_NO_SOLUTION_LINES):
            raise MoveError(say("moves.no_solution_given"))
        if not line.lower().startswith(_REPORT_LINES):
            words += line.split()
    return words


def replay(
    rules: Rules, state: State, words: Iterable[str], *, turns_unknown: bool = False
) -> Iterator[tuple[Move, State]]:
    """Play written moves one by one, naming the first that is wrong.

    A move that turns up an unknown card is wrong too, unless `turns_unknown`: then it is the last.
    """
    has_unknown = state.has_unknown
    may_lack_run_lengths = False
    for number, word in enumerate(words, 1):
        before = state
        try:
            move = read_move(rules, before, word)
            state = rules.play(before, move)
            ends = has_unknown and bool(state.unknown_in_sight(before))
            if ends and not turns_unknown:
                raise MoveError(say("moves.turns_unknown"))
        except MoveError as error:
            why = reason_for(error)
            if may_lack_run_lengths:
                why = together([why, say("moves.run_lengths")])
            raise MoveError(
                say("moves.at_move", number=number, word=quoted(word), why=why)
            ) from None
        yield move, state
        if ends:
            return
        may_lack_run_lengths |= "v" not in word.lower() and _splits_run(rules, before, move)


def _splits_run(rules: Rules, state: State, move: Move) -> bool:
    """Whether a move takes one card to an empty column, where its word could have meant a run."""
    if not state.reserves or not {move.source, move.target} <= COLUMN_INDEX.keys():
        return False
    cards = state.face_up(move.source)
    return not state.face_up(move.target) and len(cards) > 1 and rules.builds(cards[-1], cards[-2])

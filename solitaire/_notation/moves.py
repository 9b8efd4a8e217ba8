"""Lists of moves: writing them, and replaying them."""

from collections.abc import Iterable, Iterator

from solitaire._core.errors import MoveError, reason_for
from solitaire._core.messages import Message, quoted, say, together
from solitaire._core.state import Move, State
from solitaire._core.text import plain_lines
from solitaire._parts.game import Variant

MAX_MOVES_BYTES = 1024 * 1024

# What Freecell Solver prints around its moves.
_REPORT_LINES = ("-=-=", "this game is solv", "total number of states", "this scan generated")
_NO_SOLUTION_LINES = ("i could not solve", "iterations count exceeded")


def write_moves(variant: Variant, state: State, moves: Iterable[Move]) -> str:
    words = []
    for move in moves:
        words.append(variant.notation.write_move(state, move))
        state = variant.rules.result(state, move)
    return " ".join(words)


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
    variant: Variant, state: State, words: Iterable[str], *, turns_unknown: bool = False
) -> Iterator[tuple[Move, State]]:
    """Play written moves one by one, naming the first that is wrong.

    A move that turns up an unknown card is wrong too, unless `turns_unknown`: then it is the last.
    """
    rules, notation = variant.rules, variant.notation
    has_unknown = rules.has_unknown(state)
    doubt: Message | None = None
    for number, word in enumerate(words, 1):
        before = state
        try:
            move = notation.read_move(before, word)
            state = rules.result(before, move)
            ends = has_unknown and bool(rules.unknown_in_sight(before, state))
            if ends and not turns_unknown:
                raise MoveError(say("moves.turns_unknown"))
        except MoveError as error:
            why = together([reason_for(error), doubt]) if doubt else reason_for(error)
            raise MoveError(
                say("moves.at_move", number=number, word=quoted(word), why=why)
            ) from None
        yield move, state
        if ends:
            return
        doubt = doubt or notation.doubt(before, move, word)


def with_autoplay(variant: Variant, state: State, text: str) -> str:
    """Write out in full a list that leaves out the moves that some programs make unasked."""
    start, moves = state, []
    for number, word in enumerate(split_moves(text), 1):
        try:
            played = variant.notation.read_autoplayed(state, word)
        except MoveError as error:
            why = reason_for(error)
            raise MoveError(
                say("moves.at_move", number=number, word=quoted(word), why=why)
            ) from None
        for move in played:
            state = variant.rules.result(state, move)
        moves += played
    return write_moves(variant, start, moves)

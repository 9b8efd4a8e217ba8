"""`solitaire advise` and `solitaire review`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from solitaire._api import Position, advise, review
from solitaire._cli.files import read_position, read_text
from solitaire._core.english import english, line
from solitaire._notation.moves import MAX_MOVES_BYTES, replay


def in_words(position: Position, moves: str) -> Iterator[str]:
    """A sentence for each step, with its taps gathered."""
    variant = position._variant
    played = list(replay(variant, position._state, moves.split(), turns_unknown=True))
    state, done = position._state, 0
    while step := variant.judge.first_step([move for move, _ in played[done:]]):
        yield english(variant.narrator.instruction(state, step))
        done += len(step)
        state = played[done - 1][1]


def _percent(chance: float | None) -> str:
    return "?" if chance is None else f"{chance:.0%}"


def print_advice(arguments: Namespace) -> None:
    position = read_position(arguments, arguments.board)
    advice = advise(position)
    if arguments.json:
        fields = advice._asdict()
        if advice.expected is None:
            del fields["expected"]
        print(json.dumps(fields))
        return
    if advice.chance is not None:
        print(line("cli.chance", chance=_percent(advice.chance)))
    if advice.expected is not None:
        print(line("coach.expected", score=round(advice.expected)))
    print("\n".join(in_words(position, advice.moves)) or line("cli.no_advice"))


def print_review(arguments: Namespace) -> None:
    position = read_position(arguments, arguments.board)
    for number, graded in enumerate(
        review(position, read_text(arguments.moves, MAX_MOVES_BYTES)), 1
    ):
        if arguments.json:
            print(json.dumps(graded._asdict()))
            continue
        played = next(in_words(position, graded.move))
        print(
            line(
                "cli.graded",
                number=number,
                move=played,
                grade=graded.grade,
                chance=_percent(graded.chance),
            )
        )
        if graded.better:
            print("   ", graded.why)
            print("   ", line("review.better"), *in_words(position, graded.better))
        position = position.play(graded.move)

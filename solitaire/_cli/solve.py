"""`solitaire solve`: many positions, several at a time, printed in order as they are decided."""

import json
import signal
import sys
from argparse import Namespace
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import tee
from math import sqrt
from typing import get_args

from solitaire._api import Position, Solution, deal, solve
from solitaire._cli.coach import in_words
from solitaire._cli.files import board_or_deal, is_deal_number, label
from solitaire._coach.advice.verdicts import shorten
from solitaire._core.english import line
from solitaire._core.errors import SolitaireError
from solitaire._core.messages import say
from solitaire._core.work import Verdict, run_to_end
from solitaire._games import deal_number
from solitaire._notation.moves import write_moves

_Z_95 = 1.96
_QUEUED_PER_JOB = 64
_CLEAR_LINE = "\r\x1b[K"


def solve_all(arguments: Namespace) -> None:
    positions: Iterable[Position]
    names: Iterator[str]
    if arguments.deals is None:
        positions = [board_or_deal(arguments, path) for path in arguments.boards]
        names, total = map(_name, arguments.boards), len(arguments.boards)
    else:
        numbers = _deal_range(arguments.deals)
        positions = (deal(arguments.game, number, **arguments.options) for number in numbers)
        names, total = (line("cli.deal_name", number=number) for number in numbers), len(numbers)

    positions, solved = tee(positions)
    tally: Counter[str] = Counter()
    shows_progress = total > 1 and sys.stderr.isatty()

    def progress(text: str = "") -> None:
        if shows_progress:
            print(_CLEAR_LINE + text, end="", file=sys.stderr, flush=True)

    solver = partial(solve, seconds=arguments.seconds, goal=arguments.goal or "win")
    try:
        with closing(_solutions(positions, solver, min(arguments.jobs, total))) as found:
            progress(f"0/{total}")
            for name, position, solution in zip(names, solved, found, strict=True):
                progress()
                tally[solution.verdict] += 1
                if not arguments.summary:
                    print(_report(arguments, name, position, solution), flush=True)
                progress(
                    line("cli.progress", done=tally.total(), total=total, won=tally["winnable"])
                )
    finally:
        progress()
        if arguments.summary and arguments.json:
            print(json.dumps({verdict: tally[verdict] for verdict in get_args(Verdict)}))
        elif tally and (arguments.summary or arguments.deals is not None):
            print(summary(tally), file=sys.stderr if arguments.json else sys.stdout)


def _deal_range(text: str) -> range:
    first, dash, last = text.partition("-")
    numbers = range(deal_number(first), deal_number(last if dash else first) + 1)
    if not numbers:
        raise SolitaireError(say("cli.backwards", first=first.strip(), last=last.strip()))
    return numbers


def _solutions(
    positions: Iterable[Position], solver: Callable[[Position], Solution], jobs: int
) -> Generator[Solution, None, None]:
    if jobs == 1:
        yield from map(solver, positions)
        return
    from multiprocessing import Pool  # slow to import
    from multiprocessing.pool import AsyncResult

    # Ctrl-C is for this process alone, which then ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        waiting: deque[AsyncResult[Solution]] = deque()
        for position in positions:
            waiting.append(pool.apply_async(solver, (position,)))
            while waiting and (waiting[0].ready() or len(waiting) > _QUEUED_PER_JOB * jobs):
                yield waiting.popleft().get()
        yield from (result.get() for result in waiting)


def _name(path: str) -> str:
    return line("cli.deal_name", number=path) if is_deal_number(path) else label(path)


def _report(arguments: Namespace, name: str, position: Position, solution: Solution) -> str:
    if arguments.json:
        return _as_json(solution, has_goal=arguments.goal is not None)
    if arguments.goal is not None:
        name = line("cli.goal_name", name=name, best="yes" if solution.best else "no")
    if not arguments.explain:
        return _as_text(name, solution)
    rough = [move for move, _ in position._replay(solution.moves)]
    is_rough = rough and (arguments.goal or "win").lower() == "win"
    short = run_to_end(shorten(position._variant, position._state, rough)) if is_rough else rough
    steps = in_words(position, write_moves(position._variant, position._state, short))
    numbered = (f"{number:>4}. {step}" for number, step in enumerate(steps, 1))
    return "\n".join([_as_text(name, solution._replace(moves="")), *numbered])


def _as_json(solution: Solution, has_goal: bool) -> str:
    fields = solution._asdict() | {"seconds": round(solution.seconds, 6)}
    if not has_goal:
        del fields["best"]
    return json.dumps(fields)


def _as_text(name: str, solution: Solution) -> str:
    verdict, moves, positions, seconds, _ = solution
    found = line(
        "cli.solution", name=name, verdict=verdict, positions=positions, seconds=f"{seconds:.3f}"
    )
    return f"{found} {moves}".rstrip()


def _wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    centre = hits + _Z_95**2 / 2
    margin = _Z_95 * sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4)
    return max(0, centre - margin) / (trials + _Z_95**2), (centre + margin) / (trials + _Z_95**2)


def summary(tally: Counter[str]) -> str:
    """The interval holds whichever way the undecided deals would go."""
    won, unknown, total = tally["winnable"], tally["unknown"], tally.total()
    low, high = _wilson_interval(won, total)[0], _wilson_interval(won + unknown, total)[1]
    shares = {"share": won / total, "low": low, "high": high}
    counts = {"won": won, "lost": tally["unwinnable"], "unknown": unknown, "total": total}
    return line("cli.summary", **counts, **{name: f"{share:.1%}" for name, share in shares.items()})

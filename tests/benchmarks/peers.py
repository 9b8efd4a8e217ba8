"""Native solvers on the same deals, in the same run."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from statistics import median
from time import perf_counter

import solitaire
from tests.benchmarks.figures import heading, row, sample

SECONDS = 2
# pyksolve takes no time limit, so it runs in a process that an alarm ends.
_PYKSOLVE = f"""
import signal, sys
from pyksolve.solver import Solitaire
game = Solitaire()
game.load_pysol(sys.stdin.read())
game.reset_game(int(sys.argv[1]))
signal.alarm({SECONDS})
print(game.solve_fast().name)
"""


def _timed(command, board):
    started = perf_counter()
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    return output, perf_counter() - started


def _klondike(draw, deals):
    ours = theirs = false_losses = 0
    for number in deals:
        position = solitaire.deal("klondike", number, draw)
        _, talon, _, *columns = position.board.splitlines()
        board = "\n".join([talon, *(column[2:] for column in columns)]) + "\n"
        answer, _ = _timed([sys.executable, "-c", _PYKSOLVE, str(draw)], board)
        verdict = solitaire.solve(position, seconds=SECONDS).verdict
        ours += verdict == "winnable"
        theirs += answer.startswith("Solved")
        false_losses += answer.startswith("Impossible") and verdict == "winnable"
    note = f"; it calls {false_losses} of our wins impossible"
    row(f"klondike draw {draw}, {len(deals)} deals, won", ours, f"pyksolve: {theirs}{note}")


def _freecell(deals):
    ours, theirs = [], []
    for number in deals:
        position = solitaire.deal("freecell", number)
        ours.append(solitaire.solve(position, seconds=SECONDS).seconds)
        theirs.append(_timed(["fc-solve", "-l", "lg", "-m", "-snx"], position.board)[1])
    row(
        f"freecell, {len(deals)} deals, median time",
        f"{1000 * median(ours):.1f} ms",
        f"fc-solve -l lg, with its start: {1000 * median(theirs):.1f} ms",
    )


def report(options):
    heading("Beside native solvers", "Measure", "Ours", "Peer")
    if find_spec("pyksolve"):
        for draw in (1, 3):
            _klondike(draw, sample(options, 100))
    else:
        row("klondike", "-", "pyksolve is not installed")
    if shutil.which("fc-solve"):
        _freecell(sample(options, 1000))
    else:
        row("freecell", "-", "fc-solve is not installed (Debian: freecell-solver-bin)")

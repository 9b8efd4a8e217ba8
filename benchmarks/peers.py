"""Native solvers on the same deals, in the same run."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from statistics import median
from time import perf_counter

import solitaire
from benchmarks.figures import heading, row, sample
from solitaire._core.cards import rank_of, suit_of
from solitaire._games import variant_with

SECONDS = 2
# pyksolve takes no time limit, so it runs in a process that an alarm ends.
_PYKSOLVE = f"""
import signal, sys
from pyksolve.solver import Solitaire
game = Solitaire()
game.load_solitaire(sys.argv[2])
game.reset_game(int(sys.argv[1]))
print(game.get_pysol().split() == sys.stdin.read().split(), flush=True)
signal.alarm({SECONDS})
print(game.solve_fast().name, game.foundation_count)
"""


def _timed(command, board):
    started = perf_counter()
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    return output, perf_counter() - started


def _pyksolve_cards(state):
    """Row by row from the left and then the stock, each card as its rank and suit in digits."""
    cards = [column[row] for row in range(7) for column in state.columns[row:]]
    return "".join(f"{rank_of(card):02}{suit_of(card) + 1}" for card in (*cards, *state.stock))


def _klondike(draw, deals):
    ours = theirs = 0
    for number in deals:
        position = solitaire.deal("klondike", number, draw)
        _, talon, _, *columns = position.board.splitlines()
        board = "\n".join([talon, *(column[2:] for column in columns)])
        cards = _pyksolve_cards(variant_with("klondike").rules.deal(number))
        answer = _timed([sys.executable, "-c", _PYKSOLVE, str(draw), cards], board)[0].split()
        assert answer[0] == "True", "pyksolve was not given the same deal"
        ours += solitaire.solve(position, seconds=SECONDS).verdict == "winnable"
        theirs += answer[-1] == "52"
    row(f"klondike draw {draw}, {len(deals)} deals, won", ours, f"pyksolve: {theirs}")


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
            _klondike(draw, sample(options, 50))
    else:
        row("klondike", "-", "pyksolve is not installed")
    if shutil.which("fc-solve"):
        _freecell(sample(options, 1000))
    else:
        row("freecell", "-", "fc-solve is not installed (Debian: freecell-solver-bin)")

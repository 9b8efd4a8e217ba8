from argparse import ArgumentParser
from pathlib import Path

from benchmarks import (
    blame,
    books,
    coach,
    dead_ends,
    decks,
    difficulty,
    fair_play,
    goals,
    habits,
    hints,
    middle,
    page,
    peers,
    puzzles,
    reader,
    rules,
    solver,
    soundness,
    start,
)

PARTS = {
    "solver": solver.report,
    "peers": peers.report,
    "page": page.report,
    "start": start.report,
    "difficulty": difficulty.report,
    "coach": coach.report,
    "fair_play": fair_play.report,
    "middle": middle.report,
    "goals": goals.report,
    "rules": rules.report,
    "ladder": rules.quirks_report,
    "blame": blame.report,
    "books": books.report,
    "habits": habits.report,
    "hints": hints.report,
    "dead_ends": dead_ends.report,
    "puzzles": puzzles.report,
    "soundness": soundness.report,
    "decks": decks.report,
    "reader": reader.report,
}

parser = ArgumentParser(prog="tests/run benchmark")
parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} (default: the first four)")
parser.add_argument("--first", type=int, default=1, help="the first deal")
parser.add_argument("--share", type=float, default=1, help="run only this share of each sample")
parser.add_argument("--jobs", type=int, default=1, help="processes for the parts without a browser")
parser.add_argument("--only", action="append", help="a variant's key, for the coach's parts")
parser.add_argument("--boards", action="store_true", help="fair_play: ask as `advise` is asked")
parser.add_argument("--verdicts", type=Path, help="JSON lines of game, option, deal and verdict")
parser.add_argument("--decks", type=Path, help="JSON lines of deck, and a verdict by each game")
parser.add_argument("--pictures", type=Path, help="reader: a folder for each app's screenshots")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
for part in options.parts or list(PARTS)[:4]:
    PARTS[part](options)

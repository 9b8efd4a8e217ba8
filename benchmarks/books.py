"""The ladder's games, reviewed: whether the books balance, and whether Progress is true of them."""

from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.figures import chosen, heading, row, sample, share, title, with_error
from benchmarks.players import THUMB_RUNGS, played, reviewed, without_the_collector
from solitaire._coach.progress.notes import note_on
from solitaire._coach.progress.strength import WINDOW, strength_in
from solitaire._coach.review.account import Account, account_of
from solitaire._coach.review.grading import PROOF
from solitaire._coach.review.hindsight import LAST_LOOK, hindsight
from solitaire._parts.explainer import GENERAL
from solitaire._parts.playbook import CERTAIN
from solitaire._saves.coaching import GameNote
from tests.helpers import finish

GAMES_A_RUNG = {"klondike/1": 66, "klondike/3": 66, "pyramid": 66, "tripeaks": 66}
GAMES_A_RUNG |= {"spider/1": 20, "spider/2": 20, "spider/4": 10}
GAMES_A_RUNG |= {"ember/2": 60, "ember/3": 60, "ember/4": 60, "freecell": 60}
FEWER = 8  # The random player and the coach play this many times fewer games.
MORE = 4  # A rung's true wins are of this many times more, on other deals.
DRAWS = 1000


class Game(NamedTuple):
    account: Account
    note: GameNote
    answer: str | None  # to "could I have won?"


def examined(variant, rung, number):
    line = played(variant, number, rung)
    review, answer = reviewed(line), None
    if rung in THUMB_RUNGS and not line.is_won and number % 3 == 0:
        answer = finish(hindsight(review.verdicts, line.states, PROOF)).answer
        if answer == "unknown" and variant.game.name != "spider":  # It would take minutes there.
            answer = finish(hindsight(review.verdicts, line.states, LAST_LOOK)).answer
    return Game(finish(account_of(review)), finish(note_on(review)), answer)


def _is_won(variant, rung, number):
    return played(variant, number, rung).is_won


def _books(games):
    accounts = [game.account for game in games]
    errors = [error for account in accounts for error in account.errors]
    explained = sum(account.lost_by_errors + account.left for account in accounts)
    gap = sum(account.dealt + account.luck - account.result for account in accounts)
    named = sum(error.cost for error in errors if error.theme != GENERAL)
    answers = [game.answer for game in games if game.answer]
    return (
        len(games),
        with_error([account.luck / CERTAIN for account in accounts]),
        f"{explained / gap:.0%}",
        f"{100 * mean(abs(account.revised) for account in accounts) / CERTAIN:.1f}",
        f"{named / sum(error.cost for error in errors):.0%}",
        share(answers.count("unknown"), len(answers)),
    )


def _strength(variant, games, truth):
    random, notes = Random(1), [game.note for game in games]
    stated = [strength_in(variant, random.choices(notes, k=WINDOW)) for _ in range(DRAWS)]
    return (
        f"{truth:.0f}, {mean(stated):.0f}, {mean(abs(each - truth) <= 10 for each in stated):.0%}"
    )


def _accuracy(games):
    known = [game.note.accuracy for game in games if game.note.accuracy is not None]
    return f"{mean(known):.0f}" if known else ""


def report(options):
    tables = [], [], []
    with Pool(options.jobs, without_the_collector, maxtasksperchild=20) as pool:
        for variant in chosen(options, GAMES_A_RUNG):
            size, games, strengths = len(sample(options, GAMES_A_RUNG[variant.key])), {}, []
            for place, rung in enumerate(("random", *THUMB_RUNGS, "coach")):
                first = options.first + 1000 * place
                count = size if rung in THUMB_RUNGS else max(size // FEWER, 2)
                games[rung] = pool.map(
                    partial(examined, variant, rung), range(first, first + count), 4
                )
                if rung in THUMB_RUNGS:
                    others = range(first + 10_000, first + 10_000 + MORE * max(size, 60))
                    truth = 100 * mean(pool.map(partial(_is_won, variant, rung), others))
                    strengths.append(_strength(variant, games[rung], truth))
            pooled = [game for rung in THUMB_RUNGS for game in games[rung]]
            rows = _books(pooled), strengths, map(_accuracy, games.values())
            for table, cells in zip(tables, rows, strict=True):
                table.append((title(variant), *cells))
    books = (
        "Games",
        "Mean luck",
        "Explained",
        "Unexplained in a game",
        "Under a theme",
        "Solver cannot tell",
    )
    headings = (
        ("The books", books),
        (f"Strength: true, mean stated from {WINDOW} games, and how often within 10", THUMB_RUNGS),
        ("Mean accuracy", ("random", *THUMB_RUNGS, "coach")),
    )
    for (text, columns), table in zip(headings, tables, strict=True):
        heading(text, "Game", *columns)
        for cells in table:
            row(*cells)

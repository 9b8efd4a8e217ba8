"""The coach that does not peek: how it does when its advice is followed, and what it forecasts."""

from functools import partial
from multiprocessing import Pool
from statistics import mean, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.figures import chosen, heading, percentile, row, sample, title
from solitaire._coach.weight_files import loaded_coach
from solitaire._parts.playbook import CERTAIN
from tests.helpers import finish

DEALS = {
    "klondike/3": 2000,
    "klondike/1": 2000,
    "klondike/3/passes=3/scoring=vegas": 4000,
    "klondike/1/passes=1/scoring=vegas": 4000,
    "spider/1": 300,
    "spider/2": 300,
    "spider/4": 300,
    "tripeaks": 2000,
    "pyramid": 1000,
}
LEAST_GAMES_IN_A_TENTH = 30


class Played(NamedTuple):
    won: bool
    score: int
    first_expected: int
    chances: list[int]
    seconds: list[float]


def follow_advice(variant, from_boards, number):
    """Without undo. The rules check each move."""
    rules, outlooks, seconds = variant.rules, [], []
    state = rules.deal(number)
    sight = rules.sight(state)
    while not rules.is_won(state):
        began = process_time()
        moves, outlook, _ = finish(
            loaded_coach(variant).advise(rules.board_sight(state) if from_boards else sight)
        )
        seconds.append(process_time() - began)
        outlooks += [outlook] if outlook else []
        if not moves:
            break
        for move in moves:
            state = rules.play(state, move)
            sight = rules.sight(state, sight)
    # What is proved would flatter the first and last tenths.
    chances = [chance for chance, _ in outlooks if 0 < chance < CERTAIN]
    expected = variant.stakes.level(outlooks[0].worth)
    return Played(rules.is_won(state), state.score, expected, chances, seconds)


def _with_error(values, scale=1):
    return f"{scale * mean(values):.1f} ± {scale * stdev(values) / len(values) ** 0.5:.1f}"


def _tenth(games, tenth):
    """Won less stated. Advices in one game share its result, so the error goes by games."""
    misses = [
        [
            100 * (game.won - chance / CERTAIN)
            for chance in game.chances
            if 10 * chance // CERTAIN == tenth
        ]
        for game in games
    ]
    misses = [each for each in misses if each]
    if len(misses) < LEAST_GAMES_IN_A_TENTH:
        return ""
    count = sum(map(len, misses))
    gap = sum(map(sum, misses)) / count
    error = sum((sum(each) - gap * len(each)) ** 2 for each in misses) ** 0.5 / count
    return f"{gap:+.1f} ± {error:.1f}"


def report(options):
    played = {}
    columns = "Game", "Deals", "Won, %", "Score", "Expected at the deal", "Advice, median", "99%"
    heading("Following the advice", *columns)
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            play = partial(follow_advice, variant, options.boards)
            games = played[variant] = pool.map(play, sample(options, DEALS[variant.key]), 1)
            times = [seconds for game in games for seconds in game.seconds]
            is_score = variant.stakes.is_score
            row(
                title(variant),
                len(games),
                _with_error([game.won for game in games], 100),
                _with_error([game.score for game in games]) if is_score else "",
                f"{mean(game.first_expected for game in games):.1f}",
                *(f"{1000 * percentile(times, share):.0f} ms" for share in (0.5, 0.99)),
            )
    tenths = [f"{10 * tenth}–{10 * tenth + 10}" for tenth in range(10)]
    heading("Games won less the chance stated, in points", "Game", *tenths)
    for variant, games in played.items():
        row(title(variant), *(_tenth(games, tenth) for tenth in range(10)))

"""The Klondike coach that does not peek: its wins, its chances, and whether its blame is earned."""

from collections import Counter
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.figures import heading, percentile, row, sample
from solitaire._core.advice import CERTAIN
from solitaire._core.cards import UNKNOWN
from solitaire._core.planning import find_plan
from solitaire._core.state import TAP
from solitaire._games import variant_of
from solitaire._games.klondike import coach as coach_package
from solitaire._games.klondike.coach import KlondikeCoach
from solitaire._games.klondike.coach.guesses import as_drawn
from solitaire._games.klondike.coach.planner import Planner
from solitaire._games.klondike.coach.trial import play_on
from solitaire._games.klondike.coach.weights import Weights
from tests.helpers import finish

DRAWS = (3, 1)
MISTAKE = 1000
PLAY_OUTS = 200  # pairs, for each mistake
REVIEWED_DEALS = 100
TYPICAL_GAME = 150  # moves


def weights_for(draw):
    return (Path(coach_package.__file__).parent / f"weights-draw{draw}.bin").read_bytes()


@cache
def _variant(draw):
    return variant_of("klondike", {"draw": draw})


@cache
def _coach(draw):
    return KlondikeCoach(_variant(draw).rules, weights_for(draw))


@cache
def _planner(draw):
    return Planner(Weights(weights_for(draw)))


def reshuffled(state, random, undrawn=0):
    """The face-down cards in another order, together with so many from the end of the stock."""
    kept = len(state.stock) - undrawn
    piles = list(zip(state.columns, state.hidden, strict=True))
    cards = [*state.stock[kept:], *(card for column, count in piles for card in column[:count])]
    random.shuffle(cards)
    columns = tuple((*(cards.pop() for _ in range(n)), *column[n:]) for column, n in piles)
    return state._replace(columns=columns, stock=(*state.stock[:kept], *cards))


def fallible_game(variant, number):
    """The positions and moves of a player who follows a short-sighted Hint, with some whim."""
    rules, random = variant.rules, Random(number)
    states, moves = [rules.deal(number)], []

    def whim():
        return -variant.deal_search.rating.whim * random.random()

    while plan := find_plan(variant.judge, states[-1], 0, whim, 25).moves:
        for move in plan:
            moves.append(move)
            states.append(rules.play(states[-1], move))
    return states, moves


def _follow_advice(draw, number):
    """Whether it wins, its taps, and each advice's chance and time. The rules check each move."""
    rules, coach = _variant(draw).rules, _coach(draw)
    state, taps, chances, seconds = rules.deal(number), 0, [], []
    while not rules.is_won(state):
        began = process_time()
        moves, chance = finish(coach.advise(rules.sight(state)))
        seconds.append(process_time() - began)
        if 0 < chance < CERTAIN:  # what is proved would flatter the first and last tenths
            chances.append(chance)
        if not moves:
            break
        taps += moves.count(TAP)
        for move in moves:
            state = rules.play(state, move)
    return rules.is_won(state), taps, chances, seconds


def _play_out(draw, state, moves):
    """Whether brisk play to the very end wins after these moves."""
    return finish(play_on(_planner(draw), _variant(draw).rules, state, moves, -1)) == CERTAIN


def _review(draw, number):
    """A fallible game's length and review time, and what the better move gains on each mistake."""
    rules, random = _variant(draw).rules, Random(-number)
    states, moves = fallible_game(_variant(draw), number)
    sights = [rules.sight(state) for state in states]
    began = process_time()
    judgements = [finish(_coach(draw).judge(sights, moves, i)) for i in range(len(moves))]
    seconds = process_time() - began
    gains = []
    for index, judgement in enumerate(judgements):
        if judgement.cost >= MISTAKE:
            undrawn = as_drawn(sights, index).stock.count(UNKNOWN)
            wins = 0
            for _ in range(PLAY_OUTS):
                state = reshuffled(states[index], random, undrawn)
                wins += _play_out(draw, state, judgement.better)
                wins -= _play_out(draw, state, [moves[index]])
            gains.append((judgement.cost / CERTAIN, wins / PLAY_OUTS))
    return len(moves), seconds, gains


def report_play(options, pool, draws=DRAWS):
    games = {d: pool.map(partial(_follow_advice, d), sample(options, 2000), 1) for d in draws}
    columns = "Draw", "Deals", "Won", "Taps in a win", "Advice, median", "95%", "Worst"
    heading("Klondike without peeking or undo", *columns)
    for draw, results in games.items():
        taps = [taps for won, taps, _, _ in results if won]
        times = [seconds for *_, each_advice in results for seconds in each_advice]
        spread = (f"{1000 * percentile(times, share):.0f} ms" for share in (0.5, 0.95, 1))
        row(draw, len(results), f"{len(taps) / len(results):.1%}", percentile(taps, 0.5), *spread)

    tenths = [f"{10 * tenth}–{10 * tenth + 10}" for tenth in range(10)]
    heading("Stated chance / games won, in per cent (advices)", "Draw", *tenths)
    for draw, results in games.items():
        count, said, came = Counter(), Counter(), Counter()
        for won, _, chances, _ in results:
            for chance in chances:
                tenth = 10 * chance // CERTAIN
                count[tenth] += 1
                said[tenth] += 100 * chance / CERTAIN
                came[tenth] += 100 * won
        sizes = [(tenth, count[tenth] or 1) for tenth in range(10)]
        row(draw, *(f"{said[t] / n:.1f} / {came[t] / n:.1f} ({count[t]})" for t, n in sizes))


def report_review(options, pool, draws=DRAWS):
    columns = "Draw", "Games", f"Review of {TYPICAL_GAME} moves, median", "Mistakes"
    heading("Blame", *columns, "Do worse", "Do the same", "Mean cost stated", "Played out")
    for draw in draws:
        results = pool.map(partial(_review, draw), sample(options, REVIEWED_DEALS), 1)
        times = [seconds * TYPICAL_GAME / length for length, seconds, _ in results if length >= 100]
        mistakes = [mistake for *_, gains in results for mistake in gains]
        shares = (
            sum(gain > 0 for _, gain in mistakes),
            sum(gain == 0 for _, gain in mistakes),
            sum(cost for cost, _ in mistakes),
            sum(gain for _, gain in mistakes),
        )
        cells = (f"{share / (len(mistakes) or 1):.1%}" for share in shares)
        row(draw, len(results), f"{percentile(times, 0.5):.2f} s", len(mistakes), *cells)


def report(options):
    with Pool(options.jobs) as pool:
        report_play(options, pool)
        report_review(options, pool)

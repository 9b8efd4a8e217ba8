"""Whether the review's blame of the casual player is earned and complete, by playing moves out."""

from functools import partial
from multiprocessing import Pool
from statistics import mean

from benchmarks.figures import chosen, heading, row, sample, share, title
from benchmarks.players import gain_in_play_outs, played, reviewed, without_the_collector
from solitaire._coach.review.account import account_of
from solitaire._coach.review.findings import findings_in
from solitaire._core.state import TAP
from tests.helpers import finish

DEALS = {"klondike/3": 40, "klondike/1": 40, "spider/2": 5, "tripeaks": 100, "pyramid": 80}
COSTLY = 2000  # in worth
SCREENING = 6  # play-outs, after which a move that has lost less than half of that is passed over


def examined(variant, number):
    """For each move that is not the coach's: whether it is blamed and is shown, and its cost."""
    review, moves = reviewed(played(variant, number, "casual")), []
    findings = findings_in(review, finish(account_of(review)))
    shown = {error.move for finding in findings for error in finding.errors}
    for index, (sight, move) in enumerate(zip(review.sights, review.moves, strict=False)):
        if not (variant.rules.has_unknown(sight.state) and review.outlooks[index].worth >= COSTLY):
            continue
        if len(review.glances[index].obvious) == 1 and move == TAP and index not in shown:
            continue
        is_blamed = index in review.blamed
        better = (
            review.judgements[index].better
            if is_blamed
            else finish(review.coach.advise(sight)).moves
        )
        if better[:1] not in ((), (move,)):
            gain = partial(gain_in_play_outs, variant, sight, better, move)
            if is_blamed or gain(SCREENING, 2001) >= COSTLY / 2:
                moves.append((is_blamed, index in shown, gain()))
    return moves


def report(options):
    columns = "Games", "Blamed, and do worse", "Their mean cost", "Cost 20, and are shown"
    heading("Blame", "Game", *columns)
    with Pool(options.jobs, without_the_collector, maxtasksperchild=10) as pool:
        for variant in chosen(options, DEALS):
            games = pool.map(partial(examined, variant), sample(options, DEALS[variant.key]), 1)
            moves = [move for game in games for move in game]
            blamed = [gain for is_blamed, _, gain in moves if is_blamed]
            costly = [is_shown for _, is_shown, gain in moves if gain >= COSTLY]
            row(
                title(variant),
                len(games),
                share(sum(gain > 0 for gain in blamed), len(blamed)),
                f"{mean(blamed) / 100:.0f}",
                share(sum(costly), len(costly)),
            )

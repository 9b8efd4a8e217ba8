"""How many of the ladder's dead ends are told, as a plain search judges them."""

from collections import Counter
from functools import partial
from multiprocessing import Pool

from benchmarks.figures import chosen, heading, row, sample, title
from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._core.cards import UNKNOWN
from solitaire._core.state import STOCK, TAP, WASTE
from solitaire._core.work import run_to_end
from solitaire._games import variant_at
from solitaire._play.ladder import Rung, play

DEALS = {
    "klondike/1": 200,
    "klondike/3": 200,
    "spider/1": 100,
    "spider/2": 100,
    "spider/4": 100,
    "pyramid": 200,
    "tripeaks": 200,
    "freecell": 200,
    "ember/2": 200,
}
MOST_POSITIONS = 400_000  # Only memory sets this. A search that reaches it is reported.


def is_dead_in_columns(rules, start):
    """Try every legal move, and forget only the order of piles. None if memory runs short."""

    def key(state):
        return tuple(sorted(state.columns)), frozenset(state.reserves), state.waste, state.tallies

    seen, stack = {key(start)}, [start]
    while stack and len(seen) < MOST_POSITIONS:
        state = stack.pop()
        for move in rules.legal_moves(state):
            after = rules.result(state, move)
            is_new = move == TAP and (not state.waste + after.waste or UNKNOWN in after.waste[-1:])
            has_gained = after.hidden != start.hidden or sum(after.home) > sum(start.home)
            if is_new or has_gained or move.source == WASTE:
                return False
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return None if stack else True


def is_dead_in_peaks(rules, state):
    while rules.legal_moves(state) == [TAP]:
        state = rules.result(state, TAP)
        if min(state.face_up(STOCK) + state.waste[-1:]) < 0:
            return False
    return not rules.legal_moves(state)


def verdicts(key, number):
    """Count each pair of the truth and what is told, where three rungs stop on one deal."""
    variant, found = variant_at(key), Counter()
    rules, course = variant.rules, variant.rules_of_thumb.course
    for rung in (Rung(), Rung(course[: len(course) // 2], lapses=0.1), Rung(course)):
        start = rules.deal(number)
        states = [start, *(state for _, state in play(variant, start, rung, number))]
        sight = rules.sights(states)[-1]
        if not rules.is_won(sight.state):
            plainly = is_dead_in_columns if hasattr(start, "columns") else is_dead_in_peaks
            found[plainly(rules, sight.state), run_to_end(is_dead_end(variant.judge, sight))] += 1
    return found


def report(options):
    columns = "Game", "Games not won", "Dead ends", "Told", "Told falsely", "Too wide to judge"
    heading("Dead ends where the ladder's players stop", *columns)
    with Pool(options.jobs) as pool:
        for variant in chosen(options, DEALS):
            deals = sample(options, DEALS[variant.key])
            found = sum(pool.map(partial(verdicts, variant.key), deals), Counter())
            told, wide = found[True, True], found[None, True] + found[None, False]
            figures = found.total(), told + found[True, False], told, found[False, True], wide
            row(title(variant), *figures)

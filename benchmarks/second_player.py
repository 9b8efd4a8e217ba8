"""A simulated player that shares no judgement with the rater, to check the difficulty bands.

The rater weighs moves and plans a short way ahead. This one weighs whole positions, steps to the
best that it has not been in, and gives up when it stops getting anywhere. Among places it
takes any card that it can, at random, and otherwise draws.
"""

from solitaire._core.cards import rank_of
from solitaire._core.state import HOME, TAP
from solitaire._games.peaks.rules import PLACES
from tests.helpers import PEAKS

PATIENCE = 60
SHORTLIST = 3


def worth(variant, state):
    """Uses only what a player sees, and no card that has just been turned up."""
    value = 8 * sum(state.home) - 12 * sum(state.hidden) - 7 * state.parked + 2 * sum(state.tallies)
    value -= 5 * (len(state.stock) + len(state.waste))
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        cards = column[hidden:]
        value += 0 if column else 10
        for index in range(1, len(cards)):
            value -= 5 * (not variant.rules.builds(cards[index], cards[index - 1]))
            value -= 3 * (rank_of(cards[index]) > rank_of(min(cards[:index])))
    return value


def options(variant, state, visited, random):
    found = []
    for move in variant.judge.distinct_moves(state):
        after = variant.rules.result(state, move).unscored()
        if after not in visited:
            value = worth(variant, after) + 4 * random.random()
            found.append((value, move, after))
    return sorted(found, key=lambda option: -option[0])


def _wins_among_places(rules, state, random):
    while moves := rules.legal_moves(state):
        plain = [move for move in moves if move.source in PLACES or move.target == HOME]
        state = rules.result(state, random.choice(plain or ([TAP] if TAP in moves else moves)))
    return rules.is_won(state)


def wins(variant, state, random):
    if variant in PEAKS:
        return _wins_among_places(variant.rules, state, random)
    visited, best, idle = {state}, worth(variant, state), 0
    while idle < PATIENCE and not variant.rules.is_won(state):
        choices = options(variant, state, visited, random)[:SHORTLIST]
        if not choices:
            break
        if not variant.rules.hides_cards:  # with every card in sight, look one move further
            replies = [options(variant, after, visited, random)[:1] for _, _, after in choices]
            pairs = zip(choices, replies, strict=True)
            choices = [max(pairs, key=lambda p: p[0][0] + (p[1] or [p[0]])[0][0])[0]]
        _, _, state = choices[0]
        visited.add(state)
        value = worth(variant, state)
        best, idle = (value, 0) if value > best else (best, idle + 1)
    return variant.rules.is_won(state)

"""A simulated player that shares no judgement with the rater, to check the difficulty bands.

The rater weighs moves and plans a short way ahead. This one weighs whole positions, steps to the
best that it has not been in, and gives up when it stops getting anywhere.
"""

from solitaire._cards import rank_of
from solitaire._games.state import TAP

PATIENCE = 60
SHORTLIST = 3


def worth(rules, state):
    """Uses only what a player sees, and no card that has just been turned up."""
    value = 8 * sum(state.home) - 12 * sum(state.hidden) - 7 * state.parked + 2 * state.charges
    value -= 5 * (len(state.stock) + len(state.waste))
    for column, hidden in zip(state.columns, state.hidden, strict=True):
        cards = column[hidden:]
        value += 0 if column else 10
        for index in range(1, len(cards)):
            value -= 2 * (not rules.binds(cards[index], cards[index - 1]))
            value -= 3 * (not rules.builds(cards[index], cards[index - 1]))
            value -= 3 * (rank_of(cards[index]) > rank_of(min(cards[:index])))
    return value


def options(rules, state, visited, random):
    found = []
    for move in rules.distinct_moves(state):
        after = rules.result(state, move).unscored()
        if after not in visited:
            value = worth(rules, after) + 4 * random.random()
            if move == TAP and len(after.stock + after.waste) < len(state.stock + state.waste):
                value = worth(rules, state) - 1  # the cards that a deal brings are not known
            found.append((value, move, after))
    return sorted(found, key=lambda option: -option[0])


def wins(rules, state, random):
    visited, best, idle = {state}, worth(rules, state), 0
    while idle < PATIENCE and not state.won:
        choices = options(rules, state, visited, random)[:SHORTLIST]
        if not choices:
            break
        if not rules.hides_cards:  # with every card in sight, look one move further
            replies = [options(rules, after, visited, random)[:1] for _, _, after in choices]
            pairs = zip(choices, replies, strict=True)
            choices = [max(pairs, key=lambda p: p[0][0] + (p[1] or [p[0]])[0][0])[0]]
        _, move, state = choices[0]
        visited.add(state)
        value = worth(rules, state)
        fresh_start = move == TAP and "Waste" not in rules.board_lines
        best, idle = (value, 0) if value > best or fresh_start else (best, idle + 1)
    return state.won

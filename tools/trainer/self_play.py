"""Whole games played as the coach plays them, and what the network learns from them.

These functions run only in a `compiled_copy`, which is given the three names below.
"""

from heapq import heapify, heappop, heappush

import numpy as np

from solitaire._parts.playbook import CERTAIN
from tools.trainer.network import log_odds_of_picked, nudge_picked
from tools.trainer.scenes import fingerprint

steps = patterns = read_scene = None

_DECAY = 0.5  # the lambda of TD(lambda)
_MOST_OUTCOMES = 16
_OPEN_PATIENCE = 3000


def seed_cards(seed):
    np.random.seed(seed)


def log_odds(network, scene):
    network.picked_count = 0
    patterns.sum_of_rows(network, scene)
    return log_odds_of_picked(network)


def banked(network, scene):
    return steps.progress(scene) / CERTAIN if network.plays_for_score else 0.0


def worth(network, scene, toll):
    """The chance of winning, or the share of the best score to expect."""
    if steps.is_won(scene):
        return 1.0
    safe = banked(network, scene)
    return safe + (1 - safe) / (1 + np.exp(toll - log_odds(network, scene)))


def outcomes(scene):
    """Some ways in which the cards that are due could fall, each as likely as the next."""
    cards = np.array(steps.unseen(scene))
    np.random.shuffle(cards)
    scenes = []
    for first in range(min(len(cards), _MOST_OUTCOMES)):
        outcome, at = scene, first * len(cards) // min(len(cards), _MOST_OUTCOMES)
        while steps.due(outcome):
            outcome = steps.shown(outcome, cards[at % len(cards)])
            at += 1
        scenes.append(outcome)
    return scenes


def search(network, start, breadth, patience):
    """Best first to the next card that shows: the scenes, their parents, and a heap of the ends.

    Heaps hold each scene's number after its worth, negated so that the best comes first.
    With nothing unseen the coach would ask the solver: a long search by progress stands in for it.
    """
    is_open = len(steps.unseen(start)) == 0
    patience = _OPEN_PATIENCE if is_open else patience
    scenes, parents, tolls = [start], [0], [0.0]
    seen = {fingerprint(steps.key(start))}
    queue = [(0.0, 0)]
    ends = queue[:0]
    while queue and len(scenes) <= (breadth if ends else patience):
        parent = heappop(queue)[1]
        for _, child in steps.ways_on(scenes[parent]):
            key = fingerprint(steps.key(child))
            if key in seen:
                continue
            if is_open and not steps.is_won(child):
                entry = -steps.progress(child) / CERTAIN, len(scenes)
            else:
                entry = -worth(network, child, tolls[parent]), len(scenes)
            seen.add(key)
            scenes.append(child)
            parents.append(parent)
            tolls.append(tolls[parent] + network.toll)
            if steps.is_won(child):
                return scenes, parents, [entry]
            if steps.due(child):
                heappush(ends, entry)
            if network.plays_round or not steps.due(child):
                heappush(queue, entry)
    return scenes, parents, ends


def furthest(scenes):
    """Where a game that can go no further ends."""
    best = 0
    for index in range(len(scenes)):
        if steps.progress(scenes[index]) > steps.progress(scenes[best]):
            best = index
    return best


def second_thoughts(network, scene, breadth, patience):
    """What a short plan for each card that could show adds to a scene's worth."""
    total, scenes = 0.0, outcomes(scene)
    for outcome in scenes:
        if steps.is_won(outcome):
            total += 1
        else:
            tried, _, ends = search(network, outcome, breadth, patience)
            total += -ends[0][0] if ends else banked(network, tried[furthest(tried)])
    return 0.75 * (total / len(scenes) - worth(network, scene, 0.0))


def play(network, scene, effort):
    """A game's scenes, and the luck of the cards that showed after each."""
    breadth, patience, finalists, reply_breadth, reply_patience = effort
    trail, luck = [scene], [0.0]
    while not steps.is_won(scene):
        scenes, parents, ends = search(network, scene, breadth, patience)
        if finalists and len(ends) > 1:
            ends = [
                (tolled - second_thoughts(network, scenes[end], reply_breadth, reply_patience), end)
                for tolled, end in [heappop(ends) for _ in ends[:finalists]]
            ]
            heapify(ends)
        node, first = ends[0][1] if ends else furthest(scenes), len(trail)
        if not ends and not network.plays_for_score:
            return trail, luck, steps.progress(scenes[node]) / CERTAIN
        last = scene = scenes[node]
        while node:
            # A plan that plays round is judged by where it comes to rest, so only that is learned.
            if len(trail) == first or not network.plays_round:
                trail.insert(first, scenes[node])
                luck.append(0.0)
            if steps.due(scenes[node]) and not steps.is_won(last):
                scene = scenes[node]
            node = parents[node]
        if not ends:
            return trail, luck, steps.progress(scene) / CERTAIN
        if steps.due(scene):
            possible = outcomes(scene)
            worths = np.array([worth(network, outcome, 0.0) for outcome in possible])
            scene, luck[-1] = possible[0], worths[0] - worths.mean()
            trail.append(scene)
            luck.append(0.0)
    return trail, luck, 1.0


def how_far(network, opening, effort):
    """A game's progress. It is 1 only for a win."""
    return play(network, read_scene(opening), effort)[2]


def practise(network, openings, effort, rate, consolation):
    """Learn from a game of each opening. Gives the share that were won, and the mean progress.

    Luck averages to nothing, so taking it out of the targets leaves them true and far less noisy.
    """
    wins = all_progress = 0.0
    for opening in openings:
        trail, luck, progress = play(network, read_scene(opening), effort)
        won = steps.is_won(trail[-1])
        wins, all_progress = wins + won, all_progress + progress
        target = progress if won or network.plays_for_score else consolation * progress**2
        for index in range(len(trail) - 1 - won, -1, -1):
            target -= luck[index]
            if network.plays_round and not steps.due(trail[index]):
                continue
            before = worth(network, trail[index], 0.0)
            nudge_picked(network, rate * (target - before))
            target = _DECAY * target + (1 - _DECAY) * before
    return wins / len(openings), all_progress / len(openings)


def forecasts(network, openings, effort, survey):
    """At each choice: the log odds that the coach would go by, and how the game then went.

    That is whether it was won, and the share of what remained that got done, both less the luck
    from then on. Of the two, the network knows the luck only of the one that it plays for.
    """
    found = []
    for opening in openings:
        trail, luck, progress = play(network, read_scene(opening), effort)
        won, later_luck = 1.0 * steps.is_won(trail[-1]), 0.0
        for index in range(len(trail) - 1, -1, -1):
            scene, later_luck = trail[index], later_luck + luck[index]
            if steps.is_won(scene) or (index and not steps.due(trail[index - 1])):
                continue
            scenes, _, ends = search(network, scene, *survey)
            end = scenes[ends[0][1] if ends else 0]
            if steps.due(end):
                done = steps.progress(end) / CERTAIN
                share = (progress - done - later_luck * network.plays_for_score) / (1 - done)
                came = won - later_luck * (not network.plays_for_score)
                found.append((log_odds(network, end), came, share))
    return found

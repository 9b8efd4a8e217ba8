"""Whole games played as the coach plays them, and what the network learns from them."""

from heapq import heapify, heappop, heappush

import numpy as np

from solitaire._games.klondike.coach.planner import TOLL
from solitaire._games.klondike.coach.weights import SCALE
from tools.klondike_trainer.compiling import compiled
from tools.klondike_trainer.compiling import fast_game as game
from tools.klondike_trainer.game import Position
from tools.klondike_trainer.network import chance, learn

_PRACTICE_BREADTH = 25
_PATIENCE = 120
_DECAY = 0.5  # the lambda of TD(lambda)


@compiled
def seed_deals(seed):
    """These are not the numbered deals, so a benchmark on those is of deals never trained on."""
    np.random.seed(seed)


@compiled
def _turned_up(network, position, card):
    depth = game.turning_depth(position, network.depths)
    network.depths[game.index_of(card)] = depth
    return game.turned_up(position, card, depth)


@compiled
def _deal(network, draw):
    """A new game: its first position, and the card that each card lies on."""
    deck = 1 << np.random.permutation(52)
    network.order[:] = deck[28:]
    stock = deck[28:].sum()
    reach = game.reach_after(network.order, stock, 0) if draw == 3 else 0
    position = Position(0, 0, 0, stock, reach, 0)
    beneath = np.zeros(52, np.int64)
    for depth in range(7):
        column = deck[depth * (depth + 1) // 2 :][: depth + 1]
        for height in range(depth):
            beneath[game.index_of(column[height + 1])] = column[height]
        network.depths[game.index_of(column[depth])] = depth
        position = game.turned_up(position, column[depth], depth)
    return position, beneath


@compiled
def _search(network, start, breadth):
    """Best first to the next turned card: the positions, their parents, and a heap of the ends.

    Heaps hold each position's number after its chance, negated so that the best comes first.
    """
    positions, parents, tolls = [start], [0], [0.0]
    seen = [(start.home, start.feet | start.stock, start.reach)]
    queue, steps = [(0.0, 0)], [(0, 0, False)]
    ends = queue[:0]
    order, depths = network.order, network.depths
    while queue and len(positions) <= (breadth if ends else _PATIENCE):
        parent = heappop(queue)[1]
        steps.clear()
        game.list_steps(positions[parent], depths, steps)
        for step in steps:
            child = game.after(positions[parent], step, order, depths)
            key = child.home, child.feet | child.stock, child.reach
            if key in seen:
                continue
            entry = -chance(network, child, tolls[parent]), len(positions)
            seen.append(key)
            positions.append(child)
            parents.append(parent)
            tolls.append(tolls[parent] + TOLL / SCALE)
            if game.is_won(child):
                return positions, parents, [entry]
            heappush(ends if child.lifted else queue, entry)
    return positions, parents, ends


@compiled
def _mean_after_turn(network, position, breadth):
    """The mean chance over the cards that could turn up: at a glance, or after a short plan."""
    rest = unseen = game.unseen(position)
    total = 0.0
    while rest:
        card = rest & -rest
        rest ^= card
        turned = _turned_up(network, position, card)
        if breadth and not game.is_won(turned):
            ends = _search(network, turned, breadth)[2]
            total -= ends[0][0] if ends else 0.0
        else:
            total += chance(network, turned)
    return total / unseen.bit_count()


@compiled
def _second_thoughts(network, position, breadth):
    """What a look past the turn adds to a position's chance."""
    return 0.75 * (_mean_after_turn(network, position, breadth) - chance(network, position))


@compiled
def play(network, draw, breadth, finalists, reply_breadth):
    """A game's positions, and the luck of the card that turned after each."""
    position, beneath = _deal(network, draw)
    trail, luck = [position], [0.0]
    while not game.is_won(position):
        positions, parents, ends = _search(network, position, breadth)
        if not ends:
            break
        if finalists and len(ends) > 1:
            ends = [
                (tolled - _second_thoughts(network, positions[end], reply_breadth), end)
                for tolled, end in [heappop(ends) for _ in ends[:finalists]]
            ]
            heapify(ends)
        node, first = ends[0][1], len(trail)
        while node:
            trail.insert(first, positions[node])
            luck.append(0.0)
            node = parents[node]
        position = trail[-1]
        if position.lifted:
            expected = _mean_after_turn(network, position, 0)
            position = _turned_up(network, position, beneath[game.index_of(position.lifted)])
            luck[-1] = chance(network, position) - expected
            trail.append(position)
            luck.append(0.0)
    return trail, luck


@compiled
def practise(network, draw, games, rate):
    """Learn from so many games, and return how many were won.

    Luck averages to nothing, so taking it out of the targets leaves them true and far less noisy.
    """
    wins = 0
    for _ in range(games):
        trail, luck = play(network, draw, _PRACTICE_BREADTH, 0, 0)
        won = game.is_won(trail[-1])
        wins += won
        target = 1.0 * won
        for index in range(len(trail) - 1 - won, -1, -1):
            target -= luck[index]
            before = learn(network, trail[index], target, rate)
            target = _DECAY * target + (1 - _DECAY) * before
    return wins

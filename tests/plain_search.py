"""A search without pruning, and small positions for it, to check the solvers against."""

from random import Random

from solitaire._cards import DECK, KING, PARENTS, rank_of, suit_of
from solitaire._games.state import State
from solitaire._notation.board import write_board
from solitaire._solver import Search


def small_position(rules, random: Random):
    """A crowded ending, small enough for a plain search and often lost."""
    lowest = random.randint(4, 8) if rules.hides_cards else random.randint(2, 6)
    home = tuple(lowest + random.randint(-2, 2) for _ in range(4))
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    random.shuffle(cards)
    if rules.hides_cards:  # bare Kings take up columns, so that the others are deep
        kings = [card for card in cards if rank_of(card) == KING][: random.randint(1, 4)]
        cards = [card for card in cards if card not in kings]
        stock, parked = [cards.pop() for _ in range(random.randint(0, len(cards) // 2))], []
    else:
        kings, stock = [], []
        parked = [
            cards.pop() if random.random() < 0.85 else None for _ in range(rules.reserve_count)
        ]
    count = rules.column_count - len(kings)
    columns = [cards[index::count] for index in range(count)] + [[king] for king in kings]
    for column in columns:  # low cards deep down make for losses
        if random.random() < 0.7:
            column.sort(key=lambda card: card + random.randint(0, 12))
    hidden = []
    for column in columns:
        run = 1
        while run < len(column) and column[-run - 1] in PARENTS[column[-run]]:
            run += 1
        hidden.append(max(0, len(column) - random.randint(1, run)) * rules.hides_cards)
    drawn = random.randint(0, len(stock))
    return State(
        tuple(map(tuple, columns)),
        tuple(hidden),
        home,
        tuple(parked),
        stock=tuple(stock[drawn:]),
        waste=tuple(stock[:drawn]),
        charges=random.randint(0, rules.full_charges),
    )


def _key(state):
    columns = sorted(zip(state.columns, state.hidden, strict=True))
    parked = sorted(card for card in state.reserves if card is not None)
    return *columns, tuple(parked), state.stock, state.waste, state.charges


def plain_search(rules, start, most_positions):
    """Try every legal move, knowing only that the order of columns and reserves is no matter.

    Returns a verdict, and the positions that the search has proved it of.
    """
    seen, stack = {_key(start): start}, [(start,)]
    while stack:
        path = stack.pop()
        if path[-1].won:
            return "winnable", list(path[: len(path) // 2 + 1])
        if len(seen) > most_positions:
            return "unknown", []
        following = [rules.result(path[-1], move) for move in rules.legal_moves(path[-1])]
        for after in sorted(following, key=lambda after: (sum(after.home), -sum(after.hidden))):
            if seen.setdefault(_key(after), after) is after:
                stack.append((*path, after))
    return "unwinnable", list(seen.values())


def compare(rules, seed, switch_offs, most=1):
    """The plain verdict of up to so many related positions, their number, and any disagreement."""
    random = Random(seed)
    truth, states = plain_search(rules, small_position(rules, random), most_positions=1000)
    most *= 3 if truth == "unwinnable" and most > 1 else 1  # these are the rarer kind
    states = states[:1] + random.sample(states[1:], max(0, min(most, len(states)) - 1))
    wrong = [
        (sorted(off), verdict, write_board(rules, state))
        for state in states
        for off in switch_offs
        if (verdict := Search(rules, state, without=off).run(positions=10**6)) != truth
    ]
    return truth, len(states), wrong

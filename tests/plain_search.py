"""A search without pruning, and small positions for it, to check the solvers against."""

from itertools import pairwise
from random import Random

from solitaire._coach.advice.search import Search
from solitaire._core.cards import DECK, KING, LAST_DEAL, card_of, is_red, rank_of, suit_of
from solitaire._games.columns.rules import PARENTS, ColumnState
from solitaire._games.peaks.rules import PLACE_INDEX, PLACES, PeakState
from tests.helpers import PEAKS


def _small_freecell(random):
    """Four cells make most endings easy. So half are large instead, and all but locked."""
    is_locked = random.random() < 0.5
    home = (random.randint(0, 2) if is_locked else random.randint(7, 10),) * 4
    cards = [card for card in DECK if rank_of(card) > home[0]]
    random.shuffle(cards)
    if is_locked:  # cards of one colour on top have nowhere to go
        cards.sort(key=lambda card: is_red(card) + 1.8 * random.random())
    else:  # low cards deep down make the cells needed
        cards.sort(key=lambda card: card + random.randint(0, 8))
    parked = [cards.pop() for _ in range(4)]
    return ColumnState(
        tuple(tuple(cards[index::8]) for index in range(8)), (0,) * 8, home, tuple(parked)
    )


def _small_spider(variant, random):
    """Two runs' worth of cards, all but locked; or one run's worth, in a few pieces."""
    rules = variant.rules
    is_locked = random.random() < 0.6
    suits = random.sample([suit_of(card) for card in rules.deck[:8]], 1 + is_locked)
    cards = [card_of(rank, suit) for suit in suits for rank in range(KING, 0, -1)]
    home = tuple(KING * (rules.deck.count(suit) - suits.count(suit)) for suit in range(4))
    if not is_locked:
        cuts = [0, *sorted(random.sample(range(1, KING), 2)), KING]
        pieces = [tuple(cards[start:end]) for start, end in pairwise(cuts)]
        random.shuffle(pieces)
        return ColumnState(
            (pieces[0] + pieces[1], pieces[2], *[()] * 8), (len(pieces[0]), *[0] * 9), home
        )
    # Cards of odd rank end the columns, since they cannot build on one another.
    cards.sort(key=lambda card: rank_of(card) % 2 + 1.3 * random.random())
    columns = tuple(tuple(cards[index::10]) for index in range(10))
    return ColumnState(columns, tuple(len(column) - 1 for column in columns), home)


def _small_peaks(variant, random):
    """A deal, late in some careless play. Pyramid keeps only part of its talon, to stay small."""
    rules, state = variant.rules, variant.rules.deal(random.randint(1, LAST_DEAL))
    places = list(state.places)
    for _ in range(random.randint(16, 25)):
        filled = state._replace(places=tuple(places))
        places[PLACE_INDEX[random.choice([p for p in PLACES if rules.is_in_play(filled, p)])]] = (
            None
        )
    talon = list(state.waste + state.stock)[: random.randint(6, 20)]
    if variant.game.name == "pyramid":  # most cards get a partner, so that the order decides
        spare = [card for card in DECK if card not in places and card not in talon[:3]]
        random.shuffle(spare)
        talon = talon[:3]
        for rank in [KING - rank_of(card) for card in places if card is not None][1:]:
            talon += [card for card in spare if rank_of(card) == rank and card not in talon][:1]
        random.shuffle(talon)
    drawn = random.randint(rules.first_waste, len(talon) // 2)
    tally = random.randint(0, rules.tally.opening)
    return rules.kind(tuple(places), tuple(talon[drawn:]), tuple(talon[:drawn]), tally)


def small_position(variant, random: Random):
    """A crowded ending, small enough for a plain search and often lost."""
    if variant in PEAKS:
        return _small_peaks(variant, random)
    if variant.game.name == "spider":
        return _small_spider(variant, random)
    if variant.game.name == "freecell":
        return _small_freecell(random)
    lowest = random.randint(4, 8) if variant.rules.hides_cards else random.randint(2, 6)
    home = tuple(lowest + random.randint(-2, 2) for _ in range(4))
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    random.shuffle(cards)
    if variant.rules.hides_cards:  # bare Kings take up columns, so that the others are deep
        kings = [card for card in cards if rank_of(card) == KING][: random.randint(1, 4)]
        cards = [card for card in cards if card not in kings]
        stock, parked = [cards.pop() for _ in range(random.randint(0, len(cards) // 2))], []
    else:
        kings, stock = [], []
        parked = [
            cards.pop() if random.random() < 0.85 else None
            for _ in range(variant.rules.reserve_count)
        ]
    count = variant.rules.column_count - len(kings)
    columns = [cards[index::count] for index in range(count)] + [[king] for king in kings]
    for column in columns:  # low cards deep down make for losses
        if random.random() < 0.7:
            column.sort(key=lambda card: card + random.randint(0, 12))
    hidden = []
    for column in columns:
        run = 1
        while run < len(column) and column[-run - 1] in PARENTS[column[-run]]:
            run += 1
        hidden.append(max(0, len(column) - random.randint(1, run)) * variant.rules.hides_cards)
    drawn = random.randint(0, len(stock))
    return ColumnState(
        tuple(map(tuple, columns)),
        tuple(hidden),
        home,
        tuple(parked),
        stock=tuple(stock[drawn:]),
        waste=tuple(stock[:drawn]),
        tallies=tuple(random.randint(0, tally.opening) for tally in variant.rules.tallies),
    )


def _progress(state):
    if isinstance(state, PeakState):
        return state.places.count(None)
    return sum(state.home), -sum(state.hidden)


def _key(state, deals_rows):
    if isinstance(state, PeakState):
        return state.unscored()
    columns = list(zip(state.columns, state.hidden, strict=True))
    if not deals_rows or not state.stock:
        columns.sort()
    parked = sorted(card for card in state.reserves if card is not None)
    return *columns, tuple(parked), state.stock, state.waste, state.tallies


def plain_search(variant, start, most_positions):
    """Try every legal move, knowing only that the order of columns and reserves is no matter.

    Returns a verdict, and the positions that the search has proved it of.
    """
    deals_rows = variant.game.name == "spider"  # then the order of the columns does matter
    seen, stack = {_key(start, deals_rows): start}, [(start,)]
    while stack:
        path = stack.pop()
        if variant.rules.is_won(path[-1]):
            return "winnable", list(path[: len(path) // 2 + 1])
        if len(seen) > most_positions:
            return "unknown", []
        following = [
            variant.rules.result(path[-1], move) for move in variant.rules.legal_moves(path[-1])
        ]
        for after in sorted(following, key=_progress):
            if seen.setdefault(_key(after, deals_rows), after) is after:
                stack.append((*path, after))
    return "unwinnable", list(seen.values())


def compare(variant, seed, switch_offs, most=1):
    """The plain verdict of up to so many related positions, their number, and any disagreement."""
    random = Random(seed)
    truth, states = plain_search(variant, small_position(variant, random), most_positions=1000)
    most *= 3 if truth == "unwinnable" and most > 1 else 1  # these are the rarer kind
    states = states[:1] + random.sample(states[1:], max(0, min(most, len(states)) - 1))
    wrong = [
        (sorted(off), verdict, variant.notation.write_board(state))
        for state in states
        for off in switch_offs
        if (verdict := Search(variant, state, without=off).run(positions=10**6)) != truth
    ]
    return truth, len(states), wrong

"""Small things that many tests need."""

from random import Random

from solitaire._cards import DECK, KING, NAMES, PARENTS, rank_of, suit_of
from solitaire._games import rules_for, variants
from solitaire._games.state import State
from solitaire._notation.board import write_board
from solitaire._solver import Search

VARIANTS = variants()


def variant_id(rules):
    return f"{rules.name}{rules.option or ''}"


def finish(job):
    """Run a pausing computation to its end."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value


def random_walk(rules, state, random, length):
    """The moves of some random play, each with the position after it."""
    for _ in range(length):
        moves = rules.legal_moves(state)
        if not moves:
            return
        move = random.choice(moves)
        state = rules.play(state, move)
        yield move, state


def board(game, columns, option=None, rest=None, **lines):
    """Board text with the given first columns; the other cards are dealt under `rest` columns.

    Without `rest` the other columns are empty, and the text must name every card.
    """
    rules = rules_for(game, option)
    text = "".join(f"{label}: {cards}\n" for label, cards in lines.items())
    columns = list(columns)
    if rest:
        spare = [NAMES[card] for card in reversed(rules.deck)]
        for word in " ".join([*columns, *lines.values()]).replace("<", "").replace(">", "").split():
            if word in spare:
                spare.remove(word)
        for pile in (spare[index::rest] for index in range(rest)):
            hidden = [f"<{name}>" if rules.hides_cards else name for name in pile[:-1]]
            columns.append(" ".join([*hidden, pile[-1]]))
    columns += [""] * (rules.column_count - len(columns))
    return text + "".join(f": {column}\n" for column in columns)


def nearly_won(game, option=None):
    """Board text that is a few plain moves from a win."""
    if game == "spider":
        return board(game, ["KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S", "AS"], option)
    return board(game, ["KS QH", "KH QS"], option, Foundations="H-J S-J C-K D-K")


def small_position(rules, random: Random):
    """A crowded ending, small enough for a plain search and often lost."""
    lowest = random.randint(6, 9) if rules.hides_cards else random.randint(6, 8)
    home = tuple(min(KING, lowest + random.randint(-1, 2)) for _ in range(4))
    cards = [card for card in DECK if rank_of(card) > home[suit_of(card)]]
    random.shuffle(cards)
    stock = [cards.pop() for _ in range(random.randint(0, len(cards) // 2) * rules.hides_cards)]
    parked = [cards.pop() if random.random() < 0.7 else None for _ in range(rules.reserve_count)]
    count = rules.column_count
    columns = [[] for _ in range(count)]
    for index, card in enumerate(cards):
        columns[index if index < count - random.randint(0, 1) else random.randrange(count)].append(card)
    for column in columns:  # low cards deep down make for losses
        if random.random() < 0.6:
            column.sort()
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


def plain_verdict(rules, start, most_positions):
    """Search every legal move, knowing only that the order of columns and reserves is no matter."""

    def key(state):
        columns = sorted(zip(state.columns, state.hidden, strict=True))
        parked = sorted(card for card in state.reserves if card is not None)
        return *columns, tuple(parked), state.stock, state.waste, state.charges

    seen, stack = {key(start)}, [start]
    while stack:
        state = stack.pop()
        if state.won:
            return "winnable"
        if len(seen) > most_positions:
            return "unknown"
        following = [rules.result(state, move) for move in rules.legal_moves(state)]
        for after in sorted(following, key=lambda after: (sum(after.home), -sum(after.hidden))):
            if key(after) not in seen:
                seen.add(key(after))
                stack.append(after)
    return "unwinnable"


def disagreements(rules, seed, switch_offs):
    """Compare the solver with the plain search on one small position."""
    state = small_position(rules, Random(seed))
    truth = plain_verdict(rules, state, most_positions=3000)
    if truth == "unknown":
        return truth, []
    verdicts = ((off, Search(rules, state, without=off).run(positions=10**6)) for off in switch_offs)
    return truth, [(sorted(off), got, write_board(rules, state)) for off, got in verdicts if got != truth]

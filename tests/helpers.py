"""Small things that many tests need."""

from functools import cache

import solitaire
from solitaire._core.cards import NAMES, RANKS
from solitaire._core.work import run_to_end
from solitaire._games import variant_with, variants
from solitaire._play.line import Line

# Two of the ten with house rules stand for the rest, which test_house_rules.py goes through.
_HOUSE = ("klondike/1/passes=1/scoring=vegas", "klondike/3/passes=3")
VARIANTS = [each for each in variants() if not each.house_rules or each.key in _HOUSE]
STANDARD = [each for each in VARIANTS if not each.house_rules]
PEAKS = [variant_with("pyramid"), variant_with("tripeaks")]
WITH_COLUMNS = [each for each in VARIANTS if each not in PEAKS]
finish = run_to_end


def variant_id(variant):
    return variant.key


@cache
def winning_moves(game, number, option=None):
    solution = solitaire.solve(solitaire.deal(game, number, option), positions=10**6)
    assert solution.verdict == "winnable"
    return solution.moves


def hinted_moves(variant, number, most=400):
    """What following Hint plays, as it is before the coach's weights have come."""
    game, hinter = Line(variant, number), variant.hinter()
    while game.count < most and (moves := hinter.plan(game.state, game.previous).moves):
        game.play(moves[0])
    return game


def random_walk(variant, state, random, length):
    """The moves of some random play, each with the position after it."""
    for _ in range(length):
        moves = variant.rules.legal_moves(state)
        if not moves:
            return
        move = random.choice(moves)
        state = variant.rules.play(state, move)
        yield move, state


def board(game, columns, option=None, rest=None, **lines):
    """Board text with the given first columns; the other cards are dealt under `rest` columns.

    Without `rest` the other columns are empty, and the text must name every card.
    """
    variant = variant_with(game, option)
    text = "".join(f"{label}: {cards}\n" for label, cards in lines.items())
    columns = list(columns)
    if rest:
        tops = dict(word.split("-") for word in lines.get("Foundations", "").split())
        spare = [NAMES[card] for card in reversed(variant.rules.deck)]
        spare = [n for n in spare if RANKS.index(n[0]) > RANKS.find(tops.get(n[1], "0"))]
        for word in " ".join([*columns, *lines.values()]).replace("<", "").replace(">", "").split():
            if word in spare:
                spare.remove(word)
        for pile in (spare[index::rest] for index in range(rest)):
            hidden = [f"<{name}>" if variant.rules.hides_cards else name for name in pile[:-1]]
            columns.append(" ".join([*hidden, pile[-1]]))
    columns += [""] * (variant.rules.column_count - len(columns))
    return text + "".join(f": {column}\n" for column in columns)


def peak_board(game, *rows, **lines):
    """Board text with the given top rows, from the left. Every other card has gone."""
    shape = variant_with(game).rules.shape
    words = [row.split() for row in rows] + [[]] * (len(shape.rows) - len(rows))
    filled = [(some + ["--"] * 10)[: len(row)] for some, row in zip(words, shape.rows, strict=True)]
    labelled = [f"{label}: {cards}" for label, cards in lines.items()]
    return "\n".join([*labelled, *map(" ".join, filled)]) + "\n"


def nearly_won(game, option=None):
    """Board text that is a few plain moves from a win."""
    if game == "pyramid":
        return peak_board(game, "KS", "6D 7H")
    if game == "tripeaks":
        return peak_board(game, "3S 4H 5D", Waste="2C")
    if game == "spider":
        return board(game, ["KS QS JS TS 9S 8S 7S", "6S 5S 4S 3S 2S", "AS"], option)
    return board(game, ["KS QH", "KH QS"], option, Foundations="H-J S-J C-K D-K")

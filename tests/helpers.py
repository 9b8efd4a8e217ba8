"""Small things that many tests need."""

from functools import cache
from itertools import count
from random import Random

import solitaire
from solitaire._coach.advice.hinting import CoachAsAdviser
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.advice.planning import find_plan
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.cards import NAMES, RANKS, UNKNOWN
from solitaire._core.work import run_to_end
from solitaire._games import variant_with, variants
from solitaire._play.line import Line

# Two of the ten with house rules stand for the rest, which test_house_rules.py goes through.
_HOUSE = ("klondike/1/passes=1/scoring=vegas", "klondike/3/passes=3")
VARIANTS = [each for each in variants() if not each.house_rules or each.key in _HOUSE]
STANDARD = [each for each in VARIANTS if not each.house_rules]
PEAKS = [variant_with("pyramid"), variant_with("tripeaks")]
WITH_COLUMNS = [each for each in VARIANTS if each not in PEAKS]
HIDING = [each for each in VARIANTS if each.rules.hides_cards]
finish = run_to_end


def variant_id(variant):
    return variant.key


@cache
def winning_moves(game, number, option=None):
    solution = solitaire.solve(solitaire.deal(game, number, option), positions=10**6)
    assert solution.verdict == "winnable"
    return solution.moves


def hinted_moves(variant, number, most=400, with_coach=False):
    """What following Hint plays, by default as it is without the coach's objections."""
    game, hinter = Line(variant, number), Hinter(variant.judge)
    while game.count < most:
        previous = game.sight_after(game.count - 1).state if game.count else None
        adviser = CoachAsAdviser(loaded_coach(variant), game.sight) if with_coach else None
        if not (moves := hinter.plan(game.sight.state, previous, adviser).moves):
            break
        game.play(moves[0])
    return game


def redealt(line, random):
    """The same moves from a deal that differs in every place that they have not shown."""
    rules, start = line.rules, line.states[0]
    numbers = count()
    numbered = start.with_cards(lambda _: next(numbers) + 1000)
    cards = []
    start.with_cards(lambda card: cards.append(card) or card)
    unseen = list(range(len(cards)))
    for index in range(len(cards)):
        marked = numbered.with_cards(
            lambda n, at=index: UNKNOWN if n - 1000 == at else cards[n - 1000]
        )
        if not _shows_the_same(line, marked):
            unseen.remove(index)
    for index, card in zip(
        unseen, random.sample([cards[at] for at in unseen], len(unseen)), strict=True
    ):
        cards[index] = card
    other = numbered.with_cards(lambda number: cards[number - 1000])
    assert rules.counted(other) == rules.counted(start)
    return Line(line.variant, other, line.attempt.standing)


def _shows_the_same(line, state):
    """Judged by what lies face up, so that it owes nothing to `Rules.sight`."""
    rules = line.rules
    for played in range(line.count + 1):
        if any(UNKNOWN in state.face_up(pile) for pile in rules.pile_names):
            return False
        if played < line.count:
            state = rules.result(state, line.moves[played])
    return True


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


def fallible_game(variant, number):
    """The positions and moves of a player who follows a short-sighted Hint, and misjudges."""
    rules, random = variant.rules, Random(number)
    states, moves = [rules.deal(number)], []
    rating = variant.deal_search.rating

    def misjudgement():
        return -(rating.misjudgement if rating else 30) * random.random()

    while plan := find_plan(variant.judge, states[-1], 0, misjudgement, 25).moves:
        for move in plan:
            moves.append(move)
            states.append(rules.play(states[-1], move))
    return states, moves

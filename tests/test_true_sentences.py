"""Each reason and each theme makes a claim. Here it is checked by playing the cards."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from solitaire._coach.advice.planning import find_plan
from solitaire._coach.review.circling import CIRCLING
from solitaire._core.cards import KING, NAMES, SUITS, rank_of, suit_of
from solitaire._core.english import english
from solitaire._core.state import HOME, STOCK, TAP, WASTE
from solitaire._games import variant_at
from solitaire._games.columns.rules import COLUMN_INDEX, RESERVES
from solitaire._games.peaks.rules import PLACE_INDEX
from solitaire._parts.explainer import GENERAL
from solitaire._site.catalog import page_sentences
from tests.helpers import fallible_game

GAMES = {
    "klondike/1": 5,
    "klondike/3": 12,
    "ember/2": 5,
    "ember/4": 2,
    "freecell": 4,
    "spider/2": 4,
    "tripeaks": 15,
    "pyramid": 15,
}


class Case(NamedTuple):
    """A position as it is seen, a move, and a plan that begins with another."""

    rules: object
    seen: object
    played: object
    better: tuple

    @property
    def after(self):
        return self.rules.result(self.seen, self.played)

    @property
    def line(self):
        """Each move of the plan, with the position before it."""
        return list(zip(self.rules.played(self.seen, self.better), self.better, strict=False))

    def landings(self, state, card):
        return [m for m in self.rules.legal_moves(state) if m != TAP and state.lead(m) == card]

    def plan_moves(self, card):
        return [(at, m) for at, m in self.line if m != TAP and at.lead(m) == card]

    def comes_up(self, state, card):
        for _ in range(60):
            if state.waste[-1:] == (card,):
                return True
            if self.rules.refusal(state, TAP):
                break
            state = self.rules.result(state, TAP)
        return False


def onto(state, move):
    """The card that it lands on; "space" in an empty column."""
    if move.target not in COLUMN_INDEX:
        return None
    return (state.face_up(move.target) or ["space"])[-1]


def column_of(state, card):
    return next(column for column in state.columns if card in column)


def hidden_under(state, card):
    return {n for col, n in zip(state.columns, state.hidden, strict=True) if col[n:][:1] == (card,)}


def runs(c, state, card):
    """The positions that each run of cards in sight passes through, from this card."""
    for move in c.landings(state, card):
        after = c.rules.result(state, move)
        yield [after]
        for following in c.rules.legal_moves(after):
            if following != TAP:
                yield from ([after, *rest] for rest in runs(c, after, after.lead(following)))


def longest_run(c, card):
    return max(map(len, runs(c, c.seen, card)))


def most_uncovered(c, card):
    def face_down(state):
        return sum(len(state.face_down(place)) for place in PLACE_INDEX)

    return max(face_down(c.seen) - face_down(run[-1]) for run in runs(c, c.seen, card))


def in_the_way_of(c, card):
    points = c.rules.shape.points
    x, row = points[c.seen.places.index(card)]
    return sum(0 < row - other_row >= abs(other_x - x) for other_x, other_row in points)


def taken(c):
    cards = c.rules.counted(c.seen) - c.rules.counted(c.after)
    return {card for card in cards if card >= 0}


def adds_up(one, other):
    return rank_of(one) + rank_of(other) == KING


def is_stranded(c, card):
    """No card that could ever be in play beside it is known to pair with it."""
    points, after = c.rules.shape.points, c.after
    x, row = points[after.places.index(card)]
    apart = [
        other
        for other, (other_x, other_row) in zip(after.places, points, strict=True)
        if other is not None and abs(other_x - x) > abs(other_row - row)
    ]
    return not any(adds_up(card, o) for o in (*apart, *after.stock, *after.waste) if o >= 0)


# By theme: what its sentence says, of a case, the card played, the card wanted and its two numbers
THEMES = {
    "passed_by": lambda c, card, wanted, _: (
        c.played == TAP and c.better[0] != TAP and c.landings(c.seen, wanted)
    ),
    "filled_space": lambda c, card, wanted, _: (
        onto(c.seen, c.played) == "space"
        and any(onto(at, move) == "space" for at, move in c.plan_moves(wanted))
    ),
    "home_too_soon": lambda c, card, wanted, _: (
        c.played.target == HOME and c.rules.builds(wanted, card) and not c.seen.is_home(wanted)
    ),
    "covered": lambda c, card, wanted, _: (
        wanted in c.seen.face_up(c.played.target)
        and (c.plan_moves(wanted) or any(onto(at, m) == wanted for at, m in c.line if m != TAP))
    ),
    "shallower": lambda c, card, wanted, numbers: (
        numbers[0] > numbers[1]
        and any(numbers[0] in hidden_under(at, wanted) for at in (c.seen, *dict(c.line)))
        and numbers[1] in hidden_under(c.seen, card) | {0}
    ),
    "took_place": lambda c, card, wanted, _: (
        rank_of(wanted) == KING
        if onto(c.seen, c.played) == "space"
        else c.rules.builds(wanted, onto(c.seen, c.played))
    ),
    "shifted_threes": lambda c, card, wanted, _: (
        c.played.source == WASTE and c.comes_up(c.seen, wanted) and not c.comes_up(c.after, wanted)
    ),
    "out_of_order": lambda c, card, wanted, _: (
        c.played.source == WASTE and any(m.source == WASTE for _, m in c.plan_moves(wanted))
    ),
    "could_wait": lambda c, card, *_: (
        c.played.source == WASTE and c.comes_up(c.rules.result(c.seen, TAP), card)
    ),
    "no_king": lambda c, card, *_: (
        not c.after.face_up(c.played.source)
        and not any(
            c.comes_up(c.after, king) or hidden_under(c.after, king) - {0} for king in range(48, 52)
        )
    ),
    "bring_down": lambda c, card, wanted, _: any(
        move.source in SUITS for _, move in c.plan_moves(wanted)
    ),
    "dealt_early": lambda c, card, wanted, _: (
        c.played == TAP
        and any(
            sum(c.rules.result(at, move).hidden) < sum(at.hidden)
            for at, move in c.plan_moves(wanted)
        )
    ),
    "dealt_untidy": lambda c, card, wanted, _: (
        c.played == TAP and any(onto(at, m) == wanted + 4 for at, m in c.plan_moves(wanted))
    ),
    "off_suit": lambda c, card, wanted, _: (
        wanted == card + 4 != onto(c.seen, c.played)
        and any(onto(c.seen, move) == wanted for move in c.landings(c.seen, card))
    ),
    "blocked": lambda c, card, wanted, _: (
        onto(c.seen, c.played) == wanted and suit_of(card) != suit_of(wanted)
    ),
    "spent_space": lambda c, *_: c.after.columns.count(()) < c.seen.columns.count(()),
    "spent_charge": lambda c, card, wanted, _: (
        c.after.tallies < c.seen.tallies
        and any(move.target in RESERVES for _, move in c.plan_moves(wanted))
    ),
    "wasted_refund": lambda c, card, wanted, _: (
        c.played.target == HOME
        and c.after.tallies == c.seen.tallies == c.rules.deal(1).tallies
        and any(move.target in RESERVES for _, move in c.plan_moves(wanted))
    ),
    "spent_cell": lambda c, card, wanted, _: card in c.after.reserves and c.plan_moves(wanted),
    "last_reserve": lambda c, card, *_: (
        card in c.after.reserves
        and not any(
            move.target in RESERVES and move.source not in RESERVES
            for move in c.rules.legal_moves(c.after)
        )
    ),
    "buried_low": lambda c, card, wanted, _: (
        wanted in c.seen.face_up(c.played.target) and rank_of(wanted) < rank_of(card)
    ),
    "shorter_run": lambda c, card, wanted, numbers: (
        numbers == (longest_run(c, wanted), longest_run(c, card))
    ),
    "fewer_turned": lambda c, card, wanted, numbers: (
        numbers == (most_uncovered(c, wanted), most_uncovered(c, card))
    ),
    "holds_fewer": lambda c, card, wanted, numbers: (
        numbers == (in_the_way_of(c, wanted), in_the_way_of(c, card))
    ),
    "lost_link": lambda c, card, wanted, _: (
        wanted in c.after.places and (rank_of(card) - rank_of(wanted)) % KING in (1, KING - 1)
    ),
    "last_partner": lambda c, card, wanted, _: (
        card in taken(c) and adds_up(card, wanted) and is_stranded(c, wanted)
    ),
    "other_partner": lambda c, card, wanted, _: (
        card in taken(c) and adds_up(card, wanted) and wanted in c.after.places
    ),
    "stock_pair": lambda c, card, wanted, _: (
        taken(c) == {card, wanted} and c.after.places == c.seen.places
    ),
}


@cache
def cases(key):
    variant, random, found = variant_at(key), Random(key), []
    rules = variant.rules
    for number in range(1, GAMES[key] + 1):
        for sight in rules.sights(fallible_game(variant, number)[0])[:120]:
            plan = find_plan(variant.judge, sight.state, 5, lambda: 300 * random.random(), 25).moves
            if better := plan[: len(rules.foresight(sight, plan))]:
                others = [move for move in rules.legal_moves(sight.state) if move != better[0]]
                found += [
                    (sight, Case(rules, sight.state, move, better))
                    for move in random.sample(others, min(3, len(others)))
                ]
    return found


@cache
def themes_found(key):
    explainer = variant_at(key).explainer
    return [
        (why, case)
        for sight, case in cases(key)
        for why in explainer.themes(sight, case.played, case.better)
    ]


@pytest.mark.parametrize("key", GAMES)
def test_every_theme_is_true_of_its_cards(key):
    false = Counter()
    for why, case in themes_found(key):
        is_its_card = (
            why.card is None or why.card == case.seen.lead(case.played) or key == "pyramid"
        )
        assert all(card is None or card >= 0 for card in (why.card, why.wanted))
        if not (is_its_card and THEMES[why.theme](case, *why[1:])):
            false[why.theme] += 1
    assert not false and len(cases(key)) > 200


def test_every_theme_has_a_claim_here():
    sentences = {code[4:] for code in page_sentences() if code.startswith("why.")}
    assert {name for name in sentences if ":" not in name} == {*THEMES, GENERAL, CIRCLING}


def later(c):
    return [(at, move) for at, move in c.line[1:] if move != TAP]


def makes_a_place(c, card, _):
    had_one = any(column and c.rules.builds(card, column[-1]) for column in c.seen.columns)
    return not had_one and any(
        column and column[-1] >= 0 and c.rules.builds(card, column[-1])
        for column in c.after.columns
    )


def leads_to_a_turn(c, card, count):
    at, move = later(c)[count - 1]
    return at.lead(move) == card and sum(c.rules.result(at, move).hidden) < sum(at.hidden)


# By reason: what it says of a case whose move is its plan's first, with the card and count named
REASONS = {
    "finishes_run": lambda c, *_: sum(c.after.home) == sum(c.seen.home) + KING,
    "turns": lambda c, _, count: (
        len(c.after.face_down(c.played.source))
        == count
        == len(c.seen.face_down(c.played.source)) - 1
    ),
    "empties": lambda c, *_: c.after.columns.count(()) > c.seen.columns.count(()),
    "place_for": makes_a_place,
    "frees": lambda c, card, _: (
        c.after.face_up(c.played.source)[-1:] == (card,) and c.plan_moves(card)
    ),
    "wins": lambda c, _, count: c.rules.wins(c.seen, c.better) and len(later(c)) == count,
    "towards_turn": leads_to_a_turn,
    "from_waste": lambda c, *_: len(c.after.waste) < len(c.seen.waste),
    "before_draw": lambda c, *_: c.better[-1] == TAP,
    "before_deal": lambda c, *_: c.better[-1] == TAP,
    "deal": lambda c, *_: c.played.source == STOCK,
    "digs": lambda c, card, _: (
        column_of(c.seen, card)[-1] != card
        and any(move.target == HOME for _, move in c.plan_moves(card))
    ),
    "in_suit": lambda c, *_: onto(c.seen, c.played) == c.seen.lead(c.played) + 4,
    "fills": lambda c, *_: c.rules.refusal(c.seen, TAP) and onto(c.seen, c.played) == "space",
}


@pytest.mark.parametrize("key", [key for key in GAMES if key not in ("pyramid", "tripeaks")])
def test_every_reason_is_true_of_its_plan(key):
    narrator, kinds = variant_at(key).narrator, set()
    for rules, seen, _, plan in {case._replace(played=None) for _, case in cases(key)}:
        for at, state in enumerate(rules.played(seen, plan)[:-1]):
            if reason := narrator.reason(state, plan[at:], 1):
                kind, values = reason["code"].removeprefix("reason."), reason["values"]
                name = "".join(values["card"]["values"].values()) if "card" in values else None
                claim = name and NAMES.index(name), values.get("count")
                assert REASONS[kind](Case(rules, state, plan[at], plan[at:]), *claim), english(
                    reason
                )
                kinds.add(kind)
    assert len(kinds) >= 2


@pytest.mark.parametrize("key", ["klondike/3/passes=3", "klondike/1"])
def test_a_count_of_draws_never_hides_a_turn_of_the_waste(key):
    variant = variant_at(key)
    states = variant.rules.played(variant.rules.deal(1), [TAP] * (24 // variant.rules.draw + 3))
    turn = next(at for at, (before, _) in enumerate(pairwise(states)) if not before.stock)
    said = english(variant.narrator.instruction(states[turn - 2], [TAP] * 5))
    assert said.startswith("Draw 2 times. Turn the waste over") and said.endswith("Draw 2 times.")

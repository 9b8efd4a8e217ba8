"""The coach, the lessons' claims, and the dealer."""

from random import Random

import pytest

from solitaire._coach import Coach
from solitaire._dealer import confirmed_deal, daily_deals
from solitaire._games import rules_for
from solitaire._games.rules import BANDS
from solitaire._rating import is_in_band
from solitaire._solver import Search
from tests.helpers import VARIANTS, finish, random_walk, variant_id

PLENTY = 600  # seconds; never reached


@pytest.mark.parametrize("rules", VARIANTS[:7], ids=variant_id)
def test_following_the_coach_wins_even_after_a_detour(rules):
    coach, state, count = Coach(rules), rules.deal(1), 0
    while not state.won:
        assert finish(coach.decide(state, PLENTY)) == "winnable"
        finish(coach.prepare_line(state))
        following = rules.play(state, coach.next_move(state))
        if count in (3, 9):
            others = (rules.result(state, move) for move in rules.legal_moves(state)[::-1])
            following = next(s for s in others if Search(rules, s).run(2000) == "winnable")
        state, count = following, count + 1
        assert count < 600


def lost_game(rules):
    for number in range(1, 100):
        states = [rules.deal(number)]
        states += [state for _, state in random_walk(rules, states[0], Random(number), 60)]
        if [Search(rules, states[i]).run(1000) for i in (0, -1)] == ["winnable", "unwinnable"]:
            return states
    raise AssertionError("no such game")


@pytest.mark.parametrize("variant", [("klondike", 3), ("ember", 2), ("freecell", None)], ids=str)
def test_the_losing_move_is_exact(variant):
    rules = rules_for(*variant)
    states, coach = lost_game(rules), Coach(rules)
    winnable, lost = finish(coach.crossroads(states, PLENTY))
    assert lost == winnable + 1
    assert Search(rules, states[lost]).run() == "unwinnable"
    better = rules.play(states[winnable], coach.next_move(states[winnable]))
    assert Search(rules, better).run() == "winnable"


def test_undecided_positions_are_not_claimed(monkeypatch):
    rules = rules_for("ember", 2)
    states, coach = lost_game(rules), Coach(rules)
    winnable, lost = finish(coach.crossroads(states, PLENTY))
    decide = coach.decide

    def hazy(state, seconds):
        return "unknown" if state == states[lost] else (yield from decide(state, seconds))

    monkeypatch.setattr(coach, "decide", hazy)
    last_known, first_lost = finish(coach.crossroads(states, PLENTY))
    assert last_known <= winnable < first_lost


@pytest.mark.parametrize(
    ("game", "date", "number"),
    [
        ("klondike", "2027-01-01", 965547304),
        ("klondike", "2027-01-09", 1502619061),
        ("klondike", "2027-01-11", 1983267542),
        ("ember", "2027-01-01", 1589669776),
        ("spider", "2027-01-01", 1384857064),
        ("freecell", "2027-01-01", 1514622198),
    ],
)
def test_a_dates_deal_never_changes(game, date, number):
    """If tuning the solver breaks this, players would get different daily deals: think again."""
    assert finish(confirmed_deal(rules_for(game), daily_deals(game, date))) == number


def test_the_dealer_skips_what_it_cannot_win():
    assert finish(confirmed_deal(rules_for("freecell"), iter([11982, 5]))) == 5


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if rules.bands], ids=variant_id)
def test_a_deal_is_in_exactly_one_band(rules):
    for number in range(1, 4):
        assert sum(finish(is_in_band(rules, number, band)) for band in BANDS) == 1

"""The coach, the lessons' claims, and the dealer."""

from random import Random

import pytest

from solitaire._coach.advice.search import Search
from solitaire._coach.advice.verdicts import Budget, Verdicts
from solitaire._coach.dealing import confirmed_deal, daily_deals, is_in_band
from solitaire._games import variant_with
from solitaire._parts.game import BANDS
from tests.helpers import VARIANTS, finish, random_walk, variant_id

# Spider with more suits has the same coach, and takes too long.
COACHED = [variant for variant in VARIANTS if not variant.deal_search.ahead]
PLENTY = Budget(seconds=600)  # never reached


@pytest.mark.parametrize("variant", COACHED, ids=variant_id)
def test_following_the_coach_wins_even_after_a_detour(variant):
    coach, state, count = Verdicts(variant), variant.rules.deal(1), 0
    while not variant.rules.is_won(state):
        assert finish(coach.decide(state, PLENTY)) == "winnable"
        finish(coach.prepare_line(state))
        following = variant.rules.play(state, coach.next_move(state))
        if count in (3, 9):
            others = (
                variant.rules.result(state, move) for move in variant.rules.legal_moves(state)[::-1]
            )
            following = next(s for s in others if Search(variant, s).run(2000) == "winnable")
        state, count = following, count + 1
        assert count < 600


def lost_game(variant):
    for number in range(1, 100):
        states = [variant.rules.deal(number)]
        states += [state for _, state in random_walk(variant, states[0], Random(number), 60)]
        if [Search(variant, states[i]).run(1000) for i in (0, -1)] == ["winnable", "unwinnable"]:
            return states
    raise AssertionError("no such game")


@pytest.mark.parametrize("named", [("klondike", 3), ("ember", 2), ("freecell", None)], ids=str)
def test_the_losing_move_is_exact(named):
    variant = variant_with(*named)
    states, coach = lost_game(variant), Verdicts(variant)
    winnable, lost = finish(coach.crossroads(states, PLENTY))
    assert lost == winnable + 1
    assert Search(variant, states[lost]).run() == "unwinnable"
    better = variant.rules.play(states[winnable], coach.next_move(states[winnable]))
    assert Search(variant, better).run() == "winnable"


def test_undecided_positions_are_not_claimed(monkeypatch):
    variant = variant_with("ember", 2)
    states, coach = lost_game(variant), Verdicts(variant)
    assert finish(coach.decide(states[-1], PLENTY)) == "unwinnable"
    winnable, lost = finish(coach.crossroads(states, PLENTY))
    decide = coach.decide

    for unclear in ({states[winnable]}, {states[lost]}, set(states) - {states[-1]}):

        def hazy(state, seconds, unclear=unclear):
            return "unknown" if state in unclear else (yield from decide(state, seconds))

        monkeypatch.setattr(coach, "decide", hazy)
        last_known, first_lost = finish(coach.crossroads(states, PLENTY))
        assert first_lost >= lost and states[first_lost] not in unclear
        assert last_known is None or (last_known <= winnable and states[last_known] not in unclear)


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
    assert finish(confirmed_deal(variant_with(game), daily_deals(game, date))).number == number


def test_the_dealer_skips_what_it_cannot_win():
    assert finish(confirmed_deal(variant_with("freecell"), iter([11982, 5]))).number == 5


@pytest.mark.parametrize(
    "variant", [variant for variant in VARIANTS if variant.bands], ids=variant_id
)
def test_a_deal_is_in_exactly_one_band(variant):
    for number in range(1, 4):
        assert sum(finish(is_in_band(variant, number, band)) for band in BANDS) == 1


def test_a_deals_band_never_changes():
    """Hint may get better; the player that rates deals must not."""
    variants = [
        variant_with(*named)
        for named in (("klondike", 1), ("klondike", 3), ("ember", 2), ("freecell", None))
    ]
    found = [
        finish(is_in_band(variant, number, band))
        for variant in variants
        for number in range(1, 7)
        for band in ("easy", "hard")
    ]
    assert (
        "".join(str(int(each)) for each in found)
        == "100000100001100110010001010110000101010010011001"
    )

"""What the coach does at Spider's own kinds of position."""

import pytest

from solitaire._coach.weight_files import loaded_coach
from solitaire._core.cards import NAMES
from solitaire._core.state import TAP, Move
from solitaire._games import variant_with
from solitaire._games.columns.rules import ColumnState
from solitaire._games.spider.coach import without_detours
from tests.helpers import finish

SPIDER = variant_with("spider", 4)
RULES = SPIDER.rules
BLOCKED = ["7C", "7C", "7D", "7D", "JC", "JC", "JD", "JD"]


def advising(state):
    return loaded_coach(SPIDER).advise(RULES.sight(state))


def advice(state):
    return finish(advising(state)).moves


def scene(*columns):
    return SPIDER.learner_setup.playbook().scene(RULES.sight(position(*columns)))


def position(*columns, rows=0):
    """`?` is a face-down card. It and the stock's cards are Kings of clubs."""
    words = [column.split() for column in (*columns, *[""] * (10 - len(columns)))]
    cards = [[NAMES.index("KC" if word == "?" else word) for word in column] for column in words]
    hidden = tuple(column.count("?") for column in words)
    return ColumnState(tuple(map(tuple, cards)), hidden, stock=(NAMES.index("KC"),) * 10 * rows)


def test_it_builds_in_suit_when_it_can():
    tops = "7H", "8S", "8H", "KD", "KD", "KS", "JS", "JH", "2D", "2S"
    state = position(*("? " * (4 + (at < 4)) + top for at, top in enumerate(tops)), rows=5)
    assert advice(state) == (Move("1", "3"),)


def test_it_fills_empty_columns_before_a_deal():
    state = position("KS QS JS", "KH QH", "9C", "9C", "9D", "9D", "9H", "9H", rows=1)
    *filling, last = advice(state)
    assert last == TAP and all(RULES.played(state, filling)[-1].columns)


def test_it_deals_onto_empty_columns_that_cannot_be_filled():
    assert advice(position("KS", "5H", rows=1)) == (TAP,)
    assert advice(position(rows=1)) == (TAP,)


def test_it_turns_a_card_by_finishing_a_run():
    state = position("? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KH AS", *BLOCKED)
    assert advice(state) == (Move("2", "1"),)


def test_it_splits_a_run_to_make_a_longer_one():
    state = position("? KH QH JH TH 9H 8H 7H 6H 5H 4H", "KS 4H 3H 2H AH", *BLOCKED)
    assert advice(state) == (Move("2", "1", 3),)


@pytest.mark.parametrize("bottom", ["?", "AS"])
def test_it_gives_no_moves_when_only_shuffling_is_left(bottom):
    tops = ["9S 8S", "9H", "KD", "KD", "KS", "KS", "KH", "KH", "JD", "JD"]
    state = position(f"{bottom} {tops[0]}", *tops[1:])
    assert RULES.legal_moves(state)
    assert finish(advising(state))[:2] == ((), (0, 0))


def test_a_run_moves_once_where_once_is_enough():
    direct = without_detours(scene("? 4C 7H", "8S", "8H", "5D"), [(0, 1, 1), (1, 2, 1), (0, 3, 1)])
    assert direct == [(0, 2, 1), (0, 3, 1)]
    there_and_back = [(0, 1, 1), (3, 4, 1), (1, 0, 1)]
    assert without_detours(scene("8D 7H", "8S", "", "5D"), there_and_back) == [(3, 4, 1)]


def test_a_run_still_waits_elsewhere_while_the_card_under_it_moves():
    steps = [(0, 2, 1), (0, 1, 1), (2, 1, 1)]
    assert without_detours(scene("KD 8H 7S", "9H"), steps) == steps


def test_a_long_search_pauses():
    pauses = list(advising(position("? ? KS 2H 9D 4C", "? QS 7H 3D", "JS 8H 5D", "TS 6H", rows=1)))
    assert len(pauses) > 20
    assert set(pauses) == {0}

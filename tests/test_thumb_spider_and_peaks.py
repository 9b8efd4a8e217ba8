"""A worked position for each rule of thumb in Spider, Pyramid and TriPeaks."""

import pytest

from solitaire._core.cards import NAMES
from solitaire._core.state import TAP
from solitaire._games import variant_at
from solitaire._games.columns.rules import ColumnState
from solitaire._games.peaks.rules import PLACE_COUNT
from solitaire._parts.rules_of_thumb import Glance


def cards(text):
    return tuple(NAMES.index(word.strip("<>")) for word in text.split())


def spider(*columns):
    """The other columns hold a lone King each, and one deal is left."""
    columns = (*columns, *["KS"] * (10 - len(columns)))
    hidden = tuple(column.count("<") for column in columns)
    return ColumnState(tuple(map(cards, columns)), hidden, stock=cards("AS " * 10))


def peaks(key, rows, stock, waste, tally=0):
    """The top rows, from the left. Every other card has gone."""
    rules, places = variant_at(key).rules, [None] * PLACE_COUNT
    for row, indices in zip(rows, rules.shape.rows, strict=False):
        for word, index in zip(row.split(), indices, strict=False):
            places[index] = None if word == "--" else NAMES.index(word)
    return rules.kind(tuple(places), cards(stock), cards(waste), tally)


def ruled(key, name, state):
    """The written moves that keep a rule, and those that break it. Lone Kings are left out."""
    variant = variant_at(key)
    thumb, sight = variant.rules_of_thumb, variant.rules.sight(state)
    rule = next(rule for rule in thumb.course if rule.name == name)

    def is_padding(move):
        return (
            key.startswith("spider") and move != TAP and state.face_up(move.source) == cards("KS")
        )

    return [
        {variant.notation.write_move(state, move) for move in moves if not is_padding(move)}
        for moves in rule.ruling(Glance(sight, thumb.obvious_moves(sight.state)))
    ]


@pytest.mark.parametrize(
    ("suits", "name", "columns", "keeping", "breaking"),
    [
        (1, "space_to_free", ["5S 9S", "6S", "<KS> 2S", ""], "14", "24 34"),
        (1, "space_to_free", ["5S 9S", "<KS> 4S", ""], "13", "23"),
        (1, "longer_run", ["7S 6S 5S", "9S 8S 7S"], "12", "s"),
        (1, "longer_run", ["9S 8S 7S 6S", "7S"], "", ""),
        (1, "open_first", ["<KS> 5S", "9S 5S", "6S"], "13", "23 s"),
        (1, "space_to_turn", ["<KS> 2S", "5S 9S", ""], "13", "23"),
        (1, "free_another", ["8S 5S", "2S 5S", "6S", "9S"], "13", "23 s"),
        (2, "in_suit", ["<KS> 5S", "6S", "6H"], "12", "13 s"),
        (2, "space_to_join", ["5S 4H", "6S", "<KS> 8H", "9S", ""], "15", "25 35 45 34"),
        (2, "high_first", ["<KS> 5S", "<KS> 6H", "7S"], "23", "12 s"),
    ],
)
def test_spider(suits, name, columns, keeping, breaking):
    found = ruled(f"spider/{suits}", name, spider(*columns))
    assert found == [set(keeping.split()), set(breaking.split())]


@pytest.mark.parametrize(
    ("key", "name", "rows", "stock", "waste", "keeping", "breaking"),
    [
        ("pyramid", "save_for_pyramid", ["6D", "2C 3C"], "7H", "6S", "s", "7H+6S"),
        ("pyramid", "save_for_pyramid", ["5D", "2C 3C"], "7H", "6S", "", ""),
        ("pyramid", "last_partner", ["6D", "7C 6C"], "7H", "", "s 7C+6C", "6C+7H"),
        ("pyramid", "uncover_most", ["KS", "2C 3C", "6D -- 5D"], "7H", "9S", "", ""),
        ("pyramid", "uncover_most", ["KS", "2C 6C", "6D"], "7H", "", "6D+7H", "6C+7H s"),
        ("tripeaks", "lowest_row", ["5S KH", "-- -- 7D"], "2C", "6C", "7D", "5S s"),
        ("tripeaks", "turn_most", ["KS KH", "5S 9C 7D"], "2C", "6C", "7D", "5S s"),
    ],
)
def test_peaks(key, name, rows, stock, waste, keeping, breaking):
    found = ruled(key, name, peaks(key, rows, stock, waste))
    assert found == [set(keeping.split()), set(breaking.split())]


def test_the_casual_player_keeps_the_runs_that_a_deal_needs():
    thumb = variant_at("spider/1").rules_of_thumb
    assert list(thumb.obvious_moves(spider("5S", "6S"))) == [TAP]


def test_four_suits_borrow_the_course_of_two():
    two, four = (variant_at(f"spider/{suits}").rules_of_thumb for suits in (2, 4))
    assert (four.course, four.is_measured, two.is_measured) == (two.course, False, True)

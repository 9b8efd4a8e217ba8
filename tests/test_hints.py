"""What Hint and Finish offer."""

import pytest

from solitaire._coach.hints import Hinter
from solitaire._games import variant_with
from solitaire._notation.board import read_board
from solitaire._notation.moves import write_moves
from tests.helpers import board, nearly_won

KINGS = ["<AC> <2C> <2S> <2H> KS", "<AH> <2D> KH", "<AS> <3H> <3D> <3S> KC"]


def hint(game, columns, option=None, rest=None, **lines):
    variant = variant_with(game, option)
    state = read_board(variant, board(game, columns, option, rest, **lines))
    plan = Hinter(variant.judge).plan(state)
    return " ".join(write_moves(variant.rules, state, plan.moves)), plan.exhaustive


@pytest.mark.parametrize(
    ("columns", "lines", "expected"),
    [
        (["<3C> 5H", "6S", "AD"], {"Waste": "5D"}, "3h"),
        (["<3C> 5H", "6S", "<AD> <4C> <4S> 9D"], {"Waste": "5D"}, "12"),
        (["<3C> 9H", "6S", "<AD> 9D"], {"Waste": "5D"}, "w2"),
        (["<3C> 9H", "6S", "<AD> 9D"], {"Talon": "4C 5D"}, "s s w2"),
    ],
)
def test_klondike_priorities(columns, lines, expected):
    assert hint("klondike", columns + KINGS, rest=1, **lines)[0] == expected


def test_a_dead_stock_is_not_suggested():
    assert hint("klondike", ["<3C> 9H", "6S", "<AD> 9D", *KINGS], rest=1, Talon="4C 4S") == (
        "",
        True,
    )


def test_a_run_is_split_when_that_is_the_only_progress():
    columns = [
        "<QS> <JS> <JC> KH",
        "<QC> <TS> <JH> KD",
        "<TC> <JD> <TD> <QH> KS",
        "<TH> <QD> KC",
        "<9D> 9S 8H",
        "9C",
    ]
    lines = {"Foundations": "H-6 C-6 D-8 S-8"}
    assert hint("klondike", [*columns, "<7H> <7C> <9H> 8C"], **lines)[0] == "56 5h"


def test_spider_fills_an_empty_column_so_as_to_deal():
    columns = ["KS QS JS TS 9S 8S", "KS QS JS TS 9S 8S", "AS", "AS", "3S", "3S"]
    variant = variant_with("spider")
    state = read_board(variant, board("spider", columns, Talon="7S 6S 5S 4S 2S " * 2))
    assert write_moves(variant.rules, state, Hinter(variant.judge).plan(state).moves)[-1] == "s"


@pytest.mark.parametrize("game", ["klondike", "ember", "spider", "freecell"])
def test_finish_is_offered_only_for_a_formality(game):
    variant = variant_with(game)
    assert variant.judge.finishing_line(read_board(variant, nearly_won(game)))
    assert not variant.judge.finishing_line(variant.rules.deal(1))

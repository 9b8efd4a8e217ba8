"""The simulated players, and a worked position for each of Klondike's rules of thumb."""

from random import Random

import pytest

from benchmarks.players import played
from solitaire._games import variant_at, variant_with
from solitaire._notation.board import read_board
from solitaire._parts.rules_of_thumb import Glance
from solitaire._play.ladder import Rung, play
from tests.helpers import HIDING, STANDARD, board, redealt, variant_id


def ruled(name, columns, draw=1, **lines):
    """The written moves that keep a rule, and those that break it."""
    variant = variant_with("klondike", draw)
    padding = ["KS", "KH", "KD", "KC", "QS", "QC"][: 6 - len(columns)]
    padded = [*columns, *(card for card in padding if card not in " ".join(columns))]
    state = read_board(variant, board("klondike", padded, rest=7 - len(padded), **lines))
    thumb, sight = variant.rules_of_thumb, variant.rules.board_sight(state)
    rule = next(rule for rule in thumb.course if rule.name == name)
    ruling = rule.ruling(Glance(sight, thumb.obvious_moves(sight.state)))
    return [{variant.notation.write_move(state, move) for move in moves} for moves in ruling]


@pytest.mark.parametrize(
    ("name", "columns", "lines", "kept_by", "broken_by"),
    [
        ("turn_first", ["<2C> 5H", "<3C> <4C> 5D", "6S"], {"Talon": "9H AC AD AH AS"}, "23", "13"),
        ("split_run", ["<9C> 3H 2S", "3D"], {"Foundations": "H-2", "Talon": "9H"}, "12", "s"),
        ("with_purpose", ["<2C> 5H", "7D", "9S"], {"Talon": "6S", "Waste": "8H"}, "s", "w3"),
        ("with_purpose", ["<2C> 5H", "7D", "9S"], {"Talon": "8H", "Waste": "6S"}, "w2", None),
        ("bring_down", ["<9C> 2S", "4C"], {"Foundations": "H-3", "Talon": "9H"}, "H2", "s"),
        ("king_ready", ["5H", "<2C> 6S"], {"Talon": "9H"}, "s", "12"),
    ],
)
def test_a_klondike_rule_does_what_its_sentence_says(name, columns, lines, kept_by, broken_by):
    keeping, breaking = ruled(name, columns, 3 if name == "king_ready" else 1, **lines)
    assert kept_by in keeping - breaking
    assert broken_by is None or broken_by in breaking - keeping


def test_the_threes_are_shifted_by_the_card_that_brings_up_a_helper():
    """The 6 of spades is fourth. It comes up only once the third card has gone."""
    columns, talon = ["<2C> 5H", "7D", "9S"], "2D 3D 6S 4D JC"
    assert ruled("shift_threes", columns, 3, Waste="TC 9C 8H", Talon=talon) == [set(), set()]
    talon = "6S 2D 3D 4D JC"
    assert ruled("shift_threes", columns, 3, Waste="TC 9C 8H", Talon=talon) == [{"w3"}, {"s"}]


@pytest.mark.parametrize("variant", HIDING, ids=variant_id)
def test_no_rung_reads_a_card_that_has_not_shown(variant):
    rung = Rung(variant.rules_of_thumb.course)
    line = played(variant, 3, rung)
    line.seek(min(line.count // 2, 12))
    other = redealt(line, Random(1))
    assert other.states[0] != line.states[0]
    moves = [move for move, _ in play(variant, other.states[0], rung, 3)]
    assert moves[: line.count + 1] == line.moves[: line.count + 1]


@pytest.mark.parametrize("variant", STANDARD, ids=variant_id)
def test_every_rung_makes_only_legal_moves_and_the_same_ones_each_time(variant):
    for rung in ("random", "casual", "all the rules"):
        assert played(variant, 2, rung).moves == played(variant, 2, rung).moves != []


@pytest.mark.parametrize(("key", "deals"), [("klondike/1", 40), ("pyramid", 60), ("tripeaks", 150)])
def test_the_rules_win_more(key, deals):
    casual, careful = (
        sum(played(variant_at(key), number, rung).is_won for number in range(1, deals + 1))
        for rung in ("casual", "all the rules")
    )
    assert careful >= casual + deals // 10

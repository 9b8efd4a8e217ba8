"""The rules, case by case."""

import pytest

import solitaire
from solitaire import MoveError, deal, read_board
from tests.helpers import board, nearly_won


def position(game, columns, option=None, rest=None, **lines):
    return read_board(game, board(game, columns, option, rest, **lines), option)


def line(position, label):
    return next(text for text in position.board.splitlines() if text.startswith(label))


def refusal(position, moves):
    with pytest.raises(MoveError) as caught:
        position.play(moves)
    return str(caught.value)


def test_freecell_has_microsofts_deal_numbers():
    assert deal("freecell", 1).board.splitlines()[2] == ": JD KD 2S 4C 3S 6D 6S"
    assert deal("ember", 1).board.splitlines()[3:] == deal("freecell", 1).board.splitlines()[2:]


def test_klondike_and_spider_deal_the_same_cards_for_ever():
    assert line(deal("klondike", 1), "Talon").startswith("Talon: 4H AC 4D 7S 3S")
    assert deal("klondike", 1).board.splitlines()[3:5] == [": QH", ": <7H> TS"]
    tops = [column.split()[-1] for column in deal("spider", 24, 4).board.splitlines()[1:]]
    assert tops == ["KC", "AH", "4H", "2S", "8S", "5H", "QC", "AC", "QD", "6D"]


@pytest.mark.parametrize("number", [0, -1, 2**31, "x", 1.5, None, True])
def test_a_deal_number_must_be_in_range(number):
    with pytest.raises(solitaire.SolitaireError, match="1 to 2,147,483,647"):
        deal("klondike", number)


def test_klondike_scores_add_up_within_a_move_and_stop_at_zero():
    start = position("klondike", ["<5C> AH", "2S"], rest=5, Talon="AS 4D")
    scores = [start.play(moves).score for moves in ("1h", "1h H2", "1h s wh s w1", "1h s s s")]
    assert scores == [15, 0, 30, 0]


def test_draw_three_turns_the_waste_over_in_order():
    start = position("klondike", [], 3, rest=7, Talon="2C 3C 4C 5C")
    assert line(start.play("s"), "Waste") == "Waste: 2C 3C 4C"
    assert line(start.play("s s"), "Waste") == "Waste: 2C 3C 4C 5C"
    assert start.play("s s s") == start


def test_only_a_king_fills_a_klondike_column_and_runs_may_split():
    start = position("klondike", ["<2C> KS QH JS", "", "QD"], rest=4)
    assert "Only a King" in refusal(start, "12")
    assert {"12v3", "13"} <= set(start.legal_moves())


def test_ember_charges():
    start = position("ember", ["AS 5H", "AH 9D", "7C"], 2, rest=5)
    charges = [line(start.play(moves), "Charges") for moves in ("1a", "1a 2b", "1a 1h", "1a 1h a1")]
    assert charges == ["Charges: 1", "Charges: 0", "Charges: 2", "Charges: 2"]
    assert "No charge left" in refusal(start.play("3a 1b a3"), "2a")
    assert "one reserve to another" in refusal(start, "1a ab")
    assert "stays there" in refusal(start, "1a 1h S1")


def test_a_long_run_is_free_in_ember_and_limited_in_freecell():
    columns = ["2C 9H 8S 7H 6S 5H", "TS", ""]
    assert "13v5" in position("ember", columns, rest=5, Freecells="AC AD AH AS").legal_moves()
    start = position("freecell", columns, rest=5, Freecells="AC AD AH -")
    assert "5 cards, and only 4 can move" in refusal(start, "12")
    assert "only 2 can move" in refusal(start, "13v3")


def test_spider_builds_on_any_suit_but_moves_only_one():
    start = position("spider", ["9S 8H 7H", "9H", "TS"], 2, rest=7)
    assert "12" in start.legal_moves()
    assert "one suit" in refusal(start, "13")
    assert start.play("12").score == 499


def test_a_spider_run_that_a_deal_completes_leaves_too():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    start = position("spider", [f"<4H> {run}"], 2, rest=9, Talon="AS" + " 7H 8H 9H" * 3)
    assert start.play("s").board.splitlines()[1] == ": 4H"
    assert start.play("s").score == 599


def test_the_last_spider_run_wins():
    assert read_board("spider", nearly_won("spider")).play("21 31").won


def test_spider_deals_over_an_empty_column_only_when_few_cards_are_left():
    assert "column is empty" in refusal(position("spider", [], rest=9, Talon="AS 2S " * 5), "s")
    few = position("spider", ["KS QS JS"], Talon="TS 9S 8S 7S 6S 5S 4S 3S 2S AS")
    assert "s" in few.legal_moves()

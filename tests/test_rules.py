"""The rules, case by case."""

import pytest

import solitaire
from solitaire import MoveError, deal, read_board
from solitaire._core.cards import UNKNOWN, name_of
from solitaire._core.state import TAP
from solitaire._games import variant_with
from solitaire._notation.board import read_board as read_state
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


def listed(position):
    return " ".join(sorted(position.legal_moves()))


def test_each_klondike_move_has_its_own_score():
    start = position("klondike", ["<5C> AH", "2S", "<9D> 4D", "8C"], rest=3, Talon="7H AS")
    moves = ["1h", "31", "s", "w4", "H2", "s", "wh"]
    scores = [start.play(" ".join(moves[: count + 1])).score for count in range(len(moves))]
    assert scores == [15, 20, 20, 25, 10, 10, 20]
    assert start.play("1h 31 s s wh s").score == 10


def test_klondike_lists_moves_from_the_waste_and_back_from_a_foundation():
    lines = {"Foundations": "H-J S-J C-K D-Q", "Waste": "QH QS"}
    start = position("klondike", ["KH", "KS", "KD"], **lines)
    kings = "14 15 16 17 24 25 26 27 34 35 36 37 3h C4 C5 C6 C7"
    assert listed(start) == f"{kings} D2 s w1 w3 wh"
    assert start.play("w1").piles["w"] == ("QH",)
    assert line(start.play("D2"), "Foundations") == "Foundations: H-J C-K D-J S-J"


def test_a_move_home_restores_one_charge_and_a_card_from_a_reserve_does_too():
    start = position("ember", ["AH"], 3, rest=7, Freecells="AS - -", Charges="0")
    charges = [line(start.play(moves), "Charges") for moves in ("ah", "ah 1h", "")]
    assert charges == ["Charges: 1", "Charges: 2", "Charges: 0"]


@pytest.mark.parametrize(("charges", "parking"), [("0", ""), ("1", " 1b 2b")])
def test_ember_lists_parking_only_with_a_charge_and_a_free_reserve(charges, parking):
    lines = {"Foundations": "H-Q S-J C-K D-K", "Freecells": "QS -", "Charges": charges}
    moves = position("ember", ["KS", "KH"], 2, **lines).legal_moves()
    between_columns = [move for move in moves if move[1].isdigit()]
    assert {*moves} - {*between_columns} == {"2h", "ah", *parking.split()}
    assert [move for move in between_columns if move[1] in "12"] == ["a2"]


@pytest.mark.parametrize(
    ("cells", "spaces", "most"),
    [("AC AD AH AS", 1, 1), ("AC AD AH -", 1, 2), ("AC AD - -", 2, 6), ("AC AD AH AS", 3, 4)],
)
def test_freecell_moves_as_many_cards_as_could_go_one_by_one(cells, spaces, most):
    columns = ["9H 8S 7H 6S 5H 4S 3H", *[""] * spaces]
    start = position("freecell", columns, rest=7 - spaces, Freecells=cells)
    runs = ["12", "12v2", "12v3", "12v4", "12v5", "12v6", "12v7"]
    assert [move for move in start.legal_moves() if move.startswith("12")] == runs[:most]
    assert len(start.play(runs[most - 1]).piles["2"]) == most
    assert f"has {most + 1} cards, and only {most} " in refusal(start, runs[most])


def test_spider_deals_54_cards_and_then_ten_at_a_time_from_the_left():
    start = deal("spider", 24, 4)
    columns = [start.piles[name] for name in "1234567890"]
    assert [sum("<" in card for card in cards) for cards in columns] == [5] * 4 + [4] * 6
    assert [len(each.piles["s"]) for each in (start, start.play("s"))] == [50, 40]
    tops = [start.play("s").piles[name][-1] for name in "1234567890"]
    assert (start.score, tops) == (500, line(start, "Talon").split()[1:11])


def test_spider_lists_no_deal_while_a_column_is_empty():
    assert "s" not in position("spider", [], rest=9, Talon="AS 2S " * 5).legal_moves()


def test_the_spider_score_stops_at_zero():
    start = read_board("spider", nearly_won("spider"))
    assert [start.play("34 43 " * 249 + moves).score for moves in ("34", "34 43 34")] == [1, 0]


def test_a_finished_spider_run_goes_home_in_its_own_suit():
    start = position("spider", ["KC QC JC TC 9C 8C 7C 6C 5C 4C 3C", "2C AC"], 4, rest=8)
    done = start.play("21")
    assert " ".join(done.piles["h"]) == "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"
    assert (done.piles["1"], done.score, done.won) == ((), 599, False)


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("klondike", {"Talon": "KS"}),
        ("klondike", {"Waste": "KS"}),
        ("freecell", {"Freecells": "KS"}),
    ],
)
def test_a_game_is_not_won_while_a_card_is_off_the_columns(game, lines):
    start = position(game, ["KH"], Foundations="H-Q S-Q C-K D-K", **lines).play("1h")
    last = "s wh" if "Talon" in lines else "wh" if "Waste" in lines else "ah"
    assert (start.won, start.play(last).won) == (False, True)


TABLES = {
    "klondike": (
        ["<2C> 9H 8S", "9S", "", "7D"],
        {"rest": 3, "Foundations": "H-2", "Waste": "4C 5C"},
    ),
    "freecell": (["2C 9H 8S", "9S", "", "7D"], {"rest": 4, "Freecells": "5C - - -"}),
    "ember": (["2C 9H 8S", "9S", "", "7D"], {"rest": 4, "option": 2, "Freecells": "5C -"}),
    "spider": (["9S 8S", "JS"], {"rest": 8}),
}


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        ("klondike", "18", "This game has no pile '8'."),
        ("klondike", "a1", "This game has no pile 'a'."),
        ("klondike", "11", "The card is already there."),
        ("klondike", "Hh", "The card is already there."),
        ("klondike", "31", "There is no card there to move."),
        ("klondike", "w1v2", "Only the top card of that pile can move."),
        ("klondike", "12v3", "That column has 2 face-up cards."),
        ("klondike", "12v0", "That column has 2 face-up cards."),
        ("klondike", "1hv2", "Cards go to a foundation one at a time."),
        (
            "klondike",
            "1h",
            "The 8 of spades must wait: its foundation needs the Ace of spades next.",
        ),
        ("klondike", "12", "The 8 of spades cannot go on the 9 of spades: build down in"),
        ("klondike", "41 12", "The 7 of diamonds cannot go on the 9 of spades: build down in"),
        ("klondike", "1x", "This is not a move"),
        ("freecell", "13v3", "Cards move together only if they run down in alternating colours."),
        ("freecell", "24", "The 9 of spades cannot go on the 7 of diamonds"),
        ("freecell", "1a", "A cell holds one card."),
        ("freecell", "1bv2", "A cell holds one card."),
        ("freecell", "ab", "A card cannot move from one cell to another."),
        ("ember", "1a", "A reserve holds one card."),
        ("ember", "1c", "This game has no pile 'c'."),
        ("spider", "s", "The stock is used up."),
        ("spider", "1h", "A run from King to Ace in one suit leaves the table by itself."),
        ("spider", "12", "The 8 of spades cannot go on the Jack of spades: it needs a card one"),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_names_its_cause(game, move, cause):
    columns, rest = TABLES[game]
    assert cause in refusal(position(game, columns, **rest), move)


def test_klondike_refuses_a_tap_with_no_stock_and_no_waste():
    start = read_board("klondike", nearly_won("klondike"))
    assert "The stock is used up." in refusal(start, "s")
    assert "s" not in start.legal_moves()


@pytest.mark.parametrize(
    ("game", "columns", "lines", "cause"),
    [
        ("klondike", ["2C", "9H 8H"], {}, "The face-up cards of column 2 are not a run."),
        ("spider", ["2S", "AS"], {"Talon": "3S 4S 5S"}, "The stock has 3 cards"),
        ("spider", ["2S", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"], {}, "Column 2 ends in a fin"),
        ("ember", ["2S"], {"Charges": "5"}, "The board has 5 charges, but 4 is the most."),
    ],
)
def test_a_board_that_play_cannot_reach_is_refused(game, columns, lines, cause):
    with pytest.raises(solitaire.BoardError, match=cause):
        position(game, columns, rest=5, **lines)


@pytest.mark.parametrize(
    ("columns", "moves", "is_doubted"),
    [
        (["9H 8S", "", "TS"], "12 11", True),
        (["9H 8S", "", "TS"], "12v1 11", False),
        (["9H 8S", "", "TS"], "1a 11", False),
        (["9H 8S", "", "9D"], "13 11", False),
        (["9H 7S", "", "TS"], "12 11", False),
    ],
)
def test_a_refusal_recalls_a_run_that_may_have_been_meant_whole(columns, moves, is_doubted):
    assert ("use -snx" in refusal(position("freecell", columns, rest=5), moves)) == is_doubted


def test_the_picture_of_a_table_shows_no_face_down_card():
    start = position("klondike", ["<KS> QS", "", "KH"], Foundations="H-Q S-J C-K D-K")
    assert str(start).splitlines()[3:] == [" 1   2   3   4   5   6   7", "##      KH", "QS"]


@pytest.mark.parametrize(
    ("draw", "passes", "coming"),
    [
        (1, None, "1:4C 2:5C 3:6C 5:2C"),
        (3, None, "1:6C 3:4C"),
        (1, 1, "1:4C 2:5C 3:6C"),
        (3, 3, "1:6C 3:4C"),
    ],
)
def test_the_cards_that_tapping_brings_up_come_with_their_taps(draw, passes, coming):
    variant = variant_with("klondike", draw, passes=passes)
    text = board("klondike", [], rest=7, Waste="2C 3C", Talon="4C 5C 6C")
    found = variant.rules.coming_cards(read_state(variant, text))
    assert " ".join(f"{taps}:{name_of(card)}" for taps, card in found) == coming


@pytest.mark.parametrize(
    ("game", "passes", "taps", "unseen"),
    [
        ("klondike", None, 0, 45),
        ("klondike", None, 2, 43),
        ("klondike", None, 26, 21),
        ("klondike", 3, 2, 43),
        ("klondike", 3, 25, 21),
        ("spider", None, 1, 84),
        ("freecell", None, 0, 0),
        ("pyramid", None, 0, 23),
        ("pyramid", None, 2, 21),
        ("pyramid", None, 25, 0),
        ("tripeaks", None, 2, 39),
    ],
)
def test_a_card_is_unknown_until_it_has_been_shown(game, passes, taps, unseen):
    rules = (variant_with(game, passes=passes) if passes else variant_with(game)).rules
    start = rules.deal(1)
    seen = rules.sights(rules.played(start, [TAP] * taps))[-1].state
    cards = rules.counted(seen)
    assert (cards[UNKNOWN], cards.total()) == (unseen, 104 if game == "spider" else 52)


def test_only_the_top_of_the_waste_is_listed_though_it_ends_in_a_run():
    start = position("klondike", ["TS", "9C"], rest=5, Waste="9H 8S")
    assert [move for move in start.legal_moves() if move[0] == "w" and move[1] in "12"] == []


def test_emptying_a_klondike_column_uncovers_nothing_and_scores_nothing():
    assert position("klondike", ["8S", "9H"], rest=5).play("12").score == 0


def test_the_stock_lists_its_next_card_last_and_an_empty_one_can_be_tapped():
    start = position("klondike", [], rest=7, Talon="2C 3C")
    assert start.piles["s"] == ("<3C>", "<2C>")
    assert "s" in start.play("s s").legal_moves()


def test_a_run_moves_as_far_down_as_it_fits_and_an_ace_of_clubs_moves_with_it():
    start = position("spider", ["4H 3C 2C AC", "4D", "3S", ""], 4, rest=6)
    assert {"12", "13", "14", "14v2", "14v3"} == {
        move for move in start.legal_moves() if move[0] == "1" and move[1] in "234"
    }
    assert start.play("13").piles["3"] == ("3S", "2C", "AC")


@pytest.mark.parametrize(("on_the_table", "deals"), [(9, True), (10, False)])
def test_spider_deals_over_an_empty_column_with_nine_cards_but_not_ten(on_the_table, deals):
    """A board cannot say this, since its cards come in thirteens and its stock in tens."""
    rules = variant_with("spider").rules
    state = rules.deal(1)
    columns = (state.stock[:on_the_table], *[()] * 9)
    assert (TAP in rules.legal_moves(state._replace(columns=columns, hidden=(0,) * 10))) == deals


@pytest.mark.parametrize(
    ("game", "lines", "cause"),
    [
        ("klondike", {"Waste": "2C 3C ??"}, "the top card of the waste is in sight"),
        ("spider", {"Waste": "2S"}, "this game has no “Waste:”"),
    ],
)
def test_a_waste_that_cannot_be_is_refused(game, lines, cause):
    with pytest.raises(solitaire.BoardError, match=cause):
        position(game, [], rest=7, **lines)


def test_the_length_of_a_run_is_read_in_hexadecimal():
    start = read_board("spider", nearly_won("spider"))
    assert len(start.play("21 14vc").piles["4"]) == 12

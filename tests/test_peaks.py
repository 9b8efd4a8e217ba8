"""What is particular to Pyramid and TriPeaks. Their solvers meet a plain search elsewhere."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire
from solitaire._core.cards import DECK, NAMES, shuffled
from solitaire._core.state import Move
from solitaire._games import variant_with
from solitaire._notation.board import read_board
from tests.helpers import PEAKS, peak_board, random_walk, variant_id, winning_moves

GAMES = ("pyramid", "tripeaks")


def position(game, *rows, **lines):
    """It is read as a stored board is, since no deal need lead to it."""
    variant = variant_with(game)
    return solitaire.Position(variant, read_board(variant, peak_board(game, *rows, **lines)))


def deck_of(number):
    return [NAMES[card] for card in shuffled(DECK, number)]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_lies_row_by_row_in_the_order_of_microsofts_shuffle(game):
    piles = solitaire.deal(game, 1).piles
    assert [piles[f"p{number}"][0].strip("<>") for number in (1, 2, 3, 28)] == [
        *("JD", "2D", "9H", "QH")
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("width", [52, 13, 4, 1])
def test_a_deck_on_any_number_of_lines_is_its_deal(game, width):
    deck = deck_of(7)
    text = "\r\n".join(" ".join(deck[at : at + width]) for at in range(0, 52, width))
    assert solitaire.read_board(game, text).board == solitaire.deal(game, 7).board


@pytest.mark.parametrize("variant", PEAKS, ids=variant_id)
@given(number=st.integers(1, 2**31 - 1), length=st.integers(0, 60))
def test_the_cards_in_play_are_those_that_nothing_lies_on(variant, number, length):
    rules, state = variant.rules, variant.rules.deal(number)
    for _, after in random_walk(variant, state, Random(number), length):
        state = after
    lying = [
        p for p, card in zip(rules.shape.points, state.places, strict=True) if card is not None
    ]
    free = [(x, y) for x, y in lying if not {(x - 1, y + 1), (x + 1, y + 1)} & set(lying)]
    in_play = [pile for pile in rules.in_play(state) if pile.startswith("p")]
    assert [rules.shape.points[int(pile[1:]) - 1] for pile in in_play] == free


class TestPyramid:
    def test_the_tops_of_the_stock_and_the_waste_are_in_play_and_a_king_goes_alone(self):
        start = position("pyramid", "2S", "KS 6D", Talon="7H 7C", Waste="7D 6C")
        assert sorted(start.legal_moves()) == ["6D+7H", "7H+6C", "KS", "s"]

    def test_a_pair_is_named_in_either_order_and_in_any_case(self):
        start = position("pyramid", "2S", "7H 6D")
        assert start.play("6d+7h").board == start.play("7H+6D").board

    def test_the_waste_is_turned_twice_and_no_more(self):
        start = position("pyramid", "2S", Talon="3H 4H")
        turned = start.play("s s s")
        assert (turned.piles["s"], "Redeals: 1" in turned.board) == (start.piles["s"], True)
        with pytest.raises(solitaire.MoveError, match="only twice"):
            turned.play("s s s s s s")
        assert not turned.play("s s s s s").legal_moves()

    @pytest.mark.parametrize(
        ("move", "cause"),
        [
            ("7H+6D", "7 of hearts is not in play"),
            ("6D+5C", "make 11, not 13"),
            ("6D", "needs a partner"),
            ("6D+5C+2S", "not a move"),
        ],
    )
    def test_a_refusal_names_its_cause(self, move, cause):
        with pytest.raises(solitaire.MoveError, match=cause):
            position("pyramid", "7H", "6D 5C").play(move)

    def test_a_removal_scores_five_and_a_row_its_bonus(self):
        paired = position("pyramid", "KS", "6D 7H", Talon="2C").play("6D+7H")
        assert (paired.score, paired.play("KS").score) == (255, 760)
        assert (paired.play("KS").won, paired.play("KS").legal_moves()) == (True, [])

    def test_each_row_from_the_bottom_up_is_worth_more(self):
        rows = ["KS", "6D 7D", "5D 8D KH", "3D TD 4D 9D", "AD QD 2D JD KD"]
        rows += ["4C 9C 5C 8C 6C 7C", "AC QC 2C JC 3C TC KC"]
        now, gains = position("pyramid", *rows), []
        moves = "AC+QC 2C+JC 3C+TC KC 4C+9C 5C+8C 6C+7C AD+QD 2D+JD KD 3D+TD 4D+9D 5D+8D KH"
        for move in [*moves.split(), "6D+7D", "KS"]:
            gains.append(now.play(move).score - now.score)
            now = now.play(move)
        assert gains == [5, 5, 5, 30, 5, 5, 55, 5, 5, 80, 5, 105, 5, 155, 255, 505]
        assert (now.score, now.won) == (1230, True)

    def test_a_card_whose_only_partner_lies_on_it_is_lost_without_a_search(self):
        start = position("pyramid", "7H", "6D KC", Talon="7C 2S 3S 4S 5S 8S 9S")
        solution = solitaire.solve(start, positions=1)
        assert solution.verdict == "unwinnable"

    @pytest.mark.parametrize("number", [2, 3, 4])
    def test_a_shown_win_has_no_idle_pass(self, number):
        solution = solitaire.solve(solitaire.deal("pyramid", number), positions=10**6)
        now, is_idle = solitaire.deal("pyramid", number), True
        assert solution.verdict == "winnable"
        for move in solution.moves.split():
            turns_the_waste = move == "s" and not now.piles["s"]
            assert not (turns_the_waste and is_idle)
            is_idle = turns_the_waste or (is_idle and move == "s")
            now = now.play(move)
        assert now.won


class TestTriPeaks:
    def test_king_and_ace_are_neighbours(self):
        assert sorted(position("tripeaks", "AS QH 2D", Waste="KC").legal_moves()) == ["AS", "QH"]

    def test_a_card_turns_up_when_both_that_cover_it_have_gone(self):
        start = position("tripeaks", "9S", "3H 4H", Waste="2C")
        assert [start.play(moves).piles["p1"] for moves in ("3H", "3H 4H")] == [
            ("<9S>",),
            ("9S",),
        ]

    def test_a_streak_grows_and_a_draw_starts_it_again(self):
        start = position("tripeaks", "9S", "3H 4H", Waste="2C", Talon="5D")
        assert [start.play(moves).score for moves in ("3H 4H", "3H s 4H")] == [400, 200]

    def test_the_summits_add_more_each_time(self):
        start = position("tripeaks", "3S 4H 5D", Waste="2C")
        scores = [start.play(moves).score for moves in ("3S", "3S 4H", "3S 4H 5D")]
        assert scores == [600, 1900, 7400]

    def test_a_streak_has_no_cap_so_one_of_28_cards_scores_the_most(self):
        rows = ["KD AH 2H", "7D 8D 9D TD JD QD", "JC QC KC AD 2D 3D 4D 5D 6D"]
        rows += ["AC 2C 3C 4C 5C 6C 7C 8C 9C TC"]
        start, moves = position("tripeaks", *rows, Waste="KS"), " ".join(rows[::-1]).split()
        scores = [start.play(" ".join(moves[:count])).score for count in (3, 4, 5, 6, 25, 28)]
        assert scores == [900, 1600, 2500, 3600, 62_500, 84_900]

    def test_a_board_carries_its_streak_on(self):
        assert position("tripeaks", "9S", "3H 4H", Waste="2C", Streak="3").play("3H").score == 700

    def test_a_shown_win_is_one_of_the_shortest(self):
        start = position("tripeaks", "3S 4H 5D", Waste="2C", Talon="6C 2D 9H")
        assert solitaire.solve(start).moves == "3S 4H 5D"
        assert solitaire.deal("tripeaks", 1).play(winning_moves("tripeaks", 1)).won


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("pyramid", " ".join(deck_of(1)[:51]), "52 cards, but this has 51"),
        ("pyramid", peak_board("pyramid", "--", "6D 7H"), "Row 1, place 1 is empty"),
        ("pyramid", peak_board("pyramid", "<KS>"), "written face down"),
        ("pyramid", peak_board("pyramid", "??"), "cannot be unknown"),
        ("pyramid", peak_board("pyramid", "KS", Talon="?? 2C"), "stock is in sight"),
        ("pyramid", peak_board("pyramid", "KS", Redeals="3"), "gives 3 for Redeals, but 2 is"),
        ("pyramid", peak_board("pyramid", "KS", "KS 7H"), "Doubled: KS"),
        ("tripeaks", peak_board("tripeaks", "3S"), "at least its top card"),
        ("tripeaks", peak_board("tripeaks", "3S", Waste="2C", Streak="28"), "gives 28 .* is 27"),
        ("tripeaks", peak_board("tripeaks", "3S", Waste="2C") + "--\n", "TriPeaks has 4 .* has 5"),
        ("tripeaks", peak_board("tripeaks", "3S", Waste="2C")[:-4], "10 places, but has 9"),
        ("tripeaks", peak_board("tripeaks", "3S", Waste="2C 4C ??"), "waste is in sight"),
        ("tripeaks", peak_board("tripeaks", "3S ??", Waste="2C"), "row 1, place 2 is in sight"),
        ("tripeaks", peak_board("tripeaks", "<3S>", Waste="2C"), "<3S> is written face down"),
    ],
)
def test_a_faulty_board_is_refused_with_its_cause(game, text, cause):
    with pytest.raises(solitaire.BoardError, match=cause):
        solitaire.read_board(game, text)


@pytest.mark.parametrize(
    ("game", "moves", "cause"),
    [
        ("pyramid", "6D+5C", "The 6 of diamonds and the 5 of clubs make 11, not 13."),
        ("pyramid", "5C", "The 5 of clubs needs a partner"),
        ("pyramid", "6D+x", "This is not a move, such as 6D+7H"),
        ("pyramid", "6D+7C 5C+8C s", "The stock is used up."),
        ("pyramid", "6D+7C 5C+8C KS s", "This game is won."),
        ("pyramid", "6D+7C 5C+8C KS KS", "This game is won."),
        ("tripeaks", "5C", "The 5 of clubs is not one higher or lower than the 7 of clubs."),
        ("tripeaks", "4S", "The 4 of spades is not in play."),
        ("tripeaks", "x", "This is not a move, such as 7H"),
        ("tripeaks", "s", "The stock is used up."),
        ("tripeaks", "6D 5C 4S s", "This game is won."),
    ],
    ids=lambda value: value[:20],
)
def test_a_refused_move_is_told_in_full(game, moves, cause):
    start = position(game, "KS" if game == "pyramid" else "4S", "6D 5C", Waste="8C 7C")
    with pytest.raises(solitaire.MoveError) as caught:
        start.play(moves)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("game", "move", "cause"),
    [
        ("pyramid", Move("p2", "p1"), "The 7 of hearts is still covered."),
        ("pyramid", Move("p4", "p2"), "There is no card there to move."),
        ("pyramid", Move("w", "p2", 2), "Only the top card of that pile can move."),
        ("tripeaks", Move("p1", "w"), "Play a face-up card from the peaks."),
        ("tripeaks", Move("p4", "p5"), "Cards go only to the waste."),
    ],
)
def test_a_drag_that_no_written_move_can_name_is_refused_too(game, move, cause):
    variant = variant_with(game)
    state = read_board(variant, peak_board(game, "7H", "6D 5C", Waste="7C"))
    with pytest.raises(solitaire.MoveError, match=cause):
        variant.rules.play(state, move)


def test_a_pair_takes_only_the_tops_of_the_stock_and_the_waste():
    after = position("pyramid", "2S", Talon="AC 3H 4H", Waste="8D 9D QC").play("QC+AC")
    assert after.board.splitlines()[:3] == ["Talon: 3H 4H", "Waste: 8D 9D", "Redeals: 2"]
    assert (after.piles["s"], after.score) == (("<4H>", "3H"), 5)


def test_tripeaks_is_written_with_its_face_down_cards_and_pictured_without():
    start = position("tripeaks", "9S", "3H 4H", Waste="2C", Talon="5D 6D")
    heading = ["Talon: 5D 6D", "Waste: 2C", "Streak: 0"]
    assert start.board.splitlines()[:5] == [*heading, "<9S> -- --", "3H 4H -- -- -- --"]
    assert str(start).splitlines() == [*heading, "      ##", "    3H  4H"]
    assert start.legal_moves() == ["s", "3H"]
    assert start.play("3H s").board.splitlines()[:2] == ["Talon: 6D", "Waste: 2C 3H 5D"]


def test_a_won_game_of_tripeaks_has_no_draw_left():
    assert position("tripeaks", "AC", Waste="2C", Talon="5D").play("AC").legal_moves() == []


@pytest.mark.parametrize(("game", "stock", "waste"), [("pyramid", 24, 0), ("tripeaks", 23, 1)])
def test_what_is_not_laid_out_is_the_stock_and_the_waste(game, stock, waste):
    piles = solitaire.deal(game, 1).piles
    assert (len(piles["s"]), len(piles["w"])) == (stock, waste)


def test_pyramid_remembers_the_cards_that_were_seen_to_leave():
    variant = variant_with("pyramid")
    start = read_board(variant, peak_board("pyramid", "2S", "KS KH", Talon="3C 4C 5C"))
    states = variant.rules.played(start, [Move("p2", "h"), Move("p3", "h")])
    assert {NAMES[card] for card in variant.rules.sights(states)[-1].gone} == {"KS", "KH"}

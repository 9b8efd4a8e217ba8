"""What Hint and Finish offer."""

from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import solitaire
from solitaire._coach.advice.hinting import CoachAsAdviser
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.weight_files import loaded_coach
from solitaire._core.state import TAP
from solitaire._games import variant_with
from solitaire._notation.board import read_board
from solitaire._notation.moves import write_moves
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import board, hinted_moves, nearly_won

KINGS = ["<AC> <2C> <2S> <2H> KS", "<AH> <2D> KH", "<AS> <3H> <3D> <3S> KC"]


def hint(game, columns, option=None, rest=None, **lines):
    variant = variant_with(game, option)
    state = read_board(variant, board(game, columns, option, rest, **lines))
    plan = Hinter(variant.judge).plan(state)
    return write_moves(variant, state, plan.moves), plan.exhaustive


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
    assert hint("klondike", ["<3C> 9H", "6S", "<AD> 9D", *KINGS], rest=1, Talon="4C 4S")[0] == ""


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
    assert write_moves(variant, state, Hinter(variant.judge).plan(state).moves)[-1] == "s"


@pytest.mark.parametrize("game", ["klondike", "ember", "spider", "freecell"])
def test_finish_is_offered_only_for_a_formality(game):
    variant = variant_with(game)
    assert variant.judge.finishing_line(read_board(variant, nearly_won(game)))
    assert not variant.judge.finishing_line(variant.rules.deal(1))


@pytest.mark.parametrize(("draw", "deals"), [(3, [480, 593, *range(1, 40)]), (1, range(1, 25))])
def test_hint_never_sends_a_card_home_and_straight_down_again(draw, deals):
    for number in deals:
        game = hinted_moves(variant_with("klondike", draw), number)
        played = list(zip(game.states, game.moves, strict=False))
        for (state, move), (after, following) in pairwise(played):
            assert not (
                move.target == "h"
                and following.source.isupper()
                and after.lead(following) == state.lead(move)
            ), number
        tables = [state.unscored() for state, move in played if move != TAP]
        assert len(set(tables)) == len(tables), number


def test_pressed_again_it_offers_each_other_choice_and_then_the_first():
    columns = ["<3C> 5H", "6S", "AD", *KINGS]
    client = Client(link("klondike", board=board("klondike", columns, rest=1, Waste="5D")))
    marks = [client.send("hint")["mark"] for _ in range(9)]
    moves = [mark["source"] + mark["target"] for mark in marks]
    count = moves.index("3D", 1)
    assert (
        moves[0] == "3D"
        and moves.index("12") < moves.index("w2")
        and moves[count : 2 * count] == moves[:count][: 9 - count]
    )


def test_it_passes_over_what_the_coach_suspects():
    variant, passed_over = variant_with("klondike", 3), 0
    for number in range(1, 9):
        game = hinted_moves(variant, number, most=40)
        for played in range(8, game.count, 2):
            sight = game.sight_after(played)
            adviser = CoachAsAdviser(loaded_coach(variant), sight)
            if adviser.objects_to(game.moves[played]):
                hinted = Hinter(variant.judge).plan(sight.state, None, adviser).moves
                passed_over += hinted[0] != game.moves[played]
    assert passed_over >= 3


def is_headway(before, after, highest):
    talons = [sorted(each.stock + each.waste) for each in (before, after)]
    is_newly_home = any(now > most for now, most in zip(after.home, highest, strict=True))
    return is_newly_home or before.hidden != after.hidden or talons[0] != talons[1]


def has_headway_within(rules, start, highest, moves):
    """A plain search of every legal move. A tap that shows an unknown card is headway."""
    reached = level = {start.unscored()}
    for _ in range(moves):
        level = {rules.result(s, move).unscored() for s in level for move in rules.legal_moves(s)}
        if any(is_headway(start, each, highest) or -1 in each.waste for each in level):
            return True
        level, reached = level - reached, reached | level
    return False


@settings(max_examples=4)
@given(draw=st.sampled_from([1, 3]), number=st.integers(1, 10**6))
@example(draw=1, number=3)
@example(draw=3, number=593)
def test_twelve_hints_never_pass_without_headway_unless_every_way_on_is_as_long(draw, number):
    line = hinted_moves(variant_with("klondike", draw), number, 300, with_coach=True)
    seen = [sight.state for sight in line.rules.sights(line.states)]
    highest, since = seen[0].home, 0
    for count, (before, after) in enumerate(pairwise(seen), 1):
        if is_headway(before, after, highest):
            highest, since = tuple(map(max, highest, after.home)), count
        elif count - since == 12:
            assert not has_headway_within(line.rules, seen[since], highest, 12)


@pytest.mark.parametrize(("game", "option", "hints"), [("freecell", None, 17), ("ember", 2, 6)])
def test_following_hint_does_not_wreck_an_open_game(game, option, hints):
    line = hinted_moves(variant_with(game, option), 1, hints, with_coach=True)
    position = solitaire.deal(game, 1, option).play(line.attempt.moves)
    assert solitaire.solve(position, positions=50_000).verdict == "winnable"

"""The coach knows only what has been shown, and all of its parts agree."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._coach.advice.hinting import CoachAsAdviser
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.review.grading import Review
from solitaire._coach.weight_files import loaded_coach
from solitaire._games import variant_at, variant_with
from solitaire._notation.links import board_link
from solitaire._play.line import Line
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import HIDING, fallible_game, finish, hinted_moves, redealt, variant_id

each_variant = pytest.mark.parametrize("variant", HIDING, ids=variant_id)


@cache
def careless(variant, number):
    return fallible_game(variant, number)[1]


def line_of(variant, number, length):
    line = Line(variant, number)
    for move in careless(variant, number)[:length]:
        line.play(move)
    return line


def reviewed(line):
    review = Review(loaded_coach(line.variant), line.rules.sights(line.states), line.moves)
    finish(review.run())
    return review


def all_that_the_page_says(line):
    client = Client(board_link(line.variant, line.states[0]))
    if line.count:
        client.play(line.attempt.moves)
    assert client.line.state == line.state
    hints = [client.send("hint") for _ in range(2)]
    client.send("advise")
    mode = client.mode
    said = mode["coach"], mode["isStuck"], mode["canFinish"]
    return json.dumps([said, [(hint["said"], hint.get("mark")) for hint in hints]])


@each_variant
@pytest.mark.parametrize("length", [0, 5, 30])
def test_nothing_changes_when_the_cards_that_have_not_shown_are_reshuffled(variant, length):
    line = line_of(variant, 8, length)
    other = redealt(line, Random(length))
    assert other.states[0] != line.states[0] or length == 30
    assert other.rules.sights(other.states) == line.rules.sights(line.states)
    assert all_that_the_page_says(other) == all_that_the_page_says(line)


@pytest.mark.parametrize(("draw", "is_offered"), [(1, True), (3, False)])
def test_finish_waits_for_a_stock_whose_order_matters(draw, is_offered):
    board = "Foundations: H-10 S-K C-K D-K\nTalon: KH QH JH\n" + ":\n" * 7
    client = Client(link("klondike", draw, board=board))
    assert client.mode["canFinish"] == is_offered
    client.play("s")
    assert client.mode["canFinish"]


@each_variant
@settings(max_examples=4)
@given(number=st.integers(1, 10**6), length=st.integers(0, 60))
def test_hint_the_review_and_the_dead_end_panel_agree_with_the_coach(variant, number, length):
    line = line_of(variant, number, length)
    sight, coach = line.sight, loaded_coach(variant)
    if line.is_won or not variant.rules.has_unknown(sight.state):
        return
    hinter, advice = Hinter(variant.judge), finish(loaded_coach(variant).advise(sight))
    hint = hinter.plan(sight.state, None, CoachAsAdviser(loaded_coach(variant), sight))
    is_stuck = finish(is_dead_end(variant.judge, sight))
    if is_stuck:  # Hint then goes by the dead-end panel, whose search is the longer
        assert not advice.outlook.chance
        return
    assert not hint.exhaustive and (hint.moves or not advice.moves)
    for move in {*hint.moves[:1], *hinter.next_choice(sight.state).moves[:1], *advice.moves[:1]}:
        assert finish(coach.judgement(sight, move, None)).cost == 0


@pytest.mark.parametrize(
    ("key", "number"),
    [
        ("klondike/3", 1),
        ("klondike/1", 10),
        ("klondike/3/passes=3/scoring=vegas", 8),
        ("spider/2", 6),
        ("tripeaks", 3),
        ("pyramid", 2),
    ],
)
def test_the_review_has_the_coachs_own_move_and_chance(key, number):
    variant = variant_at(key)
    review = reviewed(line_of(variant, number, 40 if key == "spider/2" else 130))
    blamed = [index for index, judgement in enumerate(review.judgements) if judgement.cost]
    assert blamed
    for index in blamed:
        advice, better = (
            finish(loaded_coach(variant).advise(review.sights[index])),
            review.judgements[index].better,
        )
        assert better == advice.moves[: len(better)] and better[0] != review.moves[index]
        assert review.outlooks[index] == advice.outlook


@pytest.mark.parametrize("number", [18, 102])
def test_following_hint_ends_at_a_win_or_a_dead_end_and_is_never_blamed_in_the_dark(number):
    variant = variant_with("klondike", 3)
    line = hinted_moves(variant, number, with_coach=True)
    assert line.is_won or finish(is_dead_end(variant.judge, line.sight))
    review = reviewed(line)
    for sight, judgement in zip(review.sights, review.judgements, strict=False):
        assert not (judgement.cost and variant.rules.has_unknown(sight.state))


def test_a_hint_that_takes_the_short_way_on_is_not_held_against_the_player():
    line = hinted_moves(variant_with("klondike", 3), 593, 75, with_coach=True)
    sights = line.rules.sights(line.states)
    review = Review(loaded_coach(line.variant), sights, line.moves, hinted=range(line.count))
    finish(review.run())
    assert reviewed(line).blamed and not review.blamed


def test_only_a_card_that_shows_is_luck():
    review = reviewed(line_of(variant_with("klondike", 3), 2, 90))
    unknown = [review.variant.rules.counted(sight.state)[-1] for sight in review.sights]
    lucky = [index for index, judgement in enumerate(review.judgements) if judgement.luck]
    assert lucky and all(unknown[index + 1] < unknown[index] for index in lucky)


def test_a_review_reads_the_history_once(monkeypatch):
    variant, looks = variant_with("klondike", 3), []
    sight = variant.rules.board_sight
    monkeypatch.setattr(variant.rules, "board_sight", lambda state: looks.append(1) or sight(state))
    counts = []
    for taps in (50, 500):
        line = Line(variant, 1)
        for _ in range(taps):
            line.play(variant.rules.legal_moves(line.state)[0])
        looks.clear()
        reviewed(line)
        counts.append(len(looks))
    assert counts[1] <= 10 * counts[0]

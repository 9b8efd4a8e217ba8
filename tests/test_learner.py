"""The coach that does not peek: its steps, its plans, its trials and its weights."""

import gzip
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from solitaire._coach.advice.outlook import WON
from solitaire._coach.advice.search import Search
from solitaire._coach.learner.grader import Grader
from solitaire._coach.learner.weights import LANES, TABLE_BYTES, Weights
from solitaire._coach.review.grading import Review
from solitaire._coach.weight_files import loaded_coach, weights_file
from solitaire._core.cards import SUITS
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games import variant_at, variant_with, variants
from solitaire._notation.board import read_board
from solitaire._parts.playbook import CERTAIN
from solitaire._play.line import Line
from tests.helpers import (
    HIDING,
    STANDARD,
    fallible_game,
    finish,
    nearly_won,
    random_walk,
    variant_id,
)

# The Queen needs a black King from home, in the one space. The King of hearts would fill it.
ONE_SPACE = """Foundations: S-K C-K D-K
Waste: JH 10H 9H 8H 7H KH
: <AH> QH
: 2H
: 3H
: 4H
: 5H
: 6H
:"""
each_variant = pytest.mark.parametrize("variant", HIDING, ids=variant_id)
each_klondike = pytest.mark.parametrize(
    "variant", [each for each in HIDING if each.game.name == "klondike"], ids=variant_id
)


def coach_of(variant):
    return finish(loaded_coach(variant).learner())


def followed(line, most=1000):
    """Each sight at which the coach is asked, with its answer. The rules check every move."""
    asked = []
    while len(asked) < most and not line.is_won and (not asked or asked[-1][1].moves):
        asked.append((line.sight, finish(loaded_coach(line.variant).advise(line.sight))))
        for move in asked[-1][1].moves:
            line.play(move)
    return asked


@cache
def advised_game(variant, number):
    line = Line(variant, number)
    return line, followed(line, 12 if variant.key == "spider/4" else 1000)


@each_variant
def test_advice_runs_to_the_next_card_that_shows_or_to_the_end(variant):
    rules, (_, asked) = variant.rules, advised_game(variant, 1)
    for sight, (moves, outlook, _) in asked:
        ahead = [sight, *rules.foresight(sight, moves)]
        assert len(ahead) == len(moves) + 1
        if outlook.chance == CERTAIN:
            assert rules.wins(sight.state, moves)
        elif moves and outlook.chance:
            assert (
                rules.unknown_in_sight(ahead[-2].state, ahead[-1].state) or moves[-1].target == HOME
            )


@each_variant
def test_a_plan_ends_where_its_moves_do(variant):
    coach, compared = coach_of(variant), 0
    playbook, steps = coach.playbook, coach.playbook.steps
    for sight, (moves, _, looks_first) in advised_game(variant, 1)[1]:
        plan = finish(coach.plan(playbook.scene(sight), playbook.style.advice))
        if plan.end and not (looks_first or playbook.style.plays_round):
            reached = playbook.scene(coach.after(sight, moves))
            assert steps.due(reached) == steps.due(plan.end)
            assert steps.unseen(reached) == steps.unseen(plan.end)
            compared += 1
    assert compared or playbook.style.plays_round


def test_spiders_advice_ends_with_the_card_that_filling_for_a_deal_turns():
    variant = variant_at("spider/1")
    columns = "<KS> JS/3S 2S//3S 2S/9S 8S/9S 8S 7S/<KS> 4S///"
    columns += "KS QS JS TS 9S 8S 7S QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    board = "\n".join(f": {column}" for column in columns.split("/"))
    stock = "AS AS AS 2S 3S 4S 4S 5S 5S 5S 6S 6S 6S 7S TS TS JS QS QS KS"
    state = read_board(variant, f"Talon: {stock}\n{board}")
    rules = variant.rules
    for move in finish(coach_of(variant).advise(rules.sight(state))).moves:
        state = rules.play(state, move)
    assert (sum(state.hidden), len(state.stock)) == (1, 20)


@each_variant
def test_it_advises_after_careless_play_and_proves_no_false_loss(variant):
    for number in range(5, 8):
        line = Line(variant, number)
        for move, _ in random_walk(variant, line.state, Random(number), 15 * number - 60):
            line.play(move)
        asked = followed(line, 2 if variant.game.name == "spider" else 40)
        if asked and not asked[-1][1].outlook.chance:
            search = Search(variant, line.state)
            search.run(5000, None)
            assert search.verdict != "winnable"


@each_variant
def test_an_answer_does_not_depend_on_earlier_questions(variant):
    asked = [pair for pair in advised_game(variant, 1)[1][:8:2] if pair[1].outlook != WON]
    fresh = Grader(variant, variant.learner_setup, weights_file(variant).read_bytes())
    for sight, advice in reversed(asked):
        assert finish(fresh.advise(sight)) == advice


@each_klondike
def test_no_card_goes_home_and_straight_down_again(variant):
    for number in (1, 2):
        line, _ = advised_game(variant, number)
        steps = zip(line.states, line.moves, strict=False)
        plays = [(state.lead(move), move) for state, move in steps if move != TAP]
        for (card, move), (next_card, next_move) in pairwise(plays):
            assert not (card == next_card and move.target == HOME and next_move.source in SUITS)


@pytest.mark.parametrize("draw", [1, 3])
def test_throwing_away_a_sure_thing_costs_all_of_it(draw):
    variant = variant_with("klondike", draw)
    sight = variant.rules.sight(read_board(variant, ONE_SPACE))
    assert finish(coach_of(variant).outlook(sight)).chance == CERTAIN - 1
    assert finish(coach_of(variant).judgement(sight, Move(WASTE, "7"), None)).cost == CERTAIN - 1


def test_a_trial_clears_some_suspects_and_no_other_move_is_blamed():
    variant, verdicts = variant_with("klondike", 3), set()
    coach = coach_of(variant)
    for number in (11, 12, 13):
        states, moves = fallible_game(variant, number)
        review = Review(loaded_coach(variant), variant.rules.sights(states), moves)
        finish(review.run())
        for sight, move, (cost, *_) in zip(review.sights, moves, review.judgements, strict=False):
            if any(sight.state.hidden):
                verdicts.add((finish(coach.is_suspect(sight, move)), bool(cost)))
    assert verdicts == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize("game", ["klondike", "spider", "pyramid", "tripeaks"])
def test_a_game_that_is_all_but_won_is_certain(game):
    variant = variant_with(game)
    line = Line(variant, read_board(variant, nearly_won(game)))
    ((_, advice),) = followed(line)
    assert (advice.outlook, line.is_won) == (WON, True)


@pytest.mark.parametrize(
    ("key", "deals", "least"),
    [("klondike/1", 6, 3), ("spider/1", 3, 2), ("tripeaks", 30, 15), ("pyramid", 20, 8)],
)
def test_it_wins_its_share(key, deals, least):
    games = [advised_game(variant_at(key), number)[0] for number in range(1, deals + 1)]
    assert sum(game.is_won for game in games) >= least


def test_packed_rows_score_as_their_lanes_do():
    data, random = weights_file(variant_with("klondike", 3)).read_bytes(), Random(1)
    lanes = memoryview(data[TABLE_BYTES:]).cast("b")
    weights = Weights(data, len(lanes) // LANES)
    for _ in range(20):
        picked = random.sample(range(len(weights)), 150)
        sums = [max(0, sum(lanes[row * LANES + lane] for row in picked)) for lane in range(LANES)]
        expected = sum(sums[: LANES // 2]) - sum(sums[LANES // 2 :])
        assert weights.score(sum(weights[row] for row in picked)) == expected
    with pytest.raises(ValueError, match="not made for these patterns"):
        Weights(data[:-1], len(weights))


def test_every_game_that_hides_cards_has_weights_and_they_are_a_small_download():
    files = {weights_file(variant) for variant in variants() if variant.learner_setup}
    assert all(variant.learner_setup for variant in STANDARD if variant.rules.hides_cards)
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) <= 1_500_000

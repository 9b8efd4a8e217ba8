"""The Klondike coach that does not peek."""

import gzip
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from benchmarks.fair_klondike import fallible_game, reshuffled, weights_for
from solitaire._core.advice import CERTAIN
from solitaire._core.cards import SUITS, UNKNOWN
from solitaire._core.state import HOME, TAP, WASTE, Move
from solitaire._games import variant_of
from solitaire._games.klondike.coach import KlondikeCoach
from solitaire._games.klondike.coach.patterns import ROW_COUNT
from solitaire._games.klondike.coach.scene import scene_of
from solitaire._games.klondike.coach.weights import LANES, Weights
from solitaire._games.klondike.solver.bits import BIT
from solitaire._notation.board import read_board
from tests.helpers import finish, hinted_moves, nearly_won, random_walk
from tools.klondike_trainer import game as trainers_game

VARIANTS = {draw: variant_of("klondike", {"draw": draw}) for draw in (1, 3)}
# Moves of the fallible player that lose 10 points or more when played out: draw, deal, move.
MISTAKES = [(1, 10, 128), (1, 18, 124), (3, 11, 42), (3, 13, 75)]
FIRST_PASS_SLIP = 3, 42, 1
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
each_draw = pytest.mark.parametrize("draw", VARIANTS)


def new_coach(draw):
    return KlondikeCoach(VARIANTS[draw].rules, weights_for(draw))


coach_for = cache(new_coach)


def sight_of(state):
    return VARIANTS[1].rules.sight(state)


def advice_for(draw, state):
    return finish(coach_for(draw).advise(sight_of(state)))


def followed(draw, state):
    """Each advice with the positions that it passes through, until there is none."""
    while (advice := advice_for(draw, state)).moves:
        states = [state]
        for move in advice.moves:
            states.append(state := VARIANTS[draw].rules.play(state, move))
        yield advice, states


def played(draw, state, moves):
    states = [state]
    for move in moves:
        states.append(VARIANTS[draw].rules.play(states[-1], move))
    return states


def judged(draw, states, moves, index):
    return finish(coach_for(draw).judge([sight_of(state) for state in states], moves, index))


@cache
def advised_game(draw, number):
    return list(followed(draw, VARIANTS[draw].rules.deal(number)))


@cache
def hinted_game(draw, number):
    variant = VARIANTS[draw]
    states, moves = [variant.rules.deal(number)], []
    for word in hinted_moves(variant, number).words:
        moves.append(variant.notation.read_move(states[-1], word))
        states.append(variant.rules.play(states[-1], moves[-1]))
    return states, moves


def slip(draw, number, index):
    """A fallible game's positions and moves, up to and with one of them."""
    states, moves = fallible_game(VARIANTS[draw], number)
    return states[: index + 2], moves[: index + 1]


@each_draw
def test_advice_runs_to_the_next_turned_card_or_to_the_win(draw):
    rules, wins = VARIANTS[draw].rules, 0
    for number in range(1, 4):
        for advice, states in advised_game(draw, number):
            hidden = [sum(state.hidden) for state in states]
            if hidden[0]:
                assert hidden == [hidden[0]] * len(advice.moves) + [hidden[0] - 1]
            else:
                assert (rules.is_won(states[-1]), advice.chance) == (True, CERTAIN)
                wins += 1
            steps = zip(states, advice.moves, strict=False)
            plays = [(state.lead(move), move) for state, move in steps if move != TAP]
            for (card, move), (next_card, next_move) in pairwise(plays):
                assert not (card == next_card and move.target == HOME and next_move.source in SUITS)
    assert wins


@each_draw
def test_advice_is_legal_and_ends_from_any_position(draw):
    variant = VARIANTS[draw]
    for number in range(5, 8):
        *_, (_, state) = random_walk(variant, variant.rules.deal(number), Random(number), 150)
        advices = list(followed(draw, state))
        assert len(advices) <= sum(state.hidden) + 1
        last = advices[-1][1][-1] if advices else state
        assert advice_for(draw, last) == ((), CERTAIN if variant.rules.is_won(last) else 0)


@each_draw
def test_advice_depends_on_neither_face_down_cards_nor_earlier_questions(draw):
    states, _ = fallible_game(VARIANTS[draw], 1)
    asked = states[:60:10]
    answers = [advice_for(draw, state) for state in asked]
    fresh, random = new_coach(draw), Random(1)
    others = [reshuffled(state, random) for state in reversed(asked)]
    assert others[-1] != asked[0]
    assert [finish(fresh.advise(sight_of(state))) for state in others] == answers[::-1]


@pytest.mark.parametrize(("draw", "number", "index"), [*MISTAKES, FIRST_PASS_SLIP])
def test_blame_rests_on_no_face_down_card_and_no_undrawn_card(draw, number, index):
    states, moves = slip(draw, number, index)
    judgement = judged(draw, states, moves, index)
    assert judgement.cost >= 500

    # Shuffle the cards that are unseen before the move, and deal them back to the start.
    start, before = states[0], states[index]
    undrawn = set(before.stock).difference(*(state.waste for state in states[: index + 1]))
    assert undrawn or (draw, number, index) != FIRST_PASS_SLIP
    for seed in range(2):
        other = reshuffled(before, Random(seed), len(undrawn))
        cards, others = (sum(state.columns, state.stock) for state in (before, other))
        swap = dict(zip(cards, others, strict=True))
        columns = tuple(tuple(swap.get(card, card) for card in pile) for pile in start.columns)
        stock = tuple(swap.get(card, card) for card in start.stock)
        again = played(draw, start._replace(columns=columns, stock=stock), moves)
        _, cost, _, better = judged(draw, again, moves, index)
        assert (cost, better) == (judgement.cost, judgement.better)


@pytest.mark.parametrize(("draw", "number", "index"), MISTAKES)
def test_a_mistake_is_seen_at_a_glance_and_has_a_better_move(draw, number, index):
    states, moves = slip(draw, number, index)
    _, cost, _, better = judged(draw, states, moves, index)
    assert cost >= 1000
    assert played(draw, states[index], better)[1] != states[index + 1]
    is_mistake, sight = coach_for(draw).is_mistake, sight_of(states[index])
    assert (is_mistake(sight, moves[-1:]), is_mistake(sight, better)) == (True, False)


def test_a_trial_clears_a_move_that_only_puts_a_long_plan_off():
    states, moves = slip(3, 13, 51)
    assert coach_for(3).is_mistake(sight_of(states[51]), moves[-1:])
    assert judged(3, states, moves, 51).cost == 0


@each_draw
def test_its_own_moves_are_no_mistakes_and_only_a_turned_card_is_luck(draw):
    start = VARIANTS[draw].rules.deal(2)
    moves = [move for advice, _ in advised_game(draw, 2) for move in advice.moves][:70]
    states = played(draw, start, moves)
    judgements = [judged(draw, states, moves, index) for index in range(len(moves))]
    assert max(judgement.cost for judgement in judgements) < 1000
    lucky = {index for index, judgement in enumerate(judgements) if judgement.luck}
    assert lucky
    assert lucky <= {index for index, move in enumerate(moves) if states[index].uncovers(move)}
    assert judgements[-1].chance == finish(coach_for(draw).chance(sight_of(states[-1])))


def test_a_tap_is_blamed_only_for_passing_by_a_card_that_will_not_come_round():
    states, moves = slip(3, 12, 56)
    costly = [i for i, move in enumerate(moves) if move == TAP and judged(3, states, moves, i).cost]
    assert costly == [56]
    assert len(states[56].waste) % 3
    assert judged(3, states, moves, 56).better[0].source == WASTE


@pytest.mark.parametrize(("draw", "number"), [(3, 4), (3, 5), (3, 15), (3, 26), (1, 14), (1, 19)])
def test_a_large_fall_is_blame_or_luck(draw, number):
    states, moves = hinted_game(draw, number)
    chance = finish(coach_for(draw).chance(sight_of(states[0])))
    for index, move in enumerate(moves):
        after, cost, luck, _ = judged(draw, states, moves, index)
        assert chance - cost - after < 1000 or luck <= -1000
        if luck and not states[index].uncovers(move):
            assert set(states[index].stock).difference(
                *(state.waste for state in states[: index + 1])
            )
        chance = after


def test_a_move_into_a_dead_end_costs_the_whole_chance_though_few_deals_would_have_won():
    states, moves = hinted_game(3, 4)
    before, fatal = (judged(3, states, moves, index) for index in (50, 51))
    assert (fatal.chance, fatal.cost) == (0, before.chance)
    assert fatal.cost >= 2500


@each_draw
def test_throwing_away_a_proven_win_is_a_blunder(draw):
    start = read_board(VARIANTS[draw], ONE_SPACE)
    moves = [Move(WASTE, "7", 1)]
    assert advice_for(draw, start).chance == CERTAIN
    assert judged(draw, played(draw, start, moves), moves, 0)[:3] == (0, CERTAIN, 0)


def test_a_judgement_does_not_depend_on_earlier_questions():
    states, moves = hinted_game(3, 26)
    sights, indices = [sight_of(state) for state in states], range(28, 36)
    fresh = new_coach(3)
    backwards = [finish(fresh.judge(sights, moves, index)) for index in reversed(indices)]
    assert [judged(3, states, moves, index) for index in indices] == backwards[::-1]


@each_draw
def test_a_won_game_is_certain(draw):
    start = read_board(VARIANTS[draw], nearly_won("klondike", draw))
    ((advice, states),) = followed(draw, start)
    assert advice.chance == finish(coach_for(draw).chance(sight_of(states[-1]))) == CERTAIN


@each_draw
def test_advice_stops_at_the_first_unknown_stock_card(draw):
    rules = VARIANTS[draw].rules
    for number in range(1, 7):
        state = rules.deal(number)._replace(stock=(UNKNOWN,) * 24)
        moves, chance = advice_for(draw, state)
        assert 0 < chance < CERTAIN
        assert TAP not in moves[:-1]
        assert moves[-1] == TAP or played(draw, state, moves)[-2].uncovers(moves[-1])


@each_draw
def test_the_trainer_plays_the_coachs_game(draw):
    compared = 0
    for number in range(1, 30):
        states, _ = fallible_game(VARIANTS[draw], number)
        order = [BIT[card] for card in states[0].stock]
        for state in states[::4]:
            scene = scene_of(sight_of(state).state, draw).settled()
            if scene.is_won:
                break
            model, position = scene.model(), trainers_game.Position(*scene.position[:5], 0)
            steps = []
            trainers_game.list_steps(position, scene.depths, steps)
            assert set(steps) == set(model.steps(scene.position))
            for step in steps:
                after = trainers_game.after(position, step, order, scene.depths)
                assert after[:5] == model.after(scene.position, step)[:5]
                compared += 1
    assert compared > 1000


def test_packed_rows_score_as_their_lanes_do():
    data, random = weights_for(3), Random(1)
    weights, lanes = Weights(data), memoryview(data[-ROW_COUNT * LANES :]).cast("b")
    for _ in range(20):
        picked = random.sample(range(ROW_COUNT), 150)
        sums = [max(0, sum(lanes[row * LANES + lane] for row in picked)) for lane in range(LANES)]
        expected = sum(sums[: LANES // 2]) - sum(sums[LANES // 2 :])
        assert weights.score(sum(weights[row] for row in picked)) == expected


def test_weights_of_the_wrong_size_are_refused():
    with pytest.raises(ValueError, match="not made for these patterns"):
        Weights(weights_for(3)[:-1])


def test_the_weights_are_a_small_download():
    assert sum(len(gzip.compress(weights_for(draw))) for draw in VARIANTS) <= 500_000

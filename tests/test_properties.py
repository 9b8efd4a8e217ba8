"""What holds in every game, after any play."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire._app.cards_view import cards_in
from solitaire._coach.advice.hints import Hinter
from solitaire._core.cards import DECK, KING, LAST_DEAL, NAMES, card_of
from solitaire._core.state import TAP, Move
from solitaire._notation.board import read_board
from solitaire._play.line import Line
from solitaire._saves.game import game_slot, new_game
from tests.helpers import PEAKS, VARIANTS, WITH_COLUMNS, random_walk, variant_id

in_every_game = pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
deals = st.integers(1, LAST_DEAL)
lengths = st.integers(0, 120)


def played(variant, number, length):
    game = Line(variant, number)
    for move, _ in random_walk(variant, game.state, Random(number), length):
        game.play(move)
    return game


def every_card(variant, line):
    state = line.state
    if variant in PEAKS:
        # A move names the cards that it takes, and only Pyramid's then leave the table.
        named = [name for word in line.words if word != "s" for name in word.split("+")]
        gone = map(NAMES.index, named) if variant.game.name == "pyramid" else ()
        return [*state.places, *state.stock, *state.waste, *gone]
    piles = (*state.columns, state.stock, state.waste, state.reserves)
    return [card for pile in piles for card in pile] + [
        card_of(n % KING + 1, suit) for suit, count in enumerate(state.home) for n in range(count)
    ]


@in_every_game
@given(deals, lengths)
def test_no_card_is_lost_or_doubled(variant, number, length):
    cards = every_card(variant, played(variant, number, length))
    assert Counter(card for card in cards if card is not None) == Counter(variant.rules.deck)


@in_every_game
@settings(max_examples=10)
@given(deals, lengths)
def test_listed_moves_play_and_all_others_are_refused(variant, number, length):
    state = played(variant, number, length).state
    piles, sizes = "1234567890abcdCDHSwsh", range(15)
    if variant in PEAKS:
        piles, sizes = (*variant.rules.pile_names, "h", "1"), range(3)
    candidates = [TAP, *(Move(*parts) for parts in product(piles, piles, sizes))]
    legal = variant.rules.legal_moves(state)
    assert sorted(legal) == sorted(
        {m for m in candidates if variant.rules.refusal(state, m) is None}
    )
    assert [
        variant.notation.read_move(state, variant.notation.write_move(state, move))
        for move in legal
    ] == legal


@in_every_game
@given(deals, lengths, st.lists(st.booleans(), max_size=60))
def test_undo_and_redo_are_exact(variant, number, length, undos):
    game = played(variant, number, length)
    states, count = list(game.states), game.count
    for undo in undos:
        game.undo() if undo else game.redo()
        count = max(0, count - 1) if undo else min(count + 1, len(states) - 1)
        assert (game.count, game.state) == (count, states[count])
    while game.count:
        game.undo()
    assert game.state == variant.rules.deal(number)


@in_every_game
@given(deals, lengths)
def test_a_save_and_board_text_load_back(variant, number, length):
    game = played(variant, number, length)
    game.undo()
    saved = new_game(variant, number).with_attempt(game.attempt)
    slot = game_slot(saved.key)
    loaded = slot.read(slot.written(saved))
    line = Line(variant, loaded.origin, loaded.attempt)
    assert (loaded, line.states, line.count) == (saved, game.states, game.count)
    assert (
        read_board(variant, variant.notation.write_board(game.state)).unscored()
        == game.state.unscored()
    )


@in_every_game
@settings(max_examples=5)
@given(deals, st.integers(0, 30))
def test_following_hints_ends_without_visiting_a_position_twice(variant, number, length):
    game, hinter, visited = played(variant, number, length), Hinter(variant.judge), set()
    while moves := hinter.plan(game.state, game.previous).moves:
        # A draw may pass a place in the stock again, on its way to another card.
        assert moves[0] == TAP or game.state.unscored() not in visited
        visited |= set() if moves[0] == TAP else {game.state.unscored()}
        game.play(moves[0])
        assert game.count < 3000


def with_hidden_cards_shuffled(variant, state):
    if variant in PEAKS:
        known = variant.rules.sight(state).state
        down = [card for card in DECK if card not in (*known.places, *known.stock, *known.waste)]
        Random(1).shuffle(down)
        return known.with_cards(lambda card: down.pop() if card < 0 else card)
    pairs = list(zip(state.columns, state.hidden, strict=True))
    down = [card for column, hidden in pairs for card in column[:hidden]]
    Random(1).shuffle(down)
    return state._replace(
        columns=tuple((*(down.pop() for _ in range(n)), *c[n:]) for c, n in pairs)
    )


@in_every_game
@settings(max_examples=10)
@given(deals, st.integers(0, 40))
def test_hints_and_the_view_do_not_depend_on_face_down_cards(variant, number, length):
    state = played(variant, number, length).state
    other = with_hidden_cards_shuffled(variant, state)
    assert Hinter(variant.judge).plan(other) == Hinter(variant.judge).plan(state)
    assert variant.judge.finishing_line(other) == variant.judge.finishing_line(state)
    for pile in variant.rules.pile_names:
        assert cards_in(other, pile) == cards_in(state, pile)


@pytest.mark.parametrize("variant", WITH_COLUMNS, ids=variant_id)
@given(deals, lengths)
def test_a_second_tap_prefers_home_then_a_column_then_a_reserve(variant, number, length):
    state = played(variant, number, length).state
    legal = [
        move
        for move in variant.rules.legal_moves(state)
        if move != TAP and not state.only_shifts(move)
    ]
    for lift in {(move.source, move.size) for move in legal}:
        moves = [move for move in legal if (move.source, move.size) == lift]
        kinds = [0 if move.target == "h" else 1 if move.target.isdigit() else 2 for move in moves]
        assert kinds[moves.index(variant.handling.second_tap(state, moves))] == min(kinds)


@in_every_game
@settings(max_examples=10)
@given(deals, st.integers(1, 40))
def test_the_sight_is_of_the_moves_that_stand(variant, number, length):
    line, random = played(variant, number, length), Random(number)
    for _ in range(3):
        assert line.sight == variant.rules.sights(line.states[: line.count + 1])[-1]
        line.seek(random.randrange(line.count + 1))
        for move, _ in random_walk(variant, line.state, random, 2):
            line.play(move)

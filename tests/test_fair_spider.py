"""Spider's coach: it does not peek, each advice gets somewhere, and it wins."""

from functools import cache
from random import Random

import pytest

from solitaire._core.cards import NAMES
from solitaire._core.state import TAP, Move
from solitaire._games import variant_of
from solitaire._games.columns.state import ColumnState
from solitaire._games.spider.coach import SpiderCoach
from solitaire._games.spider.coach.scales import masked
from solitaire._games.spider.coach.trimming import without_detours
from tests.helpers import finish, random_walk

SUIT_COUNTS = (1, 2, 4)


def spider(suits):
    return variant_of("spider", {"suits": suits})


def advice(rules, state):
    return finish(SpiderCoach(rules).advise(rules.sight(state))).moves


def after(rules, state, moves):
    for move in moves:
        state = rules.play(state, move)
    return state


@cache
def followed(suits, number):
    """Each position of a game in which the coach is asked, with its answer."""
    rules = spider(suits).rules
    state, game = rules.deal(number), []
    while not game or game[-1][1]:
        game.append((state, advice(rules, state)))
        state = after(rules, *game[-1])
    return game


def unseen(state):
    return sum(state.hidden) + len(state.stock)


def reshuffled(state, random):
    piles = list(zip(state.columns, state.hidden, strict=True))
    cards = [*state.stock, *(card for column, hidden in piles for card in column[:hidden])]
    random.shuffle(cards)
    columns = [
        (*(cards.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in piles
    ]
    return state._replace(columns=tuple(columns), stock=tuple(cards))


def position(*columns, rows=0):
    """`?` is a face-down card. It and the stock's cards are Kings of clubs."""
    words = [column.split() for column in (*columns, *[""] * (10 - len(columns)))]
    cards = [[NAMES.index("KC" if word == "?" else word) for word in column] for column in words]
    hidden = tuple(column.count("?") for column in words)
    return ColumnState(tuple(map(tuple, cards)), hidden, stock=(NAMES.index("KC"),) * 10 * rows)


def assert_stops_at_the_first_new_card(rules, state, moves):
    before_last = after(rules, state, moves[:-1])
    end = rules.play(before_last, moves[-1])
    assert unseen(before_last) == unseen(state)
    assert unseen(end) < unseen(state) or rules.is_won(end)


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_shuffling_the_unseen_cards_changes_no_advice(suits):
    rules, random = spider(suits).rules, Random(suits)
    for state, moves in followed(suits, 1)[:30:3]:
        other = reshuffled(state, random)
        assert other != state
        assert advice(rules, other) == moves


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_each_advice_of_a_game_ends_with_a_new_card_or_the_win(suits):
    for state, moves in followed(suits, 1)[:-1]:
        assert_stops_at_the_first_new_card(spider(suits).rules, state, moves)


@pytest.mark.parametrize("suits", SUIT_COUNTS)
def test_it_advises_after_careless_play(suits):
    variant, random = spider(suits), Random(suits)
    for start, _ in followed(suits, 1)[::8]:
        for _, state in list(random_walk(variant, start, random, 12))[-1:]:
            moves = advice(variant.rules, state)
            assert moves or not state.stock
            if moves:
                assert_stops_at_the_first_new_card(variant.rules, state, moves)


@pytest.mark.parametrize(("suits", "fewest"), [(1, 3), (2, 2)])
def test_it_wins_most_games(suits, fewest):
    ends = [followed(suits, number)[-1][0] for number in (1, 2, 3)]
    assert sum(map(spider(suits).rules.is_won, ends)) >= fewest


def test_it_is_the_player_whose_wins_were_measured():
    """Any change to a term shows here. Then run the benchmark again, and put its figures in."""
    games = [followed(suits, 1) for suits in SUIT_COUNTS] + [followed(2, 2), followed(2, 3)]
    assert [sum(len(moves) for _, moves in game) for game in games] == [136, 186, 194, 162, 160]


def test_it_builds_in_suit_when_it_can():
    state = position("? 7H", "8S", "8H", *["KD"] * 7, rows=1)
    assert advice(spider(4).rules, state) == (Move("1", "3"),)


def test_it_fills_empty_columns_before_a_deal():
    rules = spider(4).rules
    state = position("KS QS JS", "KH QH", *["9C"] * 6, rows=1)
    *filling, last = advice(rules, state)
    assert (len(filling), last) == (2, TAP)
    assert all(after(rules, state, filling).columns)


def test_it_deals_onto_empty_columns_that_cannot_be_filled():
    assert advice(spider(4).rules, position("KS", "5H", rows=1)) == (TAP,)
    assert advice(spider(4).rules, position(rows=1)) == (TAP,)


def test_it_turns_a_card_by_finishing_a_run():
    state = position("? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KH AS", *["KD"] * 8)
    assert advice(spider(4).rules, state) == (Move("2", "1"),)


def test_it_splits_a_run_to_make_a_longer_one():
    rules = spider(4).rules
    state = position("? KH QH JH TH 9H 8H 7H 6H 5H 4H", "KS 4H 3H 2H AH", *["KD"] * 8)
    assert advice(rules, state) == (Move("2", "1", 3),)


def test_with_nothing_unseen_it_gives_the_whole_win():
    rules = spider(1).rules
    state = position("AS 5S 9S KS", "2S 6S TS", "3S 7S JS", "4S 8S QS")
    assert rules.is_won(after(rules, state, advice(rules, state)))


@pytest.mark.parametrize("bottom", ["?", "AS"])
def test_it_gives_no_moves_when_only_shuffling_is_left(bottom):
    state = position(f"{bottom} 9S 8S", f"{bottom} 9H", *[f"{bottom} KD"] * 8)
    assert spider(4).rules.legal_moves(state)
    assert advice(spider(4).rules, state) == ()


def test_a_run_moves_once_where_once_is_enough():
    rules = spider(4).rules
    table = masked(rules.sight(position("? 4C 7H", "8S", "8H", "5D")))
    direct = finish(without_detours(table, [(0, 1, 1), (1, 2, 1), (0, 3, 1)]))
    assert direct == [(0, 2, 1), (0, 3, 1)]
    there_and_back = [(0, 1, 1), (3, 4, 1), (1, 0, 1)]
    assert finish(
        without_detours(masked(rules.sight(position("8D 7H", "8S", "", "5D"))), there_and_back)
    ) == [(3, 4, 1)]


def test_a_run_still_waits_elsewhere_while_the_card_under_it_moves():
    table = masked(spider(4).rules.sight(position("KD 8H 7S", "9H")))
    steps = [(0, 2, 1), (0, 1, 1), (2, 1, 1)]
    assert finish(without_detours(table, steps)) == steps


def test_a_long_search_pauses():
    rules = spider(4).rules
    state = position("? ? KS 2H 9D 4C", "? QS 7H 3D", "JS 8H 5D", "TS 6H", rows=1)
    pauses = list(SpiderCoach(rules).advise(rules.sight(state)))
    assert len(pauses) > 20
    assert set(pauses) == {0}

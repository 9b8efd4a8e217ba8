"""A dead end is noticed, and never wrongly."""

from collections import Counter
from random import Random

import pytest

from solitaire._coach.advice import dead_end
from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._core.cards import NAMES, UNKNOWN
from solitaire._core.state import STOCK, TAP, WASTE
from solitaire._games import variant_with
from tests.helpers import PEAKS, VARIANTS, finish, hinted_moves, random_walk, variant_id
from tests.plain_search import small_position

KLONDIKE, KLONDIKE_3 = variant_with("klondike", 1), variant_with("klondike", 3)
SPIDER, EMBER = variant_with("spider", 4), variant_with("ember", 2)


def cards(text):
    return tuple(UNKNOWN if word == "?" else NAMES.index(word) for word in text.split())


def position(variant, *columns, rest="", stock="", waste="", **fields):
    """Only the cards that matter. `?` is face down, and `rest` is in every other column."""
    piles = tuple(map(cards, (*columns, *[rest] * (variant.rules.column_count - len(columns)))))
    hidden = tuple(pile.count(UNKNOWN) for pile in piles)
    return variant.rules.bare_table()._replace(
        columns=piles, hidden=hidden, stock=cards(stock), waste=cards(waste), **fields
    )


def is_dead(variant, state):
    return finish(is_dead_end(variant.judge, variant.rules.board_sight(state)))


def plainly_dead(rules, start, most_positions=200):
    """The definition, by every legal move on the real cards. None if that takes too long."""
    seen, stack = {start.unscored()}, [start]
    while stack and len(seen) < most_positions:
        state = stack.pop()
        for move in rules.legal_moves(state):
            after = rules.result(state, move).unscored()
            dealt = len(after.stock) < len(state.stock) and not after.waste
            turned = after.hidden != start.hidden
            if dealt or turned or move.source == WASTE or sum(after.home) > sum(start.home):
                return False
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return None if stack else not rules.is_won(start)


def plainly_nothing_to_take(rules, state):
    """Among places, only taps can come before a card is taken or shown."""
    known = rules.sight(state).state
    shown = {*known.stock, *known.waste}
    while rules.legal_moves(state) == [TAP]:
        state = rules.result(state, TAP)
        if not shown.issuperset(state.face_up(STOCK) + state.waste):
            return False
    return not rules.legal_moves(state) and not rules.is_won(state)


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_it_agrees_with_a_plain_search(variant):
    random, verdicts = Random(variant.key), Counter()
    definition = plainly_nothing_to_take if variant in PEAKS else plainly_dead
    for _ in range(60):
        start = small_position(variant, random)
        for state in [start, *(state for _, state in random_walk(variant, start, random, 40))][::8]:
            truth = definition(variant.rules, state)
            if truth is not None:
                assert is_dead(variant, state) == truth, state
            verdicts[truth] += 1
    assert verdicts[True] and verdicts[False]


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_a_fresh_deal_is_answered_without_a_pause(variant):
    sights = [variant.rules.sight(variant.rules.deal(number)) for number in range(1, 21)]
    assert sum(not list(is_dead_end(variant.judge, sight)) for sight in sights) >= 15


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_a_win_is_no_dead_end(variant):
    assert not is_dead(variant, variant.rules.bare_table())


def test_splitting_a_run_frees_a_card_for_home():
    columns = "? 6H 5S", "? 6D"
    assert not is_dead(KLONDIKE, position(KLONDIKE, *columns, rest="? KS", home=(0, 0, 5, 0)))
    assert is_dead(KLONDIKE, position(KLONDIKE, *columns, rest="? KS"))


def test_a_card_brought_down_may_lead_on():
    def stuck_with(top):
        return is_dead(KLONDIKE, position(KLONDIKE, "? 6S", top, rest="? KS", home=(0, 0, 5, 0)))

    assert not stuck_with("? 4C")
    assert stuck_with("? 4D")  # the 5 of hearts goes down and up again, which gains nothing


def test_a_card_brought_down_may_take_one_from_the_stock():
    state = position(KLONDIKE, "? 6S", rest="? KS", stock="9C 4C 9S", home=(0, 0, 5, 0))
    assert not is_dead(KLONDIKE, state)
    assert is_dead(KLONDIKE_3, state)


@pytest.mark.parametrize(
    ("waste", "stock", "dead"),
    [
        ("", "9C 9S AH 9D", False),
        ("", "9C AH 9S 9D", True),
        ("9C", "9S 9D AH 9H", False),  # on this pass only
        ("9C 9S AH 9D", "9H", False),  # on the next pass only
        ("", "9C 9S ? 9D", False),  # it could be any card
        ("", "9C ? 9S 9D", True),
    ],
)
def test_only_the_stock_cards_that_come_to_the_top_count(waste, stock, dead):
    state = position(KLONDIKE_3, rest="? KS", stock=stock, waste=waste)
    assert is_dead(KLONDIKE_3, state) == dead


def test_a_refused_deal_is_no_dead_end_if_the_column_can_be_filled():
    state = position(SPIDER, "", "KS KH", rest="KD", stock="? " * 10)
    assert SPIDER.rules.tap_refusal(state)
    assert not is_dead(SPIDER, state)
    assert is_dead(SPIDER, state._replace(stock=()))


def test_columns_are_filled_for_a_deal_before_runs_are_shuffled():
    pairs = "KS QS JS", "KH QH", "KS 9S 8S", "KS 9H", "KS 6S 5S", "KS 6H", "KS 3S 2S", "KS 3H"
    state = position(SPIDER, *pairs, stock="? " * 10)
    assert not is_dead(SPIDER, state)
    assert not list(is_dead_end(SPIDER.judge, SPIDER.rules.sight(state)))


def test_a_finished_run_is_progress():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    assert not is_dead(SPIDER, position(SPIDER, run, "KH AS", rest="KD"))
    assert is_dead(SPIDER, position(SPIDER, run, "KH AH", rest="KD"))


@pytest.mark.parametrize(("charges", "dead"), [(1, True), (2, False)])
def test_a_reserve_needs_a_charge(charges, dead):
    state = position(EMBER, "AS 9H 9D", rest="KS KC KS", tallies=(charges,))
    assert is_dead(EMBER, state) == dead


def test_a_wide_dead_end_takes_a_long_search_and_one_cut_short_says_nothing(monkeypatch):
    sight = hinted_moves(KLONDIKE, 12, 188).sight
    assert list(is_dead_end(KLONDIKE.judge, sight))
    monkeypatch.setattr(dead_end, "MOST_POSITIONS", 50)
    assert not finish(is_dead_end(KLONDIKE.judge, sight))


def test_runs_that_only_swap_twin_parents_do_not_use_up_the_search():
    game = hinted_moves(KLONDIKE, 12, 188)
    assert finish(is_dead_end(KLONDIKE.judge, game.sight))


@pytest.mark.parametrize("runs", [("8H 7S", "8D 7C"), ("8H 7C", "8D 7S")])
def test_either_twin_parent_can_be_bared(runs):
    state = position(KLONDIKE, *(f"? {run}" for run in runs), rest="? KS", home=(6, 0, 7, 0))
    assert not is_dead(KLONDIKE, state)
    assert is_dead(KLONDIKE, state._replace(home=(0, 0, 0, 0)))


def test_spider_runs_that_only_swap_parents_need_no_search():
    pairs = "? QS JS", "? QH", "? 9S 8S", "? 9H", "? 6S 5S", "? 6H", "? 3S 2S", "? 3H"
    state = position(SPIDER, *pairs, "? 6D", "? 9D")
    assert is_dead(SPIDER, state)
    assert not list(is_dead_end(SPIDER.judge, SPIDER.rules.sight(state)))

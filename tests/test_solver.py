"""The solver is never wrong, and keeps to its budget."""

from collections import Counter
from itertools import count
from random import Random

import pytest

import solitaire
from solitaire._coach.advice.search import Search
from solitaire._coach.advice.verdicts import shorten
from solitaire._coach.dealing import confirmed_deal
from solitaire._core.state import Move
from solitaire._core.work import Solver, Workspace
from solitaire._games import variant_at, variant_with
from solitaire._games.klondike.solver.model import Model
from solitaire._games.klondike.solver.search import Priorities, best_first
from solitaire._games.open_table import solver as open_table
from solitaire._games.spider.solver import search_all
from solitaire._games.spider.solver.packed import pack
from solitaire._notation.board import read_board
from tests.helpers import VARIANTS, board, finish, nearly_won, variant_id
from tests.plain_search import compare, plain_search, small_position


@pytest.mark.parametrize(
    "key",
    [
        *(f"klondike/{draw}{limit}" for draw in "13" for limit in ("", "/passes=3")),
        *("ember/2", "freecell", "spider/2", "pyramid", "tripeaks"),
    ],
)
def test_it_agrees_with_a_plain_search_whichever_rules_are_off(key):
    variant = variant_at(key)
    names = variant.solver().pruning
    switch_offs = [frozenset(), frozenset(names), *(frozenset({name}) for name in names)]
    verdicts = Counter()
    for seed in range(120):
        truth, _, wrong = compare(variant, seed, switch_offs)
        assert wrong == []
        verdicts[truth] += 1
    assert verdicts["winnable"] >= 20 and verdicts["unwinnable"] >= 5


def test_spiders_complete_search_agrees_with_a_plain_one_without_the_beams_help():
    variant, verdicts = variant_with("spider", 2), Counter()
    for seed in range(40):
        state = small_position(variant, Random(seed))
        if (truth := plain_search(variant, state, 1000)[0]) != "unknown":
            outcome = finish(search_all(*pack(state), False, Workspace()))
            assert ("winnable" if isinstance(outcome, list) else outcome) == truth
            verdicts[truth] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5


def test_an_open_stock_never_makes_a_winnable_game_lost():
    variant, checked = variant_with("klondike", 3), 0
    pruning = frozenset(variant.solver().pruning)
    for seed in range(150):
        state = small_position(variant, Random(seed))
        if plain_search(variant, state, 1000)[0] == "winnable":
            for ordered in range(len(state.stock + state.waste)):
                model = Model(state, ordered, pruning)
                assert (
                    finish(best_first(model, Priorities(*[1] * 6), pruning, Workspace()))
                    is not None
                )
                checked += 1
    assert checked > 200


@pytest.mark.parametrize("variant", VARIANTS, ids=variant_id)
def test_wins_replay_and_still_win_when_shortened(variant):
    for number in (1, 3):
        if variant.house_rules:
            number = finish(confirmed_deal(variant, count(10 * number))).number
        state = variant.rules.deal(number)
        search = Search(variant, state)
        assert search.run(positions=200_000) == "winnable"
        line = finish(shorten(variant, state, search.line))
        assert len(line) <= len(search.line)
        for move in line:
            state = variant.rules.play(state, move)
        assert variant.rules.is_won(state)


def test_a_position_met_again_in_mid_pass_keeps_the_rest_of_that_pass():
    columns = ["<TD> <9D> QH", "<6C> <8H> <9S> <8C> <JD> TH", "<QC> <QS> <9C> <JS> JH TS"]
    lines = {"Foundations": "H-7 C-5 D-7 S-8", "Talon": "JC", "Waste": "7C 8D 9H TC"}
    text = board("klondike", [*columns, "KH", "KC", "KS QD", "KD"], **lines)
    assert solitaire.solve(solitaire.read_board("klondike", text, 3)).verdict == "winnable"


@pytest.mark.parametrize("fault", ["none", "an illegal move", "no win"])
def test_only_a_line_that_the_rules_play_to_a_win_is_reported(fault, monkeypatch):
    variant = variant_with("freecell")
    start = read_board(variant, nearly_won("freecell"))
    line = variant.judge.finishing_line(start)
    # Kings first is refused, though it would leave the table just as empty.
    kings_first = [Move("1", "h", 2), Move("2", "h", 2)]
    claimed = {"none": line, "an illegal move": kings_first, "no win": line[:-1]}[fault]

    def solve(*_):
        yield 1
        return claimed

    monkeypatch.setattr(variant, "solver", lambda: Solver(solve))
    assert Search(variant, start).run() == ("winnable" if fault == "none" else "unknown")


def test_ember_may_need_a_safe_looking_card_kept_back():
    variant = variant_with("ember", 2)
    eager = open_table.Model(variant.judge, open_table.TIDYING, True, True, full_credit=2)
    assert finish(open_table.best_first(eager, variant.rules.deal(145), True, Workspace())) is None
    assert Search(variant, variant.rules.deal(145)).run(positions=100_000) == "winnable"


def test_freecell_11982_is_lost():
    assert (
        solitaire.solve(solitaire.deal("freecell", 11982), positions=10**6).verdict == "unwinnable"
    )


def test_spider_says_lost_only_when_it_has_tried_everything():
    variant = variant_with("spider", 4)
    tops = [f"K{suit}" for suit in "CDHS" * 2]
    stuck = read_board(variant, board("spider", [*tops, "<5H> 2S"], 4, rest=1))
    assert (
        plain_search(variant, stuck, 5000)[0] == Search(variant, stuck).run(10**5) == "unwinnable"
    )
    assert Search(variant, variant.rules.deal(2)).run(positions=500) == "unknown"


@pytest.mark.parametrize("game", ["klondike", "ember", "spider", "freecell"])
def test_a_won_position_is_winnable_in_no_moves(game):
    start = solitaire.read_board(game, nearly_won(game))
    assert solitaire.solve(start.play(solitaire.solve(start).moves))[:2] == ("winnable", "")


def test_slicing_does_not_change_the_answer():
    variant = variant_with("klondike", 3)
    whole, sliced = Search(variant, variant.rules.deal(37)), Search(variant, variant.rules.deal(37))
    whole.run(positions=10**6)
    while not sliced.ended:
        sliced.run(positions=7)
    assert (sliced.verdict, sliced.line, sliced.positions) == (
        "winnable",
        whole.line,
        whole.positions,
    )


def test_at_its_cap_a_search_says_unknown():
    variant = variant_with("freecell")
    search = Search(variant, variant.rules.deal(11982), capacity=5000)
    assert (search.run(), search.ended) == ("unknown", True)


@pytest.mark.parametrize("budget", [0, -1, float("nan"), "2"])
def test_a_budget_must_be_positive(budget):
    with pytest.raises(solitaire.SolitaireError, match="above 0"):
        solitaire.solve(solitaire.deal("ember", 1), seconds=budget)


def test_a_win_is_found_though_many_stock_cards_play_freely_and_lead_nowhere():
    text = """Foundations: H-A C-A D-0 S-0
        Talon: 5C 7C 3S 5D 6D TC 3C 9C 8D KC KS AS JC 9S 9H 6H 3H
        Waste: 2D 2S 7S 2C 7D 8H
        : TS
        : <9D> 4C
        : <4S> 8C
        : <AD> <6C> <5S> 4H
        : <5H> <JD> <4D> 6S
        : <8S> <7H> <KD> <TH> <QC> QS
        : <3D> <2H> <KH> <JH> <QD> QH JS TD"""
    variant = variant_with("klondike", 3)
    assert Search(variant, read_board(variant, text)).run(positions=10_000) == "winnable"

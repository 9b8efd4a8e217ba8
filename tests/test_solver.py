"""The solver is never wrong, and keeps to its budget."""

from collections import Counter
from random import Random

import pytest

import solitaire
from solitaire._games import rules_for
from solitaire._notation.board import read_board
from solitaire._solver import Search, open_table, pruning_rules
from solitaire._solver.klondike.model import Model
from solitaire._solver.klondike.search import Weights, best_first
from solitaire._solver.shorten import shorten
from solitaire._solver.work import Workspace
from tests.helpers import VARIANTS, board, finish, nearly_won, variant_id
from tests.plain_search import compare, plain_search, small_position


@pytest.mark.parametrize("variant", [("klondike", 1), ("klondike", 3), ("ember", 2)], ids=str)
def test_it_agrees_with_a_plain_search_whichever_rules_are_off(variant):
    rules = rules_for(*variant)
    names = pruning_rules(rules)
    switch_offs = [frozenset(), frozenset(names), *(frozenset({name}) for name in names)]
    verdicts = Counter()
    for seed in range(120):
        truth, _, wrong = compare(rules, seed, switch_offs)
        assert wrong == []
        verdicts[truth] += 1
    assert verdicts["winnable"] >= 20 and verdicts["unwinnable"] >= 5


def test_an_open_stock_never_makes_a_winnable_game_lost():
    rules, checked = rules_for("klondike", 3), 0
    pruning = frozenset(pruning_rules(rules))
    for seed in range(150):
        state = small_position(rules, Random(seed))
        if plain_search(rules, state, 1000)[0] == "winnable":
            for ordered in range(len(state.stock + state.waste)):
                model = Model(state, ordered, pruning)
                assert (
                    finish(best_first(model, Weights(*[1] * 6), pruning, Workspace())) is not None
                )
                checked += 1
    assert checked > 200


@pytest.mark.parametrize("rules", VARIANTS, ids=variant_id)
def test_wins_replay_and_still_win_when_shortened(rules):
    for number in (1, 3):
        state = rules.deal(number)
        search = Search(rules, state)
        assert search.run(positions=200_000) == "winnable"
        line = finish(shorten(rules, state, search.line))
        assert len(line) <= len(search.line)
        for move in line:
            state = rules.play(state, move)
        assert state.won


def test_a_position_met_again_in_mid_pass_keeps_the_rest_of_that_pass():
    columns = ["<TD> <9D> QH", "<6C> <8H> <9S> <8C> <JD> TH", "<QC> <QS> <9C> <JS> JH TS"]
    lines = {"Foundations": "H-7 C-5 D-7 S-8", "Talon": "JC", "Waste": "7C 8D 9H TC"}
    text = board("klondike", [*columns, "KH", "KC", "KS QD", "KD"], **lines)
    assert solitaire.solve(solitaire.read_board("klondike", text, 3)).verdict == "winnable"


def test_a_line_that_the_rules_refuse_is_not_reported(monkeypatch):
    rules = rules_for("freecell")
    moves = rules.legal_moves(rules.deal(1))
    monkeypatch.setattr("solitaire._solver.open_table.ordinary_moves", lambda *_: moves)
    assert Search(rules, rules.deal(1)).run() == "unknown"


def test_ember_may_need_a_safe_looking_card_kept_back():
    rules = rules_for("ember", 2)
    eager = open_table.Model(rules, open_table._TIDYING, forces_safe=True, merges_twins=True)
    assert finish(open_table.best_first(eager, rules.deal(145), True, Workspace())) is None
    assert Search(rules, rules.deal(145)).run(positions=100_000) == "winnable"


def test_freecell_11982_is_lost():
    assert (
        solitaire.solve(solitaire.deal("freecell", 11982), positions=10**6).verdict == "unwinnable"
    )


def test_spider_says_lost_only_when_it_has_tried_everything():
    rules = rules_for("spider", 4)
    tops = [f"K{suit}" for suit in "CDHS" * 2]
    stuck = read_board(rules, board("spider", [*tops, "<5H> 2S"], 4, rest=1))
    assert plain_search(rules, stuck, 5000)[0] == Search(rules, stuck).run(10**5) == "unwinnable"
    assert Search(rules, rules.deal(2)).run(positions=500) == "unknown"


@pytest.mark.parametrize("game", ["klondike", "ember", "spider", "freecell"])
def test_a_won_position_is_winnable_in_no_moves(game):
    start = solitaire.read_board(game, nearly_won(game))
    assert solitaire.solve(start.play(solitaire.solve(start).moves))[:2] == ("winnable", "")


def test_slicing_does_not_change_the_answer():
    rules = rules_for("klondike", 3)
    whole, sliced = Search(rules, rules.deal(37)), Search(rules, rules.deal(37))
    whole.run(positions=10**6)
    while not sliced.ended:
        sliced.run(positions=7)
    assert (sliced.verdict, sliced.line, sliced.positions) == (
        "winnable",
        whole.line,
        whole.positions,
    )


def test_at_its_cap_a_search_says_unknown():
    rules = rules_for("freecell")
    search = Search(rules, rules.deal(11982), capacity=5000)
    assert (search.run(), search.ended) == ("unknown", True)


@pytest.mark.parametrize("budget", [0, -1, float("nan"), "2"])
def test_a_budget_must_be_positive(budget):
    with pytest.raises(solitaire.SolitaireError, match="above 0"):
        solitaire.solve(solitaire.deal("ember", 1), seconds=budget)

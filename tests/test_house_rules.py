"""Klondike with a limit on passes, and with Vegas scoring."""

from random import Random

import pytest

import solitaire
from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.weight_files import loaded_coach
from solitaire._games import variant_with
from solitaire._notation.board import read_board
from solitaire._notation.guessing import variants_for
from solitaire._saves import history
from tests.bridge_client import Client
from tests.helpers import board, finish, random_walk

VEGAS = "#game=klondike&draw=1&passes=1&scoring=vegas&deal="
ENDING = {"Foundations": "H-J S-J C-K D-K"}


@pytest.mark.parametrize(
    ("draw", "passes", "taps"), [(1, 1, 24), (3, 1, 8), (3, 3, 26), (1, 3, 74)]
)
def test_the_stock_is_refused_after_the_last_pass(draw, passes, taps):
    spent = solitaire.deal("klondike", 1, draw, passes=passes).play("s " * taps)
    assert "s" not in spent.legal_moves() and "Redeals: 0\n" in spent.board
    with pytest.raises(solitaire.MoveError, match="No pass left"):
        spent.play("s")


def test_the_stock_shows_its_turns_and_undo_gives_one_back():
    client = Client("#game=klondike&draw=3&passes=3&deal=1")
    assert "One more pass is left" in client.play("s " * 9)["said"]
    assert client.view["piles"][0]["turns"] == 1
    assert Client(storage=client.storage).send("undo")["view"]["piles"][0]["turns"] == 2


@pytest.mark.parametrize(
    ("line", "passes", "cause"),
    [("1", None, "no “Redeals:”"), ("3", 3, "2 is the most"), ("x", 3, "not a number")],
)
def test_a_bad_redeals_line_is_refused(line, passes, cause):
    with pytest.raises(solitaire.BoardError, match=cause):
        text = f"Redeals: {line}\n" + solitaire.deal("klondike", 1).board
        solitaire.read_board("klondike", text, passes=passes)


def test_vegas_scores_only_the_cards_at_home():
    start = solitaire.deal("klondike", 1, scoring="vegas")
    assert [start.play(moves).score for moves in ("", "7h", "7h" + " s" * 30)] == [-52, -47, -47]
    text = board("klondike", ["KS QH", "KH", "QS"], **ENDING)
    ending = solitaire.read_board("klondike", text, scoring="vegas")
    assert [ending.play(moves).score for moves in ("", "S1", "1h 3h 1h 2h")] == [188, 183, 208]


def test_pasting_offers_the_house_rules_that_the_text_allows_after_the_plain_game():
    def fits(text):
        return [each.key[9:] for each in variants_for(text, variant_with("klondike"))]

    plain = solitaire.deal("klondike", 1).board
    assert fits(plain)[:2] == ["1", "3"] and len(fits(plain)) == 12
    assert {key[2:10] for key in fits("Redeals: 1\n" + plain)} == {"passes=3"}
    with pytest.raises(solitaire.BoardError, match="2 is the most"):
        fits("Redeals: 5\n" + plain)


@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (3, 1), (3, 3), (1, 3)])
def test_nothing_fair_reads_the_undrawn_stock(draw, passes):
    variant, compared = variant_with("klondike", draw, passes=passes), 0

    def fair(state):
        sight = variant.rules.sight(state)
        hint, advice = (
            Hinter(variant.judge).plan(state),
            finish(loaded_coach(variant).advise(sight)),
        )
        return hint, advice, finish(is_dead_end(variant.judge, sight))

    for number in range(1, 6):
        start, random = variant.rules.deal(number), Random(number)
        for _, state in random_walk(variant, start, random, 25):
            if state.stock and state.tallies == start.tallies:
                stock = tuple(random.sample(state.stock, len(state.stock)))
                assert fair(state) == fair(state._replace(stock=stock))
                compared += 1
    assert compared > 30


@pytest.mark.parametrize(("redeals", "is_offered"), [("2", False), ("1", True)])
def test_finish_waits_until_the_stock_is_known(redeals, is_offered):
    variant = variant_with("klondike", passes=3)
    text = board("klondike", ["KS", "KH"], Talon="QH QS", Redeals=redeals, **ENDING)
    assert bool(variant.judge.finishing_line(read_board(variant, text))) == is_offered


def test_a_card_buried_in_the_last_pass_is_a_dead_end_and_a_loss():
    lines = {"Foundations": "H-0 S-K C-K D-K", "Waste": "AH 6H 5H 4H 3H 2H"}
    for redeals, verdict in (("0", "unwinnable"), ("1", "winnable")):
        text = board("klondike", [f"{rank}H" for rank in "KQJT987"], Redeals=redeals, **lines)
        position = solitaire.read_board("klondike", text, passes=3)
        assert solitaire.solve(position).verdict == verdict
        variant = position._variant
        is_stuck = finish(is_dead_end(variant.judge, variant.rules.sight(position._state)))
        assert is_stuck == (verdict == "unwinnable")


def test_a_win_may_need_a_card_left_in_the_waste_though_it_could_go_home():
    columns = ["<7S> <9D> <9S> TD", "<7C> 8C", "<5C> 6C", "<7H> <JC> QH", "KH QC JD TC 9H 8S"]
    columns += ["KC QD JS TH 9C 8H", "KD QS JH"]
    text = board("klondike", columns, Foundations="H-6 C-4 D-7 S-6", Waste="TS KS 8D")
    position = solitaire.read_board("klondike", text, 3, passes=1)
    assert solitaire.solve(position).verdict == "winnable"


def test_with_a_limit_there_is_a_chance_and_the_review_has_no_hindsight():
    client = Client(VEGAS + "1")
    client.send("advise")
    assert client.mode["coach"]["next"] and client.mode["coach"]["chance"]
    client.send("coach-step")
    client.send("review", agreed=True)
    assert client.mode["method"] == "chances"


def test_choosing_vegas_proposes_its_usual_limit():
    client, limits = Client(), []
    for name, value in (("scoring", "vegas"), ("option", 3), ("scoring", "standard")):
        client.send("set", name=f"klondike.{name}", value=value)
        limits.append(client.view["settings"]["klondike.passes"])
    assert limits == [1, 3, None]
    client.send("set", name="klondike.passes", value=1)
    client.send("set", name="klondike.scoring", value="vegas")
    assert client.view["settings"]["klondike.passes"] == 1


def test_an_always_solvable_deal_keeps_to_the_limit():
    client = Client()
    for name, value in (("scoring", "vegas"), ("solvable", True)):
        client.send("set", name=f"klondike.{name}", value=value)
    client.send("new")
    start = solitaire.deal("klondike", client.view["deal"], passes=1, scoring="vegas")
    assert start.play(client.game.known_win).score == 208


def test_the_running_total_outlasts_its_games_and_a_backup_and_can_be_reset(monkeypatch):
    monkeypatch.setattr(history, "KEPT_GAMES", 1)
    monkeypatch.setattr(history, "KEPT_UNFINISHED", 0)
    client = Client(VEGAS + "1")
    client.play("7h")
    for number in "234":
        client.open(VEGAS + number).play("s")
    client.open(VEGAS + "5")
    assert client.record()["total"] == client.view["counters"][-1]["value"] == -47 - 3 * 52
    other = Client()
    other.send("restore", text=client.send("backup")["backup"])
    assert other.record(client.view["variant"])["total"] == -203
    client.send("reset-total", variant=client.view["variant"])
    client = Client(storage=client.storage)
    assert (client.record()["total"], client.record()["played"]) == (0, 4)
    client.play("s")
    assert client.record()["total"] == -52


def test_statistics_list_the_table_and_what_was_played():
    client = Client("#game=ember&deal=1")
    client.play("1a")
    listed = client.open("#game=spider").open(VEGAS + "1").send("statistics")["statistics"]
    assert [each["variant"] for each in listed] == [client.view["variant"], "ember/4"]

"""The welcome's two ways, the way back from a dead end, and the daily's crowns and trophies."""

import json

import pytest

from benchmarks.players import played
from solitaire._core.english import english
from solitaire._games import variant_at, variant_with
from tests.bridge_client import Client
from tests.browser.player import link, saved_game

COMFORTS = ("oneTap", "safeCardsHome", "sound", "klondike.solvable", "pyramid.solvable")


@pytest.mark.parametrize(
    ("way", "has_comforts", "teaches"),
    [("play", True, False), ("improve", False, True), (None, False, True)],
)
def test_each_way_turns_on_what_it_says(way, has_comforts, teaches):
    client = Client()
    client.send("welcome", way=way)
    settings = Client(storage=client.storage).view["settings"]
    assert {settings[name] for name in COMFORTS} == {has_comforts}
    assert (settings["teaching"], settings["welcomed"]) == (teaches, True)
    assert client.mode["solvable"] == has_comforts and client.counts() == (0, 0, 0)


def test_just_play_keeps_a_deal_that_the_player_came_for():
    client = Client(link("klondike", deal=7))
    client.send("welcome", way="play")
    assert client.view["deal"] == 7


def test_a_number_is_dealt_with_the_options_just_chosen():
    client = Client(link("ember", 4, deal=5))
    client.send("set", name="ember.option", value=2)
    client.send("numbered", number="5")
    assert (client.view["variant"], client.view["deal"]) == ("ember/2", 5)


@pytest.mark.parametrize("game", ["freecell", "ember"])
def test_a_dead_end_without_a_stock_speaks_of_none(game):
    assert variant_with(game).narrator.dead_end != variant_with("klondike").narrator.dead_end
    assert "stock" not in english({"code": variant_with(game).narrator.dead_end, "values": {}})


@pytest.mark.parametrize("key", ["klondike/3", "tripeaks", "pyramid", "ember/2"])
def test_the_way_back_from_a_dead_end_leads_to_a_real_choice_and_is_no_assistance(key):
    variant, tried = variant_at(key), 0
    for number in range(2, 6):
        words = played(variant, number, "casual").words
        client = Client(f"#game={variant.game.name}", saved_game(variant, number, words))
        if client.mode["isStuck"]:
            client.send("last-choice")
            assert 0 < client.view["moveCount"] < len(words) and client.mode["canRedo"]
            assert len(variant.rules.legal_moves(client.line.state)) > 1
            assert not (client.mode["isStuck"] or client.mode["assisted"])
            tried += 1
    assert tried


def test_a_full_month_is_a_trophy_and_a_daily_that_is_won_no_longer_waits():
    months = {"2026-02": "w" * 27 + "l", "2026-03": "w" * 30, "2027-01": "." * 9 + "a"}
    client = Client(storage={"3/dailies/ember": json.dumps({"version": 3, "months": months})})
    calendar = client.send("calendar", game="ember")["calendar"]
    assert calendar["trophies"] == ["2026-02"]
    assert calendar["waiting"] == ["klondike", "spider", "freecell", "pyramid", "tripeaks"]

"""Statistics, best times and settings, through the bridge."""

from functools import cache

import pytest

import solitaire
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import board, nearly_won

DEAL = link("ember", deal=3)


@cache
def win():
    return solitaire.solve(solitaire.deal("ember", 3), positions=10**5).moves


def counts(client):
    record = client.record()
    return record["played"], record["won"], record["streak"]


def test_a_win_counts_once_whatever_is_undone_or_reloaded():
    client = Client(DEAL)
    client.play(win(), ms=61_000)
    for op in ("undo", "redo", "undo"):
        client.send(op)
    client = Client(DEAL, client.storage)
    client.send("finish")
    client.send("new")
    assert (counts(client), client.view["best"]) == ((1, 1, 1), 61_000)
    assert client.record()["fewestMoves"] == len(win().split())


def test_an_untouched_deal_is_no_loss_nor_is_one_left_with_finish_on_offer():
    client = Client(DEAL)
    client.play(win().rpartition(" ")[0])
    client.send("new")
    client.send("new")
    assert (counts(client), client.view["best"]) == ((1, 1, 1), None)
    client.send("back")
    client.send("finish")
    assert counts(client) == (1, 1, 1)


def test_leaving_a_game_is_a_loss_that_going_back_takes_away():
    client = Client(DEAL)
    client.play(win())
    client.send("numbered", number="4")
    client.play("1a")
    assert client.send("new")["canGoBack"]
    assert counts(client) == (2, 1, 0)
    client.send("new")
    client.send("back")
    assert (client.view["deal"], client.view["moveCount"], counts(client)) == (4, 1, (1, 1, 1))


def test_a_restart_is_the_same_game_and_stays_assisted():
    client = Client(DEAL)
    client.play("1a")
    client.send("coach")
    client.send("restart")
    client.play(win(), ms=5000)
    assert (counts(client), client.view["assisted"], client.view["best"]) == ((1, 1, 1), True, None)


def test_undo_and_hint_are_not_assistance_and_a_pasted_win_is_no_record():
    client = Client(DEAL)
    client.play("1a")
    client.send("hint")
    client.send("undo")
    client.play(win(), ms=9000)
    client.send("paste", board=nearly_won("ember"), variant="ember/4")
    client.send("finish", ms=1)
    assert (client.view["state"], client.view["best"], counts(client)) == ("won", 9000, (1, 1, 1))


def test_a_won_daily_deal_is_on_the_calendar():
    client = Client("#game=ember")
    client.send("daily", date="2027-01-01")
    assert client.view["solvable"]
    client.play(solitaire.solve(solitaire.deal("ember", client.view["deal"])).moves)
    assert client.record()["daysWon"] == ["2027-01-01"]


def test_an_option_applies_from_the_next_game():
    client = Client()
    assert "next game" in client.send("set", name="klondike.option", value=3)["said"]
    assert client.view["variant"] == "klondike/1"
    client.send("new")
    assert client.view["variant"] == "klondike/3"


@pytest.mark.parametrize(("game", "moves"), [("freecell", 3), ("klondike", 3), ("ember", 1)])
def test_safe_cards_go_home_when_asked_but_never_in_ember(game, moves):
    first = "<2S> <AS> 9H" if game == "klondike" else "2S AS 9H"
    client = Client(
        link(
            game,
            board=board(
                game,
                [first, "TS", "<AC> <AD> <AH> KS" if game == "klondike" else "AC AD AH KS"],
                rest=4,
            ),
        )
    )
    client.send("set", name="safeCardsHome", value=True)
    client.play("12")
    assert client.view["moveCount"] == moves
    client.send("undo")
    assert client.view["moveCount"] == 0

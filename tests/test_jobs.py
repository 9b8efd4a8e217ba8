"""The work that the bridge leaves for later."""

import pytest

from tests.bridge_client import Client
from tests.browser.player import link


def test_a_plain_move_leaves_no_work():
    client = Client(link("klondike", 1, deal=1))
    assert not client.send("move", source="s", wait=False)["busy"]


def test_the_next_spider_deal_is_found_during_this_one():
    client = Client("#game=spider")
    client.send("set", name="spider.option", value=2)
    client.send("set", name="spider.solvable", value=True)
    client.send("new", wait=False)
    assert (client.view["state"], client.view["solvable"]) == ("playing", True)


def test_stopping_the_wait_deals_a_game_that_is_not_marked_solvable():
    client = Client()
    client.send("set", name="klondike.solvable", value=True)
    client.send("new", wait=False)
    assert client.view["state"] == "dealing"
    assert "random deal" in client.send("stop")["message"]["text"]
    assert (client.view["state"], client.view["solvable"]) == ("playing", False)


@pytest.mark.parametrize(
    ("fragment", "move"), [(link("freecell", deal=11982), "1a"), (link("spider", 4, deal=1), "s")]
)
def test_a_move_during_a_search_withdraws_the_question(fragment, move):
    client = Client(fragment)
    client.send("coach", wait=False)
    client.send("work", wait=False)
    assert client.view["coach"]["thinking"]
    client.play(move)
    assert (client.view["coach"], client.view["assisted"]) == (None, False)
    assert client.view["moveCount"] == 1

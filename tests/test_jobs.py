"""The work that the bridge leaves for later."""

import pytest

from solitaire._app.commands import COMMANDS
from solitaire._app.deals.dealing import Dealing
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
    assert (client.view["state"], client.mode["solvable"]) == ("playing", True)


def test_stopping_the_wait_deals_a_game_that_is_not_marked_solvable():
    client = Client()
    client.send("set", name="klondike.solvable", value=True)
    client.send("new", wait=False)
    assert client.view["state"] == "dealing"
    assert "random deal" in client.send("stop")["said"]
    assert (client.view["state"], client.mode["solvable"]) == ("playing", False)


@pytest.mark.parametrize(
    ("fragment", "move"), [(link("freecell", deal=11982), "1a"), (link("spider", 4, deal=1), "s")]
)
def test_a_move_during_a_search_withdraws_the_question(fragment, move):
    client = Client(fragment)
    client.send("verdict", wait=False)
    client.send("work", wait=False)
    assert client.mode["coach"]["thinking"]
    client.play(move)
    assert (client.mode["coach"], client.mode["assisted"]) == (None, False)
    assert client.view["moveCount"] == 1


@pytest.mark.parametrize(
    "op",
    [op for op, command in COMMANDS.items() if not issubclass(Dealing, command.state)],
)
def test_while_a_deal_is_found_no_command_reaches_the_old_game_or_ends_the_search(op):
    client = Client(link("klondike", deal=1))
    client.play("s")
    client.send("set", name="klondike.solvable", value=True)
    client.send("new", wait=False)
    stored = dict(client.storage)
    assert "not dealt yet" in client.send(op, wait=False, source="s", route=0, played=0)["said"]
    assert (client.view["state"], client.storage) == ("dealing", stored)
    client.send("work")
    assert (client.view["state"], client.mode["solvable"]) == ("playing", True)


def test_new_game_during_a_dailys_search_is_not_the_daily():
    client = Client("#game=spider")
    client.send("set", name="spider.option", value=2)
    client.send("set", name="spider.solvable", value=True)
    client.send("daily", date="2027-01-01", wait=False)
    client.send("new")
    assert (client.view["variant"], client.mode["daily"]) == ("spider/2", None)

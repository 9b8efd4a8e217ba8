"""The work that the bridge leaves for later."""

from tests.bridge_client import Client
from tests.browser.player import link


def test_a_plain_move_leaves_no_work():
    client = Client(link("klondike", 1, deal=1))
    assert not client.send("move", source="s", wait=False)["busy"]


def test_a_move_stops_the_coach_and_its_answer_never_shows():
    client = Client(link("spider", 4, deal=1))
    client.send("coach", wait=False)
    client.send("work", wait=False)
    assert client.view["coach"]["thinking"]
    client.send("move", source="s")
    assert (client.view["coach"], client.view["moveCount"]) == (None, 1)

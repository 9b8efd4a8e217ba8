"""Boards and links pasted into the page, and positions shared from it."""

import re

import pytest

import solitaire
from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import nearly_won


@pytest.fixture
def client():
    return Client(link("klondike", deal=5))


@pytest.mark.parametrize(
    ("game", "option", "variant"),
    [("freecell", None, "freecell"), ("ember", 2, "ember/2"), ("spider", 4, "spider/4")],
)
def test_the_text_decides_the_game_and_its_options(client, game, option, variant):
    client.send("paste", board=solitaire.deal(game, 9, option).board)
    assert client.view["variant"] == variant


def test_the_player_is_asked_what_the_text_does_not_say(client):
    text = solitaire.deal("klondike", 9).board
    fits = client.send("paste", board=text)["fits"]
    assert fits[:2] == ["klondike/1", "klondike/3"] and "klondike/3/passes=3/scoring=vegas" in fits
    assert client.view["deal"] == 5
    client.send("paste", board=text, variant="klondike/3")
    assert (client.view["variant"], client.view["deal"]) == ("klondike/3", None)


@pytest.mark.parametrize(
    "text",
    [
        "#game=spider&suits=2&deal=12",
        "I won in 3:10! https://example.org/play/#game=spider&suits=2&deal=12.\n",
        "<https://example.org/#deal=12&suits=2&game=spider>",
    ],
)
def test_a_link_is_found_in_a_message(client, text):
    client.send("paste", board=text)
    assert (client.view["variant"], client.view["deal"]) == ("spider/2", 12)


def test_a_board_with_unknown_cards_opens_by_its_link(client):
    text = re.sub(r"<..>", "<??>", solitaire.deal("klondike", 9).board)
    client.send("paste", board=text, variant="klondike/1")
    assert (client.mode["name"], client.mode["coach"]["question"]) == ("entered", "chance")


def test_a_position_shared_after_a_win_is_the_one_that_was_won_from():
    client = Client(link("ember", board=nearly_won("ember")))
    client.send("finish")
    assert client.view["state"] == "won"
    assert Client(client.send("share")["shareable"]["position"]).view["state"] == "playing"

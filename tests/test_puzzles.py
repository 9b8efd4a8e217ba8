"""Puzzles: which are fair, when they come back, and what they may not cost."""

import json
from itertools import count

import pytest

from solitaire._core.english import english
from solitaire._games import variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.links import board_link, puzzle_link
from solitaire._notation.moves import write_moves
from solitaire._saves import coaching
from tests.bridge_client import Client
from tests.helpers import STANDARD, variant_id
from tests.test_progress import after_games

EMBER = variant_with("ember", 2)
PUZZLE = puzzle_link(EMBER, LESSONS["reserve-charge"].board, "3a")


def test_a_puzzle_is_answered_at_once_and_only_its_first_try_counts():
    client = Client(PUZZLE)
    assert client.mode["task"]["answer"] == "open"
    client.play("3a")
    assert client.mode["task"]["answer"] == "wrong" and english(client.mode["task"]["why"])
    assert client.send("review-show")["frames"]
    client.send("undo")
    client.play("2a")
    assert (client.mode["task"]["answer"], client.mode["solved"]) == ("right", 0)
    assert client.history() == []


def test_a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_learned():
    storage, dues = {}, []
    Client(PUZZLE, storage, today="2027-01-10").play("3a")
    while book := json.loads(storage[coaching.PUZZLES.key])["puzzles"]:
        dues.append(book[0]["due"])
        client = Client("#game=ember", storage, today=dues[-1])
        client.send("puzzle")
        assert client.view["link"] == PUZZLE
        client.play("2a")
    assert dues == ["2027-01-11", "2027-01-14", "2027-01-21", "2027-02-11"]


def test_ones_own_mistake_comes_first_and_makes_its_game_assisted():
    client = after_games(10)
    client.send("puzzle")
    assert client.mode["isOwn"]
    assert sum('"assisted":true' in text for text in client.storage.values()) == 1


@pytest.mark.parametrize(
    "variant", [each for each in STANDARD if each is each.game.variant()], ids=variant_id
)
def test_a_newcomer_has_a_puzzle_in_every_game_and_can_share_it(variant, monkeypatch):
    monkeypatch.setattr("solitaire._app.puzzles.puzzling.random_deals", count(1).__iter__)
    client = Client(f"#game={variant.game.name}")
    client.send("puzzle")
    task, friend = client._bridge.app.table.try_at_task.task, Client(client.view["link"])
    assert friend.view["piles"] == client.view["piles"]
    friend.play(write_moves(variant, task.sight.state, [task.trap]))
    client.play(write_moves(variant, task.sight.state, variant.judge.first_step(task.better)))
    assert [each.mode["task"]["answer"] for each in (client, friend)] == ["right", "wrong"]


def test_hint_in_a_puzzle_shows_the_answer_even_after_a_wrong_try_and_spends_the_try():
    client = Client(PUZZLE)
    assert client.send("hint")["mark"]["source"] == "2"
    client.play("3a")
    assert client.send("hint")["mark"]["source"] == "2"
    assert (client.view["moveCount"], client.mode["task"]["answer"]) == (0, "open")
    client.play("2a")
    assert (client.mode["task"]["answer"], client.mode["solved"]) == ("right", 0)
    assert "mark" not in client.send("hint") and client.mode["coach"] is None


def test_a_puzzle_leads_back_to_the_entered_game_that_it_interrupted():
    variant = variant_with("tripeaks")
    seen = variant.rules.sight(variant.rules.deal(1)).state
    client = Client(board_link(variant, seen))
    client.play("s")
    asked = client.mode
    assert (asked["name"], asked["pile"]) == ("awaiting", "w")
    client.open(PUZZLE).send("review-close")
    assert client.mode == asked


def test_show_me_calls_only_the_first_move_of_a_line_better():
    labels = [
        frame["move"]["label"]["code"]
        for frame in Client(PUZZLE).send("review-show")["frames"]
        if frame["move"] and frame["isBetter"]
    ]
    assert labels[0] == "review.better" and set(labels[1:]) == {"review.then"}

"""A game that shares nothing with the others gets all of the app, with no change to it."""

from random import Random

import pytest

import solitaire
from solitaire._coach.advice.dead_end import is_dead_end
from solitaire._coach.advice.hints import Hinter
from solitaire._core.cards import UNKNOWN
from solitaire._core.english import catalogue
from solitaire._games import GAMES
from solitaire._play.line import Line
from tests.bridge_client import Client
from tests.golf import GOLF, RULES
from tests.helpers import finish, hinted_moves, random_walk

VARIANT = GOLF.variant()
DEALS = range(1, 21)


@pytest.fixture(autouse=True)
def golf(monkeypatch):
    """Its line in the list of games, and its name."""
    monkeypatch.setitem(GAMES, GOLF.name, GOLF)
    monkeypatch.setitem(catalogue(), "golf.title", "Golf")


def positions():
    for number in DEALS:
        yield (start := RULES.deal(number))
        yield from (state for _, state in random_walk(VARIANT, start, Random(number), 60))


def test_moves_are_written_read_and_refused():
    start = solitaire.deal("golf", 1)
    assert (start.piles["w"], start.legal_moves()) == (("TH",), ["s"])
    drawn = start.play("s s s")
    assert (drawn.piles["w"][-1], drawn.legal_moves()) == ("JH", ["6w", "s"])
    assert drawn.play("6w").piles["w"][-1] == drawn.piles["6"][-1]
    for word in ("1w", "6h", "65", "w6", "6wv1"):
        with pytest.raises(solitaire.MoveError, match=f"Move 4, '{word}': That move is not"):
            start.play(f"s s s {word}")
    assert solitaire.read_board("golf", drawn.board.lower()) == drawn


def test_the_stock_is_hidden_from_the_coach_hint_and_the_page():
    random = Random(1)
    for state in positions():
        other = state._replace(stock=tuple(random.sample(state.stock, len(state.stock))))
        assert set(Line(VARIANT, state).sight.state.stock) <= {UNKNOWN}
        assert Hinter(VARIANT.judge).plan(state) == Hinter(VARIANT.judge).plan(other)
    client = Client("#game=golf&deal=1")
    assert client.view["piles"][0]["cards"] == [""] * 16
    assert solitaire.advise(solitaire.deal("golf", 1)).moves == "s"


def test_a_dead_end_is_a_position_with_no_move():
    found = {
        (finish(is_dead_end(VARIANT.judge, RULES.sight(state))), not RULES.legal_moves(state))
        for state in positions()
        if not RULES.is_won(state)
    }
    assert found == {(False, False), (True, True)}


def test_hints_play_a_card_where_one_plays_and_end_only_with_the_game():
    for number in DEALS:
        line = hinted_moves(VARIANT, number)
        assert RULES.legal_moves(line.state) == [] or line.is_won
        for state, word in zip(line.states, line.words, strict=False):
            assert (word == "s") == all(move.source == "s" for move in RULES.legal_moves(state))


def test_it_is_played_told_and_saved_in_the_page():
    client = Client("#game=golf&deal=1")
    assert not client.mode["isStuck"]
    assert client.play("s s s")["said"] == "Drew the Jack of hearts. 13 left in the stock."
    assert client.mode["moves"]["6:1"] == {"to": {"w": "w"}, "best": "w"}
    card = client.view["piles"][7]["cards"][-1]
    assert client.send("hint")["said"].endswith("from column 6 to the waste.")
    assert client.send("move", source="6", index=4, card=card)["said"].endswith("to the waste.")
    assert "not allowed" in client.play("12")["said"]

    restored = Client()
    restored.send("restore", text=client.send("backup")["backup"])
    for again in (Client("#game=golf", client.storage), restored.open("#game=golf")):
        assert (again.line.words, again.view["piles"]) == (client.line.words, client.view["piles"])
        assert again.send("undo")["said"].startswith("Undone: move the")


def test_a_game_ends_in_a_dead_end_or_a_counted_win():
    client = Client("#game=golf&deal=1")
    client.play(" ".join(hinted_moves(VARIANT, 1).words))
    assert client.mode["isStuck"]
    wins = (solitaire.solve(solitaire.deal("golf", deal), positions=20_000) for deal in DEALS[1:])
    number, win = next((deal, win) for deal, win in enumerate(wins, 2) if win.moves)
    client.open(f"#game=golf&deal={number}").play(win.moves)
    assert (client.view["state"], client.counts()) == ("won", (2, 1, 1))

"""Records that must hold across restores, returns and midnight."""

import json

import pytest

from solitaire._games import variant_with
from solitaire._saves.backup import MAX_BACKUP_GAMES
from tests.bridge_client import Client
from tests.browser.player import link, saved_game
from tests.helpers import winning_moves


def win(client, short_by=0, **fields):
    moves = winning_moves("ember", client.view["deal"]).split()
    client.play(" ".join(moves[client.line.count : len(moves) - short_by]), **fields)
    return client


def daily(today):
    client = Client("#game=ember", today=today)
    client.send("daily", date=today)
    return client


def test_a_game_that_a_restore_displaces_waits_and_is_no_loss():
    elsewhere = Client(link("ember", 3, deal=7))
    elsewhere.play("1a")
    text = elsewhere.send("backup")["backup"]
    client = win(Client(link("ember", deal=1))).open(link("ember", deal=2))
    client.play("1a")
    for _ in range(2):
        client.send("restore", text=text)
        assert (client.view["variant"], client.counts("ember/4")) == ("ember/3", (1, 1, 1))
    waiting = next(game for game in client.history() if game["deal"] == 2)
    assert waiting["standing"] == "playing"
    client.send("resume", key=waiting["key"])
    assert client.view["moveCount"] == 1
    client.send("new")
    assert client.counts("ember/4") == (2, 1, 0)


def test_a_backup_has_the_language_and_settings_that_were_never_changed():
    language = {"code": "de", "isPicked": True}
    text = Client().send("backup", language=language)["backup"]
    client = Client()
    client.send("set", name="felt", value="blue")
    assert client.send("restore", text=text)["language"] == language
    assert client.view["settings"]["felt"] == "green"


def test_a_backup_of_more_games_than_are_ever_kept_is_refused():
    variant, values = variant_with("ember"), {}
    for number in range(1, MAX_BACKUP_GAMES + 2):
        values |= saved_game(variant, number, ["1a"], "left")
    values = {key: json.loads(text) for key, text in values.items()}
    text = json.dumps({"version": 3, "kind": "ember-solitaire backup", "values": values})
    assert "more than 400 games" in Client().send("check-backup", text=text)["said"]


def test_opening_a_won_deal_or_practising_it_leaves_its_row_as_it_was():
    client = win(Client(link("ember", deal=1)))
    rows = client.history()
    client.send("new")
    assert client.open(link("ember", deal=1)).history() == rows
    assert win(client).history() == rows


def test_a_game_left_with_finish_on_offer_is_still_the_players_win():
    client = win(Client(link("ember", deal=1)), short_by=3, ms=5000)
    client.send("new")
    assert (client.counts(), client.record()["bestMs"]) == ((1, 1, 1), None)
    client.send("back")
    assert not client.mode["isPractice"]
    client.send("finish", ms=6000)
    (row,) = client.history()
    assert not client.mode["isPractice"] and client.counts() == (1, 1, 1)
    assert (row["ms"], row["moves"]) == (client.view["ms"], client.view["moveCount"])
    assert client.mode["win"]["streak"] == 1


@pytest.mark.parametrize(("won_on", "mark"), [("2027-01-11", "won"), ("2027-01-12", "late")])
def test_a_daily_begun_on_its_day_is_on_time_until_the_next_day_ends(won_on, mark):
    client = win(daily("2027-01-09"))
    client.today = "2027-01-10"
    client.send("daily", date=client.today)
    win(client, short_by=30).today = won_on
    assert client.send("calendar", game="ember")["calendar"]["streak"] == (mark == "won")
    assert win(client).mode["dailyStreak"] == (2 if mark == "won" else 0)
    assert client.send("calendar", game="ember")["calendar"]["days"]["2027-01-10"] == mark


def test_a_daily_begun_a_day_late_is_late():
    client = Client("#game=ember", today="2027-01-11")
    client.send("daily", date="2027-01-10")
    assert win(client).send("calendar", game="ember")["calendar"]["days"] == {"2027-01-10": "late"}


def test_todays_daily_is_marked_when_it_is_won_by_its_number():
    client = Client("#game=ember")
    client.send("numbered", number=str(daily(client.today).view["deal"]))
    assert win(client).send("calendar", game="ember")["calendar"]["days"] == {client.today: "won"}


def test_a_win_says_when_a_later_loss_keeps_it_out_of_the_streak():
    client = Client(link("ember", deal=1))
    win(win(client, short_by=60).open(link("ember", deal=2)), short_by=60)
    won = win(client.open(link("ember", deal=1))).mode["win"]
    assert (won["streak"], won["isBeforeLoss"]) == (0, True)
    assert not win(client.open(link("ember", deal=2))).mode["win"]["isBeforeLoss"]


@pytest.mark.parametrize(
    "typed", ["1.000", "1,000", "1\u202f000", "1\u2019000", "#1000", "\uff11000"]
)
def test_a_deals_number_may_be_written_as_any_language_writes_it(typed):
    client = Client()
    client.send("numbered", number=typed)
    assert client.view["deal"] == 1000
    assert "whole number" in client.send("numbered", number="1,5")["said"]

"""What counts, case by case. test_what_counts.py tries the cases in between."""

import pytest

from tests.bridge_client import Client
from tests.browser.player import link
from tests.helpers import board, nearly_won, winning_moves

DEAL = link("ember", deal=3)


def win(client, **fields):
    return client.play(winning_moves("ember", client.view["deal"]), **fields)


def table(client):
    return client.view["deal"], client.view["moveCount"]


def started(fragment=DEAL):
    client = Client(fragment)
    client.play("1a")
    return client


def test_a_win_counts_once_whatever_is_undone_or_reloaded():
    client = Client(DEAL)
    win(client, ms=61_000)
    assert (client.mode["isBestTime"], client.mode["isPractice"]) == (True, False)
    for op in ("undo", "redo", "undo"):
        client.send(op)
    client = Client(DEAL, client.storage)
    client.send("finish")
    client.send("new")
    assert (client.counts(), client.view["best"]) == ((1, 1, 1), 61_000)
    assert client.record()["fewestMoves"] == len(winning_moves("ember", 3).split())


def test_an_untouched_deal_is_no_loss_nor_is_one_left_with_finish_on_offer():
    client = Client(DEAL)
    client.play(winning_moves("ember", 3).rpartition(" ")[0])
    client.send("new")
    client.send("new")
    assert (client.counts(), client.view["best"]) == ((1, 1, 1), None)
    client.send("back")
    client.send("finish")
    assert (client.view["state"], client.counts(), client.view["best"]) == ("won", (1, 1, 1), 0)


def test_a_game_left_for_the_daily_and_won_later_mends_the_streak():
    client = Client(link("ember", deal=1))
    win(client)
    win(client.open(link("ember", deal=2)))
    client.open(DEAL).play("1a")
    client.send("daily", date=client.today)
    win(client)
    assert client.counts() == (4, 3, 1)
    client.send("back")
    client.send("undo")
    win(client)
    assert client.counts() == (4, 4, 4)


def test_every_road_back_to_a_deal_resumes_it():
    client = Client("#game=ember")
    client.send("daily", date=client.today)
    client.play("1a")
    daily = table(client)
    key = client.history()[0]["key"]
    for op, fields in (
        ("daily", {"date": client.today}),
        ("numbered", {"number": str(daily[0])}),
        ("open", {"link": link("ember", deal=daily[0])}),
        ("resume", {"key": key}),
        ("back", {}),
    ):
        assert client.send("new")["canGoBack"] and client.counts() == (1, 0, 0)
        client = Client(storage=client.storage)
        client.send(op, **fields)
        assert (table(client), client.counts()) == (daily, (0, 0, 0))


def test_an_untouched_daily_is_still_the_daily_after_back_and_forward():
    client = Client(link("ember", deal=5))
    client.send("daily", date="2027-01-09")
    daily = client.view["link"]
    client.send("open", link=link("ember", deal=5), asItWas=True)
    client.send("open", link=daily, asItWas=True)
    assert client.mode["daily"] == "2027-01-09"
    client.send("open", link="#game=ember&daily=2027-01-11")
    assert client.mode["daily"] == "2027-01-09"


def test_the_present_deals_number_resumes_it_whatever_the_settings_say():
    client = started(link("ember", 2, deal=3))
    client.send("numbered", number="3")
    assert (table(client), client.view["variant"], client.counts()) == (
        (3, 1),
        "ember/2",
        (0, 0, 0),
    )


@pytest.mark.parametrize("op", ["new", "back"])
@pytest.mark.parametrize("detour", ["positions", "a lesson"])
def test_the_players_game_waits_behind_a_position_or_a_lesson(detour, op):
    client = started(link("ember", deal=2))
    client.open(DEAL).play("1a")
    if detour == "a lesson":
        client.open("#game=ember&lesson=two-routes").play("3a")
    else:
        for text in (nearly_won("ember"), board("ember", ["AS"], rest=7)):
            client.send("paste", board=text, variant="ember/4")
            client.play("1a")
    client.send(op)
    assert (table(client), client.counts()) == ((3, 1), (1, 0, 0))


def test_assistance_is_for_good_through_a_restart_and_back():
    client = started()
    client.send("restart")
    client.send("verdict")
    client.send("back")
    assert table(client) == (3, 1)
    client.send("undo")
    win(client, ms=5000)
    assert (client.counts(), client.record()["assisted"]) == ((1, 0, 0), 1)
    assert (client.view["best"], client.mode["isBestTime"]) == (None, False)


def test_assistance_on_an_untouched_deal_is_remembered_too():
    client = Client(DEAL)
    client.send("verdict")
    client.send("new")
    assert (client.history(), client.open(DEAL).mode["assisted"]) == ([], True)


def test_all_the_time_counts_restarts_included():
    client = started()
    client.play("2b", ms=300_000)
    client.send("restart")
    assert (client.view["ms"], client.view["clockRuns"]) == (300_000, True)
    win(client, ms=312_000)
    assert client.view["best"] == 312_000


def test_a_second_win_is_practice_and_an_assisted_one_leaves_the_streak_alone():
    client = Client(DEAL)
    win(client, ms=90_000)
    client.send("restart")
    client.send("verdict")
    win(client, ms=1000)
    assert (client.counts(), client.view["best"], client.mode["isPractice"]) == (
        (1, 1, 1),
        90_000,
        True,
    )
    client.open(link("ember", deal=1)).send("verdict")
    while client.view["state"] != "won":
        client.send("coach-step")
    win(client.open(link("ember", deal=2)))
    assert (client.counts(), client.record()["assisted"]) == ((3, 2, 2), 1)


def test_replaying_a_won_deal_lets_the_players_game_wait():
    client = Client(DEAL)
    win(client)
    client.open(link("ember", deal=1)).play("1a")
    assert "practice" in client.send("replay", key=client.history()[1]["key"])["said"]
    assert (table(client), client.counts()) == ((3, 0), (1, 1, 1))


def test_undo_and_hint_are_not_assistance_and_a_pasted_win_is_no_record():
    client = started()
    client.send("hint")
    client.send("undo")
    win(client, ms=9000)
    client.send("paste", board=nearly_won("ember"), variant="ember/4")
    client.send("finish", ms=1)
    assert (client.view["state"], client.view["best"], client.counts()) == ("won", 9000, (1, 1, 1))


def test_reset_erases_results_and_keeps_the_table_and_the_calendar():
    client = started()
    client.send("daily", date=client.today)
    win(client)
    client.send("reset", variant="ember/4")
    assert (client.counts(), client.view["best"], client.view["state"]) == ((0, 0, 0), None, "won")
    client.send("new")
    client.send("reset", variant="ember/4")
    assert client.send("calendar", game="ember")["calendar"]["days"] == {client.today: "won"}
    assert (client.counts(), client.history()) == ((0, 0, 0), [])


def test_the_daily_streak_takes_only_unaided_wins_on_the_day():
    client = Client("#game=ember")
    streaks = []
    for day, today, asks in (
        (1, 1, False),
        (2, 2, True),
        (3, 3, False),
        (4, 5, False),
        (5, 5, False),
    ):
        client.today = f"2027-01-0{today}"
        client.send("daily", date=f"2027-01-0{day}")
        assert client.mode["solvable"]
        if asks:
            client.send("verdict")
        win(client)
        streaks.append(client.mode["dailyStreak"])
    assert streaks == [1, 1, 2, 0, 1]
    days = client.send("calendar", game="ember")["calendar"]["days"]
    assert [days[day] for day in sorted(days)] == ["won", "assisted", "won", "late", "won"]
    assert "not come yet" in client.send("daily", date="2027-01-06")["said"]
    assert "not a date" in client.send("daily", date="2026-02-30")["said"]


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


def test_the_time_is_saved_when_the_page_pauses_or_the_game_is_put_aside():
    client = started()
    for op, ms in (("pause", 5000), ("switch", 9000)):
        client.send(op, ms=ms, game="spider")
        assert Client(DEAL, dict(client.storage)).view["ms"] == ms

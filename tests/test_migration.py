"""Format 1 becomes format 2: whole, and once."""

import json

import pytest

from tests.bridge_client import Client
from tests.helpers import winning_moves
from tests.test_saves import SUMMARY, sample, summary


def old_game(name, deal, moves, **fields):
    table = {"id": name, "revision": len(moves.split()), "option": 4, "deal": deal, "board": None}
    table |= {"moves": moves, "played": len(moves.split()), "ms": 5000, "band": None, "daily": None}
    flags = {"solvable": False, "assisted": False, "touched": bool(moves), "counted": False}
    return json.dumps({"version": 1, **table, **flags, **fields})


def old_record(results, **fields):
    """Each result is a game's id: a capital for a win, and a small letter for a loss."""
    runs = "".join("w" if name.isupper() else "l" for name in results).split("l")
    counters = {"played": len(results), "won": sum(map(len, runs)), "streak": len(runs[-1])}
    counters |= {"best_streak": max(map(len, runs)), "streak_before_loss": len(["", *runs][-2])}
    recent = [
        {"id": name.lower(), "won": name.isupper(), "ms": 9000, "assisted": False}
        for name in results[-30:]
    ]
    bests = {"best_ms": 9000, "best_score": None, "fewest_moves": 90, "days_won": []}
    return json.dumps({"version": 1, **counters, **bests, "recent": recent, **fields})


def figures(client):
    record = client.record("ember/4")
    return record["played"], record["won"], record["streak"], record["bestStreak"]


def numbered(prefix, count):
    return [f"{prefix}{number}" for number in range(count)]


@pytest.mark.parametrize(
    ("results", "before", "after"),
    [
        ("ABx", (3, 2, 0, 2), (3, 3, 3, 3)),
        ("ABxCD", (5, 4, 2, 2), (5, 5, 5, 5)),
        ([*numbered("A", 40), "x", "C"], (42, 41, 1, 40), (42, 42, 42, 42)),
        (["A", "x", *numbered("B", 35)], (37, 36, 35, 35), (37, 37, 37, 37)),
        ("A", (1, 1, 1, 1), (2, 2, 2, 2)),  # the statistics were reset after it was left
    ],
    ids=lambda value: "".join(map(str, value))[:9],
)
def test_the_left_game_counts_once_and_winning_it_mends_the_streak(results, before, after):
    first, _, rest = winning_moves("ember", 3).partition(" ")
    client = Client(
        "#game=ember",
        {
            "left/ember": old_game("x", 3, first),
            "game/ember": old_game("y", 4, ""),
            "record/ember/4": old_record(results),
        },
    )
    assert figures(client) == before
    client.send("back")
    client.play(rest)
    assert figures(client) == after


def test_a_won_game_on_the_table_its_bests_and_the_days_won_count_once():
    won = old_game("b", 3, winning_moves("ember", 3), counted=True, assisted=True)
    days = ["2027-01-08", "2027-01-09"]
    client = Client(
        "#game=ember", {"game/ember": won, "record/ember/4": old_record("AB", days_won=days)}
    )
    for op in ("sync", "undo", "redo", "new"):
        client.send(op)
        assert (figures(client), client.view["best"]) == ((2, 2, 2, 2), 9000)
    assert client.send("calendar", game="ember")["calendar"]["streak"] == 2


def test_a_restart_can_still_be_taken_back():
    storage = {
        "left/ember": old_game("x", 3, "1a 2b"),
        "game/ember": old_game("x", 3, "3a", revision=4),
    }
    client = Client("#game=ember", storage)
    assert (client.line.words, client.view["at"], figures(client)) == (["3a"], "x/4", (0, 0, 0, 0))
    client.send("back")
    assert client.line.words == ["1a", "2b"]


def test_a_migration_cut_short_at_any_write_loses_and_doubles_nothing():
    writes = Client(storage=sample(1)).writes
    assert not sample(1).keys() & dict(writes).keys()
    for count in range(len(writes)):
        client = Client(storage=sample(1) | dict(writes[:count]))
        assert (summary(client), client.notices) == (SUMMARY, []), writes[count][0]


def test_what_is_written_in_format_1_afterwards_is_not_taken_in():
    storage = {"game/ember": old_game("x", 3, "1a"), "record/ember/4": old_record("A")}
    client = Client("#game=ember", storage)
    client.play("2b")
    storage |= {"game/ember": old_game("v", 9, "1a"), "record/ember/4": old_record("AxY")}
    for tab in (client, Client("#game=ember", storage)):
        assert (figures(tab), tab.view["deal"], tab.view["moveCount"]) == ((1, 1, 1, 1), 3, 2)


def test_what_the_last_release_took_in_and_the_player_then_erased_does_not_come_back():
    storage = sample("2-after-1")
    client = Client("#game=ember", storage)
    assert sample(1).items() <= storage.items()
    assert (figures(client), client.view["deal"], client.view["moveCount"]) == ((0, 0, 0, 0), 4, 2)
    assert [game["deal"] for game in client.history() if game["variant"] == "ember/4"] == [4]
    assert client.view["settings"]["felt"] == "blue"

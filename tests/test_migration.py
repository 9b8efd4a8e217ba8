"""Each earlier format becomes today's: whole, and once."""

import json
import re

import pytest

import solitaire
from solitaire._saves.coaching import PUZZLES
from tests.bridge_client import Client
from tests.helpers import winning_moves
from tests.test_saves import sample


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


def all_that_shows(storage):
    client = Client(storage=storage, has_weights=False)
    backup = json.loads(client.send("backup")["backup"])["values"]
    moves = sorted(value["moves"] for key, value in backup.items() if "/games/" in key)
    standings = sorted((row["key"], row["standing"]) for row in client.history())
    return (
        backup.keys(),
        moves,
        standings,
        client.send("statistics")["statistics"],
        client.view["settings"],
    )


@pytest.mark.parametrize("name", [1, 2, "2-after-1", "2-0c2ab4a", "2-667a0a2"])
def test_a_migration_cut_short_at_any_write_loses_and_doubles_nothing(name):
    writes, whole = Client(storage=sample(name)).writes, all_that_shows(sample(name))
    for count in range(1, [key for key, _ in writes].index("3/migrated") + 3):
        storage = sample(name) | dict(writes[:count])
        found = all_that_shows({key: text for key, text in storage.items() if text is not None})
        assert found == whole, writes[count - 1][0]


@pytest.mark.parametrize("name", [2, "2-0c2ab4a", "2-667a0a2"])
def test_a_migration_leaves_no_old_key_and_needs_no_more_room(name):
    storage = sample(name)
    size = sum(map(len, [*storage, *storage.values()]))
    Client(storage=storage, has_weights=False)
    assert [key for key in storage if not key.startswith(("3/", "2/drafts/"))] == []
    assert sum(map(len, [*storage, *storage.values()])) < size


def test_what_a_tab_of_format_2_writes_afterwards_is_not_read():
    client = Client("#game=spider", sample(2))
    client.play("s")
    late = {"2/games/spider/2/6": sample(2)["2/games/spider/2/5"].replace('"deal":5', '"deal":6')}
    client.storage.update(sample(2) | late)
    for tab in (client, Client("#game=spider", client.storage)):
        spiders = [(g["deal"], g["moves"]) for g in tab.history() if g["variant"] == "spider/2"]
        assert (spiders, tab.notices) == ([(5, 2)], [])


def test_figures_on_the_old_scale_are_dropped_and_worked_out_again():
    storage = sample("2-667a0a2")
    notes = json.loads(storage["2/coaching/insights"])
    notes["games"] = [note | {"accuracy": 77} for note in notes["games"]]
    client = Client(storage=storage | {"2/coaching/insights": json.dumps(notes)})
    assert 77 not in [row["accuracy"] for row in client.history()]
    for key in {note["variant"] for note in notes["games"]}:
        client.send("progress", variant=key)
    accuracies = {row["accuracy"] for row in client.history()}
    assert 77 not in accuracies and accuracies != {None}


def test_each_kind_of_entered_game_the_lesson_and_the_puzzle_carry_on():
    client = Client("#game=ember&lesson=two-routes", sample("2-667a0a2"))
    assert client.line.words == ["3a", "3b"]
    tripeaks, klondike, freecell = (
        g["key"] for g in client.history() if "board" in g["key"] and "ember" not in g["key"]
    )
    client.send("resume", key=klondike)  # Its second answer was being changed.
    assert (client.mode["name"], client.mode["answers"]) == ("awaiting", ["4H", "4D"])
    client.send("card-answer", card="AC")
    assert client.view["piles"][1]["cards"] == ["4H", "AC", "4D"]
    client.send("resume", key=tripeaks)
    assert (client.mode["answers"], client.line.words) == (["AD"], ["s"])
    client.send("resume", key=freecell)
    assert (client.mode["steps"]["done"], client.view["ms"]) == (12, 8000)
    (puzzle,) = PUZZLES.read(client.storage[PUZZLES.key]).puzzles
    assert (puzzle.trap, puzzle.theme, puzzle.due, client.notices) == (
        "23",
        "took_place",
        "2027-01-11",
        [],
    )


def test_all_the_entered_games_that_the_two_old_limits_allowed_are_kept():
    storage = {}
    for number in range(1, 61):
        board = solitaire.deal("klondike", number).board
        entry = {"variant": "klondike/1", "board": re.sub(r"<..>", "??", board), "answers": []}
        storage[f"2/entries/klondike/1/{number}"] = json.dumps(
            {"version": 2, **entry, "moves": "s", "played": 1, "played_at": number}
        )
    client = Client(storage=storage)
    client.send("new")
    assert (len(client.history()), client.notices) == (60, [])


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
    assert (figures(client), client.view["deal"], client.view["moveCount"]) == ((0, 0, 0, 0), 4, 2)
    assert [game["deal"] for game in client.history() if game["variant"] == "ember/4"] == [4]
    assert client.view["settings"]["felt"] == "blue"


def test_format_1_keeps_its_bests_its_recent_results_and_how_a_game_was_won():
    won = old_game("c", 3, winning_moves("ember", 3), counted=True, assisted=True)
    storage = {"game/ember": won, "record/ember/4": old_record("AxC", best_score=70)}
    client = Client("#game=ember", storage)
    record = client.record("ember/4")
    assert (record["fewestMoves"], record["bestScore"], record["bestMs"]) == (90, 70, 9000)
    assert [each["result"] for each in record["recent"]] == ["won", "lost", "won"]
    assert [row["standing"] for row in client.history()] == ["assisted"]


def test_the_game_that_was_last_played_opens_after_a_migration():
    settings = json.dumps({"version": 2, "game": "spider"})
    assert Client(storage={"2/settings": settings}).view["game"] == "spider"


def test_an_old_value_never_replaces_one_that_has_been_migrated_and_played_on():
    client = Client("#game=spider", sample(2))
    client.play("s")
    client.send("set", name="felt", value="blue")
    cut_short = client.storage | sample(2)
    del cut_short["3/migrated"]
    again = Client("#game=spider", cut_short)
    assert (again.view["moveCount"], again.view["settings"]["felt"]) == (2, "blue")

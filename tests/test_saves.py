"""What is stored stays readable, and what is not readable does no harm."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import SolitaireError
from solitaire._games import variant_at
from solitaire._saves.coaching import LESSON, PUZZLES
from solitaire._saves.document import VERSION, parse
from solitaire._saves.game import GAMES_FOLDER, game_slot
from solitaire._saves.summary import SUMMARY as SUMMARY_SLOT
from solitaire._saves.totals import totals_slot
from tests.bridge_client import Client

SAMPLES = Path(__file__).parent / "saves"
REMADE = {"key", "link", "accuracy"}  # Accuracy is worked out again, on today's scale.


def sample(version=VERSION):
    return json.loads((SAMPLES / f"storage-{version}.json").read_text())


def summary(client):
    games = {}
    for game in ("klondike", "ember", "spider", "freecell"):
        client.send("switch", game=game)
        games[game] = [
            (client.view | client.mode)[key]
            for key in ("deal", "variant", "moveCount", "canRedo", "ms", "best")
        ]
    client.send("switch", game="ember")
    figures = client.counts("ember/4")
    client.send("back")
    return games, client.view["settings"]["felt"], figures, client.view["deal"]


SUMMARY = (
    {
        "klondike": [24, "klondike/3", 2, True, 7000, None],
        "ember": [4, "ember/4", 1, False, 0, 61_000],
        "spider": [5, "spider/2", 1, False, 0, None],
        "freecell": [None, "freecell", 1, False, 0, None],
    },
    "wine",
    (2, 1, 0),
    9,
)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_released_format_opens_whole(version):
    stored = Client(storage=sample(version))
    restored = Client()
    restored.send("restore", text=(SAMPLES / f"backup-{version}.json").read_text())
    assert summary(stored) == summary(restored) == SUMMARY
    assert stored.notices == restored.notices == []


@pytest.mark.parametrize("road", ["storage", "backup"])
@pytest.mark.parametrize(
    ("release", "daily", "setting"),
    [("0c2ab4a", "ember", "largePrint"), ("667a0a2", "freecell", "oneTap")],
)
def test_all_that_a_release_stored_shows_as_it_did_there(release, daily, setting, road):
    client = Client(storage=sample(f"2-{release}") if road == "storage" else {}, has_weights=False)
    if road == "backup":
        client.send("restore", text=(SAMPLES / f"backup-2-{release}.json").read_text())
    shown = json.loads((SAMPLES / f"shown-2-{release}.json").read_text())
    for name in ("history", "statistics"):
        rows = client.send(name)[name]
        if (name, release) == ("history", "0c2ab4a"):  # It did not list a game with unknown cards.
            rows = [row for row in rows if row["canReview"] or row["deal"]]
        for row, released in zip(rows, shown[name], strict=True):
            assert {
                field: row[field] for field in released.keys() - REMADE
            }.items() <= released.items()
    assert client.send("calendar", game=daily)["calendar"].items() >= shown["calendar"].items()
    for game, table in shown["tables"].items():
        client.send("switch", game=game)
        assert (
            table.items() <= (client.view | client.mode | client.send("share")["shareable"]).items()
        )
    assert (client.view["settings"][setting], client.notices) == (True, [])


def test_its_lesson_and_its_entered_game_carry_on():
    client = Client("#game=ember&lesson=two-routes", sample("2-0c2ab4a"))
    assert client.line.words == ["3a", "3b"]
    client.open(client.send("entry-unfinished")["link"])
    assert (client.mode["answers"], client.line.words) == (["4H", "AC", "4D"], ["s"])


def test_a_value_that_is_read_and_written_again_keeps_every_field():
    storage = Client(storage=sample("2-667a0a2")).storage
    slots = [game_slot(key) for key in storage if key.startswith(GAMES_FOLDER)]
    slots += [PUZZLES, LESSON, SUMMARY_SLOT]
    slots += [totals_slot(variant_at("klondike/1/passes=1/scoring=vegas"))]
    for slot in slots:
        written = slot.written(slot.read(storage[slot.key]))
        assert written == storage[slot.key]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=300)
@given(
    st.integers(1, VERSION).flatmap(
        lambda v: st.tuples(st.just(v), st.sampled_from(sorted(sample(v))))
    ),
    st.data(),
)
def test_a_damaged_value_is_read_or_set_aside_and_the_rest_is_kept(place, data):
    version, key = place
    storage = sample(version)
    fields = json.loads(storage[key])
    one_field = st.tuples(st.sampled_from(sorted(fields)), json_values)
    storage[key] = text = data.draw(
        one_field.map(lambda change: json.dumps(fields | dict([change])))
        | st.integers(1, len(storage[key]) - 1).map(lambda end: sample(version)[key][:end])
        | json_values.map(json.dumps)
    )
    client = Client(storage=storage, has_weights=False)
    assert client.view["state"] == "playing"
    assert not client.notices or text in storage.values() or "default" in client.notices[0]
    assert len([name for name in storage if name.startswith("aside/")]) <= 1
    for op in ("backup", "history", "statistics", "calendar"):
        client.send(op, game="ember")
    summary(client)


@pytest.mark.parametrize("key", ["settings", "2/settings", "3/settings"])
def test_one_bad_or_unknown_setting_costs_only_itself(key):
    stored = {"version": 1, "felt": "wine", "theme": "neon", "later": "kept", "odd": [1.5]}
    client = Client(storage={key: json.dumps(stored)})
    settings = client.view["settings"]
    assert (settings["felt"], settings["theme"], settings["later"]) == ("wine", "system", "kept")
    assert len(client.notices) == 1 and "'theme'" in client.notices[0]
    assert Client(storage=client.storage).notices == []


@pytest.mark.parametrize(
    "key", ["game/klondike", "2/games/klondike/1/1", "3/games/klondike/1/1", "3/totals/klondike/1"]
)
def test_a_newer_save_is_never_written_over(key):
    newer = json.dumps({"version": VERSION + 1})
    client = Client("#game=klondike&deal=1", {key: newer})
    client.play("s")
    client.send("new")
    client.send("reset", variant="klondike/1")
    assert client.storage[key] == newer
    assert len(client.notices) == 1 and "newer version" in client.notices[0]


def test_a_game_of_a_variant_that_a_later_release_adds_is_left_alone():
    later = {"3/games/klondike/1/novelty=1/5": '{"version":3}'}
    client = Client(storage=dict(later))
    client.send("reset", variant="klondike/1")
    assert later.items() <= client.storage.items() and client.notices == client.history() == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-5], "not a backup"),
        (lambda text: "[" * 100_000, "not a backup"),
        (lambda text: '"\\' * 1_000_000 + "[" * 99, "not a backup"),
        (lambda text: '{"version":1}', "not a backup"),
        (lambda text: text + " " * 6 * 2**20, "6 MB"),
        (lambda text: text.replace('"version":3', '"version":99', 1), "newer version"),
        (lambda text: text.replace('"moves":"1a"', '"moves":"1h"'), "Move 1"),
        (lambda text: text.replace("3/games/ember/4/9", "3/games/poker/9"), "does not know"),
    ],
)
def test_a_bad_backup_changes_nothing(damage, cause):
    client = Client()
    before = dict(client.storage)
    reply = client.send("restore", text=damage(Client(storage=sample()).send("backup")["backup"]))
    assert cause in reply["said"]
    assert client.storage == before


def test_nesting_is_limited_by_depth_and_not_by_a_count_of_brackets():
    wide = json.dumps({"version": 2, "parts": [{"in": [[]]}] * 5000, "text": "[{" * 5000})
    assert len(parse(wide)["parts"]) == 5000
    with pytest.raises(SolitaireError, match="wrong shape"):
        parse('{"version":2,"deep":' + "[" * 50 + "]" * 50 + "}")


def test_a_restore_replaces_only_the_variants_that_the_backup_has_play_of():
    other = Client("#game=klondike&deal=5")
    other.open("#game=ember&deal=1").play("1a")
    backup = other.send("backup")["backup"]
    client = Client("#game=klondike&deal=1")
    client.play("s")
    for deal in (2, 3):
        client.open(f"#game=ember&deal={deal}").play("1a")
    assert client.send("check-backup", text=backup)["replaces"] == ["ember/4"]
    client.send("restore", text=backup)
    kept = [(game["variant"], game["deal"], game["standing"]) for game in client.history()]
    assert sorted(kept) == [("ember/4", 1, "playing"), ("klondike/1", 1, "playing")]


def test_a_move_meant_for_a_table_that_another_tab_changed_is_dropped():
    first = Client("#game=klondike&deal=1")
    second = Client(storage=first.storage)
    first.play("s s")
    assert "another tab" in second.play("s")["said"]
    assert second.view["moveCount"] == json.loads(first.storage[first.game.key])["played"] == 2


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("ms", -1),
        ("ms", 2**53),
        ("ms", True),
        ("ms", 1.5),
        ("daily", "2027-02-30"),
        ("moves", None),
    ],
)
def test_a_field_outside_its_type_is_named(field, value):
    key = "3/games/ember/4/9"
    with pytest.raises(SolitaireError, match=f"value for {field} is not valid"):
        game_slot(key).read(json.dumps(json.loads(sample()[key]) | {field: value}))


def test_a_backup_that_an_editor_has_saved_restores_with_its_days_won():
    storage = {"3/dailies/ember": json.dumps({"version": 3, "months": {"2027-01": ".w"}})}
    source = Client("#game=ember", sample(3) | storage)
    days = source.send("calendar", game="ember")["calendar"]["days"]
    client = Client()
    client.send("restore", text="\ufeff" + source.send("backup")["backup"].replace("\n", "\r\n"))
    assert client.send("calendar", game="ember")["calendar"]["days"] == days != {}


def test_taking_a_restart_back_keeps_the_newer_attempt_too():
    client = Client("#game=ember&deal=3")
    client.play("1a")
    client.send("restart")
    client.play("2a")
    for words in (["1a"], ["2a"]):
        client.send("unrestart")
        assert client.line.words == words

"""What is stored stays readable, and what is not readable does no harm."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire._games import variant_with
from solitaire._saves.document import VERSION
from solitaire._saves.play import MAX_MOVES
from solitaire._saves.record import Record
from solitaire._saves.shelf import record_key
from tests.bridge_client import Client
from tests.browser.player import saved_game
from tests.helpers import VARIANTS

SAMPLES = Path(__file__).parent / "saves"


def sample(version=VERSION):
    return json.loads((SAMPLES / f"storage-{version}.json").read_text())


def summary(client):
    games = {}
    for game in ("klondike", "ember", "spider", "freecell"):
        client.send("switch", game=game)
        games[game] = [
            client.view[key] for key in ("deal", "variant", "moveCount", "canRedo", "ms", "best")
        ]
    return games, client.view["settings"]["felt"]


SUMMARY = (
    {
        "klondike": [24, "klondike/3", 2, True, 7000, None],
        "ember": [4, "ember/4", 1, False, 0, 61_000],
        "spider": [5, "spider/2", 1, False, 0, None],
        "freecell": [None, "freecell", 1, False, 0, None],
    },
    "wine",
)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_released_format_opens_whole(version):
    stored = Client(storage=sample(version))
    restored = Client()
    restored.send("restore", text=(SAMPLES / f"backup-{version}.json").read_text())
    assert summary(stored) == summary(restored) == SUMMARY
    assert stored.notices == restored.notices == []


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=400)
@given(st.sampled_from(sorted(sample())), st.data())
def test_a_damaged_value_is_read_or_set_aside_and_the_rest_is_kept(key, data):
    storage = sample()
    fields = json.loads(storage[key])
    one_field = st.tuples(st.sampled_from(sorted(fields)), json_values)
    storage[key] = text = data.draw(
        one_field.map(lambda change: json.dumps(fields | dict([change])))
        | st.integers(0, len(storage[key]) - 1).map(lambda end: sample()[key][:end])
        | json_values.map(json.dumps)
    )
    client = Client(storage=storage)
    assert client.view["state"] == "playing"
    assert not client.notices or text in storage.values()
    assert all(
        storage[other] == sample()[other] for other in sample() if other not in (key, "settings")
    )
    client.send("backup")
    summary(client)


def test_a_newer_save_is_never_written_over():
    newer = json.dumps({"version": VERSION + 1})
    client = Client(storage={"game/klondike": newer})
    client.play("s")
    client.send("new")
    assert client.storage["game/klondike"] == newer
    assert len(client.notices) == 1 and "newer version" in client.notices[0]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-5], "not a backup"),
        (lambda text: "[" * 100_000, "not a backup"),
        (lambda text: '{"version":1}', "not a backup"),
        (lambda text: text + " " * 2**21, "2 MB"),
        (lambda text: text.replace('"version":1', '"version":99', 1), "newer version"),
        (lambda text: text.replace('"moves":"1a"', '"moves":"1h"'), "Move 1"),
    ],
)
def test_a_bad_backup_changes_nothing(damage, cause):
    client = Client()
    before = dict(client.storage)
    reply = client.send("restore", text=damage(Client(storage=sample()).send("backup")["backup"]))
    assert cause in reply["said"]
    assert client.storage == before


def test_a_backup_with_every_record_full_is_restored():
    record = Record()
    for number in range(100):
        record.add_win(str(number), 1000, False, None)
    client, other = (
        Client(storage=sample() | {record_key(r): record.dump() for r in VARIANTS}),
        Client(),
    )
    other.send("restore", text=client.send("backup")["backup"])
    assert other.record()["won"] == 100


def test_the_longest_game_loads_and_takes_no_more_moves():
    client = Client(
        storage={"game/klondike": saved_game(variant_with("klondike"), 1, ["s"] * MAX_MOVES)}
    )
    assert "25,000 moves at most" in client.play("s")["said"]
    assert client.view["moveCount"] == MAX_MOVES


def test_a_move_meant_for_a_table_that_another_tab_changed_is_dropped():
    first = Client("#game=klondike&deal=1")
    second = Client(storage=first.storage)
    first.play("s s")
    assert "another tab" in second.play("s")["said"]
    assert second.view["moveCount"] == json.loads(first.storage["game/klondike"])["played"] == 2

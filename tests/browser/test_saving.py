"""Nothing is lost: not to a closed tab, a dead worker, bad storage or a second tab."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire._games import variant_with
from tests.browser.player import link, saved_game
from tests.test_saves import SAMPLES, sample

DEAL = link("klondike", deal=1)


def test_a_tab_closed_before_python_answers_keeps_the_move(new_player):
    first = new_player().open(DEAL)
    first.page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")
    first.card("AS").dblclick()
    first.page.close()
    second = new_player(beside=first).open()
    second.expect_moves(1)
    assert second.table()["S"] == ["AS"]


def test_the_game_goes_on_when_the_worker_dies(player):
    player.open(DEAL).pile("s").click()
    player.expect_moves(1)
    player.page.workers[0].evaluate("self.onmessage = () => close()")
    player.card("AS").dblclick()
    player.expect_moves(2)
    player.press("Undo", "Undo")
    player.expect_moves(0)


def test_a_python_exception_reaches_the_console_and_costs_only_its_command(player):
    player.open(DEAL).pile("s").click()
    player.expect_moves(1)
    worker = player.page.workers[0]
    worker.evaluate(
        """() => { const answer = onmessage; onmessage = ({ data }) =>
            answer({ data: data.replace('"source":"s"', '"sauce":"s"') }); }"""
    )
    player.pile("s").click()
    expect(player.status).to_contain_text("Something went wrong")
    player.card("AS").dblclick()
    player.expect_moves(2)
    traceback = player.errors.pop()
    assert 'play/commands.py", line' in traceback and "KeyError: 'source'" in traceback
    assert player.page.workers == [worker]


def test_the_clock_and_the_moves_that_the_first_release_left_unanswered_are_kept(player):
    note = (SAMPLES / "page-1.txt").read_text().strip()
    player.start_with(sample(1) | {"page/table": note}).expect_moves(4)
    expect(player.stat("time")).to_have_text(re.compile(r"^5:\d\d$"))


def test_damaged_values_are_named_and_set_aside(player):
    damage = {
        "3/games/klondike/3/24": sample()["3/games/klondike/3/24"][:40],
        "3/settings": "[1]",
        "3/totals/klondike/1": "\u0001?",
        "page/3/table": "{",
    }
    player.start_with(sample() | damage)
    for text in (
        "Klondike game",
        "settings",
        "Klondike statistics",
        "picture of the table",
    ):
        expect(player.status).to_contain_text(f"Could not read the saved {text}")
    assert set(damage.values()) <= set(player.stored().values())
    expect(player.follow("#game=spider").root).to_have_attribute("data-deal", "5")


def test_values_that_would_upset_a_json_reader_are_set_aside_too(player):
    damage = {"3/settings": '{"version":1e999}', "game/klondike": "[" * 200_000}
    player.start_with(damage)
    assert set(damage.values()) <= set(player.stored().values())


def test_a_newer_save_is_left_untouched(player):
    player.start_with({"game/klondike": '{"version":999}'}).pile("s").click()
    player.expect_moves(1)
    expect(player.status).to_contain_text("newer version")
    assert player.stored()["game/klondike"] == '{"version":999}'


@pytest.mark.parametrize(
    "script",
    [
        'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
        'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })',
    ],
    ids=["full", "blocked"],
)
def test_without_storage_play_goes_on_and_the_player_is_told_once(script, new_player):
    player = new_player(script=script).open(DEAL)
    player.page.get_by_text("not being saved").click()
    for count in (1, 2):
        player.pile("s").click()
        player.expect_moves(count)
    expect(player.status).not_to_contain_text("not being saved")
    player.follow("#game=ember").follow("#game=klondike").expect_moves(2)


@pytest.mark.parametrize("hears", [True, False])
def test_two_tabs_do_not_overwrite_each_other(hears, new_player):
    deaf = 'addEventListener("storage", (event) => event.stopImmediatePropagation())'
    first = new_player(script=None if hears else deaf).open(DEAL)
    second = new_player(beside=first).open()
    first.card("AS").dblclick()
    first.expect_moves(1)
    if not hears:
        second.pile("s").click()
    expect(second.status).to_contain_text("another tab")
    assert second.table() == first.table()
    second.press("New game")
    second.expect_moves(0)
    assert json.loads(second.stored()["3/games/klondike/1/1"])["moves"] == "7h"


def test_back_up_and_restore_on_another_device(new_player, tmp_path):
    old, new = new_player().start_with(sample()), new_player().open()
    old.press("Settings")
    with old.page.expect_download() as download:
        old.press("Back up")
    new.press("Settings")
    before, picker = new.stored(), new.page.locator("input[type=file]")
    for content, cause in (
        (b"holiday photo", "not a backup"),
        (b" " * 7_000_000, "larger than 6 MB"),
    ):
        picker.set_input_files(
            {"name": "a.json", "mimeType": "application/json", "buffer": content}
        )
        expect(new.page.get_by_role("alert")).to_contain_text(cause)
    assert new.stored() == before
    picker.set_input_files(download.value.path())
    new.page.get_by_role("dialog", name="Restore").get_by_role("button", name="Restore").click()
    expect(new.root).to_have_attribute("data-deal", "24")
    assert new.table() == old.table()
    expect(new.follow("#game=ember").stat("best")).to_have_text("1:01")


def test_a_game_of_ten_thousand_moves_loads(player):
    player.start_with(saved_game(variant_with("klondike"), 1, ["s"] * 10_000))
    player.press("Undo")
    player.expect_moves(9999)

"""Tabs that come and go, and browsers with settings of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import link

# Python hears nothing, as if it were still starting.
HOLD_PYTHON = "Worker.prototype.postMessage = () => {};"


def come_back_after_another_tab_has_played(first, second):
    first.open("#game=klondike")
    first.page.goto(first.address + "licences.txt")
    second.open(link("klondike", deal=5)).pile("s").click()
    second.expect_moves(1)
    first.page.evaluate("() => void setTimeout(() => history.back())")
    for player in (first, second):
        player.expect_deal(5, 1)
    assert first.records("played") == ["0"]


def test_back_from_another_site_shows_the_game_that_another_tab_has_played(new_player):
    first = new_player()
    come_back_after_another_tab_has_played(first, new_player(beside=first))


def test_a_move_made_while_python_starts_outlives_its_tab(new_player):
    first = new_player().open("#game=klondike")
    second = new_player(beside=first)
    second.page.add_init_script(HOLD_PYTHON)
    second.open("#game=klondike", "loading").pile("s").click()
    second.page.close(run_before_unload=True)
    first.expect_moves(1)
    first.reload().expect_moves(1)


def test_a_language_tag_that_intl_refuses_does_no_harm(new_player):
    tags = 'Object.defineProperty(navigator, "languages", { value: ["x@", "de_DE@posix"] })'
    expect(new_player(script=tags).open().root).to_have_attribute("lang", "de")


def test_any_failure_at_the_start_shows_the_failure_screen(new_player):
    player = new_player(script="matchMedia = () => { throw new Error('broken'); }")
    player.open(state="failed")
    expect(player.page.get_by_role("alert")).to_contain_text("broken")
    expect(player.button("Retry")).to_be_visible()
    player.errors.clear()


def test_the_calendar_starts_on_the_day_that_weeks_start_there(new_player):
    for locale, day in (("en-US", "Sun"), ("en-GB", "Mon")):
        player = new_player(locale=locale).open()
        player.press("Games", "Calendar")
        expect(player.page.locator(".calendar th").first).to_have_text(day)


@pytest.mark.parametrize("agrees", [False, True])
def test_restarting_from_the_history_asks_first(player, agrees):
    player.open(link("klondike", deal=5)).pile("s").click()
    player.expect_moves(1)
    player.press("Games", "History", "Restart")
    question = player.page.get_by_role("dialog", name="Restart")
    question.get_by_role("button", name="Restart" if agrees else "Cancel").click()
    player.expect_moves(0 if agrees else 1)


def test_a_restore_brings_back_the_language(new_player, tmp_path):
    german, player = new_player(locale="de-DE").open(), new_player().open()
    german.use("settings", "Einstellungen")
    with german.page.expect_download() as download:
        german.press("Sichern")
    download.value.save_as(tmp_path / "backup.json")
    player.press("Settings")
    player.page.locator("input[type=file]").set_input_files(tmp_path / "backup.json")
    player.page.get_by_role("dialog", name="Restore").get_by_role("button", name="Restore").click()
    expect(player.root).to_have_attribute("lang", "de")

"""Pyramid and TriPeaks in the page: by finger, mouse, keyboard and name."""

import pytest
from playwright.sync_api import expect

from solitaire._core.english import english
from solitaire._core.messages import card_name
from solitaire._core.sheet import CARD_NAMED
from tests.browser.player import link
from tests.browser.test_access import ACTIVATE, FOCUS
from tests.browser.test_hand import Fingers, hold_enter, settled_moves
from tests.helpers import peak_board, winning_moves

WON_DEALS = [("pyramid", 2), ("tripeaks", 1)]


def table_link(game, *rows, **lines):
    return link(game, board=peak_board(game, *rows, **lines))


@pytest.fixture
def phone(new_player):
    return new_player(has_touch=True, is_mobile=True, viewport={"width": 320, "height": 568})


@pytest.mark.parametrize(("game", "deal"), WON_DEALS)
def test_a_whole_game_by_finger_on_the_smallest_phone(game, deal, phone):
    fingers = Fingers(phone.open(link(game, deal=deal)))
    draw = ".turns" if game == "pyramid" else '[data-pile="s"]'
    for count, move in enumerate(winning_moves(game, deal).split()):
        targets = [draw] if move == "s" else [f'[data-card="{name}"]' for name in move.split("+")]
        for centre in phone.wait_for_moves(count, *targets):
            fingers.tap(tuple(centre), slip=(3, 4))
    phone.wait("won")


@pytest.mark.parametrize(("game", "deal"), WON_DEALS)
def test_a_whole_game_by_names(game, deal, player):
    page = player.open(link(game, deal=deal)).page
    for count, move in enumerate(winning_moves(game, deal).split(), 1):
        if move == "s":
            page.keyboard.press("d")
        else:
            names = [english(card_name(CARD_NAMED[name])) for name in move.split("+")]
            page.evaluate(ACTIVATE, [f"{name}," for name in names])
        player.wait_for_moves(count)
    expect(player.wait("won").status).to_contain_text("You won!")


def test_pyramid_by_keyboard_and_by_dragging(player):
    rows = ("KS", "4C 9C", "6D 2C 7H")
    keyboard = player.open(table_link("pyramid", *rows, Talon="JH 3D TD")).page.keyboard
    keyboard.press("ArrowDown")
    assert player.page.evaluate(FOCUS) == ["p4", "6D"]
    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        keyboard.press(key)
    player.expect_moves(1)
    assert player.page.evaluate(FOCUS) == ["p5", "2C"]
    player.card("JH").drag_to(player.card("2C"))
    player.expect_moves(2)
    player.card("9C").click()
    player.card("3D").click()
    player.card("4C").click()
    player.expect_moves(2)
    player.reload()
    assert [player.table()[name] for name in ("p2", "p5", "s")] == [["4C"], [], [None, "3D"]]


def test_pyramids_draw_shows_the_turns_left(player):
    player.open(table_link("pyramid", "2S", Talon="KH JH"))
    for turns in ("2", "1", "0"):
        expect(player.page.locator(".turns")).to_have_attribute("data-turns", turns)
        player.press("Draw", "Draw", "Draw")
    player.expect_moves(8)


def test_fast_taps_on_a_run_all_count_and_the_streak_grows(phone):
    phone.open(table_link("tripeaks", "9S 9H 9D", "3H 4H 5H 6H 7H 8H", Waste="2C", Talon="KD KS"))
    fingers = Fingers(phone)
    for spot in [phone.centre(phone.card(f"{rank}H")) for rank in "34567"]:
        fingers.tap(spot, after=60)
    phone.expect_moves(5)
    expect(phone.stat("streak")).to_have_text("5")
    fingers.tap(fingers.tap(phone.pile("s")), after=120)
    expect(phone.stat("streak")).to_have_text("0")
    assert settled_moves(phone) == 6
    fingers.tap(phone.pile("s"))
    phone.expect_moves(7)
    expect(phone.pile("s").locator(".slot svg")).to_be_hidden()


def test_a_double_tap_is_announced_and_a_held_key_draws_once(phone):
    fingers = Fingers(phone.open(table_link("pyramid", "2S", "KH 3C", Talon="4H JH TH 9H")))
    fingers.tap(fingers.tap(phone.card("KH")), after=120)
    expect(phone.status).to_contain_text("King of hearts")
    hold_enter(phone, "Draw")
    phone.expect_moves(2)
    phone.page.keyboard.press("?")
    expect(phone.page.locator(".keys")).not_to_contain_text("column")


def test_the_last_card_turned_up_is_seen_before_the_dead_end_is_told(player):
    page = player.open(table_link("tripeaks", "9S", "3H 4H", Waste="2C")).page
    player.card("3H").click()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    player.card("4H").click()
    expect(player.card("9S")).to_be_visible()
    told = page.locator("#panels").get_by_text("No card fits")
    expect(told).to_be_hidden()
    page.clock.resume()
    expect(told).to_be_visible()

"""Drags by mouse and by finger."""

from random import Random

import pytest
from playwright.sync_api import expect

from solitaire._games import GAMES
from tests.browser.player import link
from tests.browser.test_hand import Fingers
from tests.helpers import board

LONG_RUN = link(
    "ember", board=board("ember", ["2C 9H 8S 7H 6S 5H 4S 3H", "KD", "TS", "TC"], rest=4)
)


CENTRES = """(all) => all.map((card) => card.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def touch(session, kind, *points):
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def test_a_run_lands_on_the_legal_pile_that_its_first_card_overlaps_most(player):
    mouse = player.open(LONG_RUN).page.mouse
    start = player.centre(player.card("9H"))
    xs = {pile: player.centre(player.pile(pile))[0] for pile in "234"}
    for x, landing in ((0.7 * xs["2"] + 0.3 * xs["3"], "3"), (0.4 * xs["3"] + 0.6 * xs["4"], "4")):
        mouse.move(*start)
        mouse.down()
        mouse.move(x, start[1] + 10, steps=4)
        mouse.up()
        player.expect_moves(1)
        assert len(player.table()[landing]) == 8
        player.press("Undo")
        player.expect_moves(0)
    assert player.page.evaluate("String(getSelection())") == ""


def test_a_finger_drags_and_neither_a_second_nor_a_cancel_strands_a_card(new_player):
    player = new_player(has_touch=True, is_mobile=True, reduced_motion="no-preference").open(
        LONG_RUN
    )
    player.settle()
    session = player.page.context.new_cdp_session(player.page)
    start, goal, other = (player.centre(player.card(name)) for name in ("9H", "TS", "KD"))
    home = player.card("9H").bounding_box()

    touch(session, "Start", start)
    touch(session, "Move", goal)
    expect(player.page.locator(".dragged")).to_have_count(7)
    touch(session, "Cancel")
    expect(player.page.locator(".dragged")).to_have_count(0)
    player.settle()
    assert player.card("9H").bounding_box() == home

    touch(session, "Start", start)
    touch(session, "Move", goal)
    touch(session, "Start", goal, other)
    touch(session, "Move", goal, (300, 600))
    touch(session, "End")
    expect(player.card("9H", "3")).to_be_visible()
    player.expect_moves(1)
    assert player.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_quick_taps_during_animations_all_count(new_player):
    player = new_player(has_touch=True, reduced_motion="no-preference").open(
        link("klondike", deal=1)
    )
    stock = player.centre(player.pile("s"))
    fingers = Fingers(player)
    for _ in range(12):
        fingers.tap(stock, after=90)
    player.expect_moves(12)
    player.settle()
    assert [len(player.table()[pile]) for pile in "sw"] == [12, 12]
    expect(player.page.locator(".flying, .dragged")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_after_hurried_and_careless_play_the_screen_shows_the_saved_game(game, new_player):
    player = new_player(reduced_motion="no-preference").open(link(game, deal=2))
    random, page = Random(game), player.page
    places = [player.centre(player.pile(name)) for name in player.table()]
    for _ in range(70):
        cards = page.locator("[data-card][tabindex='0']")
        start = random.choice(cards.evaluate_all(CENTRES))
        action = random.choice(
            ["second tap", "second tap", "drag", "tap", "d", "z", "Shift+Z", "h"]
        )
        if action == "second tap":
            page.mouse.dblclick(*start)
        elif action == "tap":
            page.mouse.click(*random.choice([start, *places]))
        elif action == "drag":
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(*random.choice(places), steps=2)
            page.keyboard.press(random.choice(["z", "x", "x", "x"]))
            page.mouse.up()
        else:
            page.keyboard.press(action)
    player.press("Games", "Statistics")  # answered only after every move before it
    page.get_by_role("dialog", name="Statistics").get_by_role("button", name="Close").click()
    player.settle()
    expect(page.locator(".flying, .dragged")).to_have_count(0)
    boxes = "(all) => all.map((card) => JSON.stringify(card.getBoundingClientRect()))"
    shown = player.table(), page.locator(".card").evaluate_all(boxes)
    assert shown == (player.reload().table(), page.locator(".card").evaluate_all(boxes))

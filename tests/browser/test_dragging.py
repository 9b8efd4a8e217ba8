"""Drags by mouse and by finger."""

from playwright.sync_api import expect

from tests.browser.player import link
from tests.helpers import board

LONG_RUN = link(
    "ember", board=board("ember", ["2C 9H 8S 7H 6S 5H 4S 3H", "KD", "TS", "TC"], rest=4)
)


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
    for _ in range(12):
        player.page.touchscreen.tap(*stock)
    player.expect_moves(12)
    player.settle()
    assert [len(player.table()[pile]) for pile in "sw"] == [12, 12]
    expect(player.page.locator(".flying, .dragged")).to_have_count(0)

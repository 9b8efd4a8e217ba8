"""Slips, bounces, double taps and a resting thumb. Events carry their own times, so none waits."""

import re
from time import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import link
from tests.helpers import board, nearly_won

KLONDIKE = link(
    "klondike",
    board=board("klondike", ["9H", "TS", "AD", "<AC> 4C", "5D"], rest=2, Talon="2S 3S 4S 5S 6S 7S"),
)


class Fingers:
    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)
        self.now = time()
        self.resting = []

    def send(self, kind, points, after):
        self.now += after / 1000
        fingers = [{"x": x, "y": y, "id": name} for name, (x, y) in points]
        self.session.send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": self.now},
        )

    def rest(self, point):
        self.resting = [(9, point)]
        self.send("Start", self.resting, 500)

    def tap(self, where, after=600, slip=(0, 0)):
        x, y = where if isinstance(where, tuple) else self.player.centre(where)
        self.send("Start", [*self.resting, (1, (x, y))], after)
        end = (1, (x + slip[0], y + slip[1]))
        if any(slip):
            self.send("Move", [*self.resting, end], 20)
        self.send("End", [end] if self.resting else [], 40)
        return x, y


@pytest.fixture
def phone(new_player):
    return new_player(has_touch=True, is_mobile=True)


def settled_moves(player):
    """Once Python has answered all that has been sent."""
    player.press("Hint")
    expect(player.status).to_contain_text(re.compile("Hint|Nothing|won"))
    return int(player.stat("moves").inner_text())


def test_taps_that_slip_still_pick_place_and_send_and_a_swipe_does_not_draw(phone):
    fingers = Fingers(phone.open(KLONDIKE))
    fingers.tap(phone.card("9H"))
    fingers.tap(phone.card("TS"), slip=(13, 9))
    expect(phone.card("9H", "2")).to_be_visible()
    phone.expect_moves(1)
    spot = fingers.tap(phone.card("AD"), slip=(-13, 9))
    fingers.tap(spot, after=120, slip=(13, 9))
    expect(phone.card("AD", "D")).to_be_visible()
    fingers.tap(phone.pile("s"), slip=(70, 90))
    assert settled_moves(phone) == 2


def test_a_bounce_counts_once_and_quick_deliberate_taps_all_count(phone):
    fingers = Fingers(phone.open(KLONDIKE))
    for after in (600, 40, 110, 110, 110):
        fingers.tap(phone.pile("s"), after)
    assert settled_moves(phone) == 4
    for after in (600, 40, 110):
        fingers.tap(phone.button("Undo"), after)
    assert settled_moves(phone) == 2


def test_a_resting_thumb_stops_no_other_tap(phone):
    fingers = Fingers(phone.open(KLONDIKE))
    fingers.rest((20, 480))
    fingers.tap(phone.pile("s"))
    phone.expect_moves(1)
    fingers.tap(phone.button("Hint"))
    expect(phone.status).to_contain_text("Hint: Move the Ace of")
    fingers.tap(phone.card("9H"))
    fingers.send("End", [], 300)
    expect(phone.card("9H")).to_have_attribute("data-mark", "picked")
    assert settled_moves(phone) == 1
    x, y = phone.centre(phone.card("5D"))
    fingers.rest((x, y))
    fingers.resting = [(9, (x, y + 30))]
    fingers.send("Move", fingers.resting, 300)
    fingers.tap(phone.pile("s"))
    phone.expect_moves(2)


def test_a_double_tap_does_one_thing(phone):
    fingers = Fingers(phone.open(KLONDIKE))
    fingers.tap(phone.card("9H"))
    fingers.tap(fingers.tap(phone.card("AD")), after=120)
    expect(phone.card("AD", "D")).to_be_visible()
    phone.set("One tap to move")
    fingers.tap(fingers.tap(phone.card("4C")), after=120)
    assert settled_moves(phone) == 2
    phone.follow(link("spider", deal=1)).pile("s").dblclick()
    assert settled_moves(phone) == 1
    phone.page.evaluate(
        """() => { window.deals = 0; const post = Worker.prototype.postMessage;
            performance.now = () => 1e9; window.setTimeout = () => {};
            Worker.prototype.postMessage = function (text) {
              deals += text.includes('"op":"new"'); post.call(this, text); }; }"""
    )
    phone.button("New game").dblclick()
    assert (settled_moves(phone), phone.page.evaluate("deals")) == (0, 1)


def test_a_refusal_gives_its_reason_picks_the_other_card_and_stays(player):
    player.open(KLONDIKE).page.clock.install()
    player.card("9H").click()
    player.card("4C").click()
    expect(player.card("4C")).to_have_attribute("data-mark", "picked")
    player.page.clock.fast_forward(60_000)
    expect(player.page.locator(".message.refusal:not(.quiet)")).to_contain_text("cannot go on")
    player.card("5D").click()
    player.expect_moves(1)


def hold_enter(player, button):
    player.button(button).focus()
    for _ in range(6):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")


def test_a_held_key_presses_a_button_once(player):
    player.open(KLONDIKE).button("Hint").evaluate(
        "(hint) => { window.clicks = 0; hint.addEventListener('click', () => clicks++); }"
    )
    hold_enter(player, "Hint")
    assert player.page.evaluate("clicks") == 1


def test_a_finger_that_rests_on_the_felt_leaves_the_card_picked(phone):
    fingers, felt = Fingers(phone.open(KLONDIKE)), (2, 480)
    fingers.tap(phone.card("5D"))
    fingers.send("Start", [(1, felt)], 600)
    fingers.send("End", [], 1000)
    expect(phone.card("5D")).to_have_attribute("data-mark", "picked")


def test_a_double_click_does_not_close_the_dialog_that_it_opens(new_player):
    player = new_player(viewport={"width": 1366, "height": 650}).open()
    dialog, title = player.page.locator("dialog[open]"), player.page.locator("h1 button")
    point = player.centre(title)
    player.page.mouse.dblclick(*point)
    expect(dialog).to_have_count(1)
    player.page.mouse.click(*point)  # it is on the backdrop
    expect(dialog).to_have_count(0)


def test_with_one_tap_moves_two_quick_clicks_play_one_card(player):
    waste = link("klondike", board=board("klondike", [], rest=7, Waste="2S AS"))
    player.open(waste).set("One tap to move")
    x, y = player.centre(player.card("AS"))
    session, start = player.page.context.new_cdp_session(player.page), time() + 1
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        session.send("Input.dispatchMouseEvent", click | {"timestamp": start + step / 10})
    assert settled_moves(player) == 1


def test_only_a_press_that_begins_on_the_backdrop_closes_a_dialog(player):
    player.open().press("Help")
    dialog, mouse = player.page.locator("dialog[open]"), player.page.mouse
    mouse.move(*player.centre(dialog.get_by_role("heading").first))
    mouse.down()
    mouse.move(2, 2)
    mouse.up()
    expect(dialog).to_have_count(1)
    mouse.click(2, 2)
    expect(dialog).to_have_count(0)


def test_the_picker_takes_no_answer_as_it_opens(player):
    unknown = board("klondike", ["<??> QS", "KH"], Foundations="H-J S-J C-K D-K", Talon="??")
    player.open(link("klondike", board=unknown))
    player.page.evaluate("() => { window.now = 1e9; performance.now = () => now; }")
    player.pile("s").click()
    picker = player.page.locator(".awaiting .picker")
    expect(picker).to_have_attribute("inert", "")
    player.page.evaluate("now += 500")
    expect(picker).not_to_have_attribute("inert", "")


def test_old_habits_and_other_keyboards(player):
    player.open(link("freecell", deal=24)).card("AS").click(button="right")
    expect(player.card("AS", "S")).to_be_visible()
    player.card("9C").click(button="right")
    expect(player.page.locator(".peeked")).to_have_attribute("data-card", "9C")
    player.page.evaluate(
        """() => document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: "я", code: "KeyZ", bubbles: true }))"""
    )
    player.expect_moves(0)
    player.page.keyboard.press("Control+y")
    player.expect_moves(1)
    player.card("2H").dblclick()
    player.expect_moves(2)
    hold_enter(player, "Undo")
    assert settled_moves(player) == 0
    expect(player.button("Redo")).to_be_enabled()
    player.page.keyboard.press("F2")
    expect(player.root).not_to_have_attribute("data-deal", "24")


def test_a_win_takes_the_focus_and_a_click_only_ends_its_celebration(new_player):
    player = new_player(reduced_motion="no-preference").open(
        link("klondike", board=nearly_won("klondike"))
    )
    king = player.centre(player.pile("S"))
    player.button("Finish").dblclick()
    expect(player.wait("won").page.get_by_role("group", name="You won!")).to_be_visible()
    player.page.mouse.dblclick(*king)
    assert (
        player.page.evaluate(
            "document.getElementById('table').getAnimations({ subtree: true }).length"
        )
        == 0
    )
    assert settled_moves(player) == 4
    player.press("Undo", "Finish")
    expect(player.page.get_by_role("group", name="You won!")).to_be_focused()


def test_a_zoomed_table_can_be_panned_and_pinched_out(phone):
    session = phone.open().page.context.new_cdp_session(phone.page)
    for scale, action in ((2, "manipulation"), (1, "none")):
        session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
        expect(phone.page.locator("#table")).to_have_css("touch-action", action)


def test_a_tap_straight_after_a_flicked_card_counts(new_player):
    player = new_player(has_touch=True, is_mobile=True).open(link("freecell", deal=7))
    fingers = Fingers(player)
    (x, y), (far_x, far_y) = player.centre(player.card("AC")), player.centre(player.pile("C"))
    fingers.send("Start", [(1, (x, y))], 0)
    for step in range(1, 13):
        fingers.send("Move", [(1, (x + (far_x - x) * step / 12, y + (far_y - y) * step / 12))], 16)
    fingers.send("End", [], 8)
    player.expect_moves(1)
    fingers.tap(player.button("Undo"), after=300)
    player.expect_moves(0)

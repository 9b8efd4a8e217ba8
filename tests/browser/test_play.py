"""Whole games, and every control."""

import re

import pytest
from playwright.sync_api import expect

import solitaire
from solitaire._games import variant_with
from tests.browser.player import in_worker, link
from tests.helpers import board, nearly_won

DEALS = {"klondike": (3, 1), "ember": (2, 1), "spider": (1, 1), "freecell": (None, 1)}


@pytest.mark.parametrize("game", DEALS)
def test_a_whole_game_is_won_by_tapping_and_sends_nothing(game, player):
    option, number = DEALS[game]
    variant = variant_with(game, option)
    moves = solitaire.solve(solitaire.deal(game, number, option), positions=10**5).moves
    player.open(link(game, option, deal=number))
    expect(player.stat("best")).to_have_text("–")
    requests = []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.tap_moves(variant, variant.rules.deal(number), moves)
    player.wait("won")
    assert [
        url for url in requests if url.startswith("http") and not re.search("sw.js$|weights-", url)
    ] == []
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    time = player.stat("time").inner_text()
    player.reload("won").press("Undo")
    expect(player.wait().stat("best")).to_have_text(time)


def test_a_first_visit_opens_klondike_and_a_later_one_the_last_game(player):
    player.open()
    assert [len(player.table()[pile]) for pile in "1234567s"] == [1, 2, 3, 4, 5, 6, 7, 24]
    player.press("Games")
    player.page.get_by_role("button", name="Ember").click()
    introduction = player.page.get_by_text("Each ember is a charge")
    expect(introduction).to_be_visible()
    player.press("Got it")
    expect(introduction).to_be_hidden()
    expect(player.reload().stat("charges")).to_have_text("4")
    expect(introduction).to_be_hidden()


def test_a_newcomer_is_told_how_to_move_and_chooses_a_game_with_its_options(player):
    expect(player.open().page.get_by_text("Drag a card to move it")).to_be_visible()
    player.press("Games")
    player.press("Ember", "Games")
    row = player.page.locator("details.next-game")
    row.get_by_text("Next: Ember").click()
    for name in ("2 reserves", "Hard"):
        row.get_by_role("radio", name=name).check()
    expect(row.get_by_role("checkbox", name="Always-solvable deals")).to_be_checked()
    row.get_by_role("checkbox").uncheck()
    expect(row.get_by_role("radio", name="Any")).to_be_checked()
    player.press("Start a game")
    expect(player.stat("charges")).to_have_text("2")
    player.press(
        "Help me improve", "Show me a worked position", "Park both", "Next step", "Next step"
    )
    player.expect_moves(3)
    player.reload().press("Move the run", "Next step", "Next step", "Next lesson")
    player.press("The tempting try", "Back to my game")
    expect(player.page.locator("[data-card]")).to_have_count(52)
    expect(player.page.locator("header")).to_contain_text("#")


def test_face_down_cards_give_nothing_away(player):
    player.open(link("klondike", deal=1))
    markup = player.page.locator(".card:not([data-card])").evaluate_all(
        "(all) => all.map((c) => c.outerHTML)"
    )
    assert len(markup) == 45
    assert len({re.sub(r' (style|data-shape)="[^"]*"', "", text) for text in markup}) == 1


def test_reload_then_undo_to_the_deal_and_redo(player):
    dealt = player.open(link("klondike", 3, deal=24)).table()
    variant = variant_with("klondike", 3)
    player.tap_moves(variant, variant.rules.deal(24), "s wh" + " s" * 9)
    played = player.table()
    assert player.reload().table() == played
    for _ in range(11):
        player.press("Undo")
    player.expect_moves(0)
    assert player.table() == dealt
    expect(player.button("Undo")).to_be_disabled()
    for _ in range(11):
        player.page.keyboard.press("Shift+Z")
    player.expect_moves(11)
    assert player.table() == played


def test_the_waste_always_fans_its_top_three(player):
    player.open(link("klondike", 3, board=board("klondike", [], 3, rest=7, Waste="9C 8C 7C 6C AS")))
    player.card("AS").dblclick()
    player.expect_moves(1)
    lefts = [player.card(name).bounding_box()["x"] for name in ("9C", "8C", "7C", "6C")]
    assert lefts[0] == lefts[1] < lefts[2] < lefts[3]


def test_targets_light_up_refusals_say_why_and_hint_marks_a_move(player):
    player.open(link("ember", 2, board=board("ember", ["AS", "9H", "TS"], 2, rest=5, Charges="0")))
    player.card("9H").click()
    expect(player.card("TS")).to_have_attribute("data-mark", "target")
    player.pile("a").click()
    expect(player.status).to_contain_text("No charge left")
    player.press("Hint")
    expect(player.page.locator('[data-mark="hint"]')).to_have_count(1)
    player.card("AS").click()
    player.pile("C").click()
    expect(player.card("AS", "S")).to_be_visible()
    expect(player.page.locator(".token[data-lit]")).to_have_count(1)


def test_spider_shows_runs_and_deals_left_and_says_why_it_will_not_deal(player):
    player.open(
        link(
            "spider",
            2,
            board=board("spider", ["9S 8H 7H", ""], 2, rest=8, Talon="AS 2S " * 4 + "3S 3S"),
        )
    )
    shaded = player.pile("1").locator("[data-shaded]")
    expect(shaded).to_have_attribute("data-card", "9S")
    expect(player.pile("s")).to_have_text("1")
    player.pile("s").click()
    expect(player.status).to_contain_text("A column is empty")


def test_finish_wins_even_if_the_phone_turns_meanwhile(new_player):
    player = new_player(reduced_motion="no-preference")
    player.open(link("klondike", board=nearly_won("klondike"))).press("Finish")
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.wait("won").settle()
    assert [len(player.table()[suit]) for suit in "CDHS"] == [13] * 4
    expect(player.card("KS")).to_be_in_viewport(ratio=1)


def test_a_solvable_deal_is_marked_and_can_be_won(player):
    player.open().set("Always-solvable deals")
    expect(player.root).not_to_have_attribute("data-solvable", "")
    player.set("Easy", role="radio")
    player.press("New game")
    expect(player.wait().root).to_have_attribute("data-solvable", "")
    expect(player.page.locator("header")).to_contain_text("Easy")
    position = solitaire.deal("klondike", int(player.root.get_attribute("data-deal")))
    assert solitaire.solve(position, positions=10**5).verdict == "winnable"


def test_when_time_runs_out_the_deal_is_random_and_the_player_is_told(new_player):
    hasty = (
        "let now = 0; performance.now = () => (now += 10000); Date.now = () => performance.now()"
    )
    player = new_player(script=in_worker(hasty)).open()
    player.set("Always-solvable deals")
    player.press("New game")
    expect(player.status).to_contain_text("No solvable deal was confirmed in time")
    expect(player.wait().root).not_to_have_attribute("data-solvable", "")


def test_deal_by_number_share_restart_and_go_back(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open(
        link("freecell", deal=1)
    )
    player.card("6S").dblclick()
    player.expect_moves(1)
    player.press("Games")
    for number, outcome in (("0", "whole number"), ("617", None)):
        player.page.get_by_label("Deal number").fill(number)
        player.press("Play")
        if outcome:
            expect(player.page.get_by_role("alert")).to_contain_text(outcome)
    expect(player.page.locator("dialog")).to_have_count(0)
    expect(player.reload().root).to_have_attribute("data-deal", "617")
    player.press("Games", "Share or paste", "Share this deal")
    expect(player.page.get_by_role("alert")).to_have_text("Copied.")
    assert link("freecell", deal=617) in player.page.evaluate("navigator.clipboard.readText()")
    player.press("Close", "Games", "Back to the game you left")
    player.expect_moves(1)
    player.press("Games", "Restart this deal")
    player.expect_moves(0)
    expect(player.root).to_have_attribute("data-deal", "1")


def test_a_position_is_pasted_and_copied(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("#game=ember")
    player.press("Games", "Share or paste")
    player.page.get_by_label("Board text").fill("<img/src=x>")
    player.press("Play this position")
    expect(player.page.get_by_role("alert")).to_contain_text("'IMG/SRC=X' is not a card")
    player.page.get_by_label("Board text").fill(nearly_won("ember"))
    player.press("Play this position", "Ember, 4 reserves")
    expect(player.button("Finish")).to_be_visible()
    player.press("Games", "Share or paste", "Copy position as text")
    expect(player.page.get_by_role("alert")).to_have_text("Copied.")
    assert (
        player.page.evaluate("navigator.clipboard.readText()")
        == solitaire.read_board("ember", nearly_won("ember")).board
    )


def test_a_pasted_board_asks_what_it_does_not_say_and_a_refused_copy_keeps_its_lines(player):
    text = solitaire.deal("klondike", 7).board
    player.open(link("freecell", deal=1)).press("Games", "Share or paste")
    player.page.get_by_label("Board text").fill(text)
    player.press("Play this position")
    expect(player.button("Klondike, Draw 3, 3 passes, Vegas")).to_be_visible()
    player.press("Klondike, Draw 3")
    expect(player.page.get_by_role("banner")).to_contain_text("Draw 3")
    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    player.press("Games", "Share or paste", "Copy position as text")
    expect(player.page.get_by_role("alert")).to_be_in_viewport()
    assert text.strip() in player.page.get_by_role("alert").inner_text()


def test_a_bad_link_says_why_and_leaves_the_games_alone(player):
    player.open(link("klondike", deal=5)).pile("s").click()
    player.expect_moves(1)
    moves = player.stored()["3/games/klondike/1/5"].split('"ms"')[0]
    player.page.goto("about:blank")
    player.open("#game=<b>poker</b>&deal=7")
    expect(player.status).to_contain_text("There is no game '<b>poker</b>'")
    assert player.stored()["3/games/klondike/1/5"].startswith(moves)


def test_the_daily_deal_reaches_the_statistics_which_can_be_reset(player):
    player.page.clock.set_fixed_time("2027-01-01T12:00:00")
    player.open("#game=ember").press("Games", "Daily deal")
    expect(player.root).to_have_attribute("data-deal", "1589669776")
    variant = variant_with("ember")
    player.tap_moves(
        variant,
        variant.rules.deal(1589669776),
        solitaire.solve(solitaire.deal("ember", 1589669776), positions=10**5).moves,
    )
    expect(player.page.get_by_text("Daily streak: 1 day.")).to_be_visible()
    player.press("Calendar")
    expect(player.button("January 1, won")).to_be_visible()
    expect(player.button("January 2, not won yet")).to_be_disabled()
    player.press("Earlier month", "December 31, 2026, not won yet")
    expect(player.status).to_contain_text("December 31, 2026: Ember, 4 reserves. It can be won.")
    player.press("Games", "Statistics")
    chart = player.page.get_by_role("img", name="1 of the last 1 games won")
    player.press("Reset", "Cancel")
    expect(chart).to_be_visible()
    player.press("Reset")
    player.page.get_by_role("dialog", name="Reset").get_by_role("button", name="Reset").click()
    expect(chart).to_be_hidden()


def test_settings_take_effect_and_last(player):
    player.open(link("klondike", deal=1))
    for name in (
        "Left-handed layout",
        "Hide score and clock",
        "One tap to move",
        "Four-colour deck",
        "Sound",
    ):
        player.set(name)
    expect(player.stat("time")).to_have_count(0)
    player.card("AS").click()
    expect(player.card("AS", "S")).to_be_visible()
    player.expect_moves(1)
    player.reload()
    assert player.centre(player.pile("s"))[0] > player.centre(player.pile("S"))[0]
    expect(player.stat("score")).to_have_count(0)
    colours = player.page.locator(".face").evaluate_all(
        "(all) => all.map((f) => [f.dataset.suit, getComputedStyle(f).color])"
    )
    assert len(dict(colours)) == len(set(dict(colours).values()))


def test_the_clock_starts_with_the_first_move_and_stops_while_hidden(player):
    def hide(hidden):
        player.page.evaluate(
            """(value) => { Object.defineProperty(document, "hidden", { value,
                configurable: true });
                document.dispatchEvent(new Event("visibilitychange")); }""",
            hidden,
        )

    player.open()
    player.page.clock.install()
    player.page.clock.fast_forward(600_000)
    player.pile("s").click()
    player.expect_moves(1)
    player.page.clock.fast_forward(120_000)
    hide(True)
    player.page.clock.fast_forward(600_000)
    hide(False)
    expect(player.stat("time")).to_have_text(re.compile(r"^2:\d\d$"))


def test_vegas_is_chosen_in_settings_and_shows_its_passes_and_its_total(player):
    player.open().press("Settings")
    expect(player.page.get_by_role("radio", name="Vegas")).to_be_hidden()
    player.page.get_by_text("House rules").click()
    for name in ("Vegas", "Draw 3"):
        player.page.get_by_role("radio", name=name).check()
    expect(player.page.get_by_role("radio", name="3 passes")).to_be_checked()
    expect(player.page.get_by_role("radio", name="Hard")).to_be_disabled()
    player.press("Close", "New game")
    expect(player.pile("s")).to_have_accessible_name("Stock, 24 cards, 2 more passes")
    player.pile("s").click()
    expect(player.stat("total")).to_have_text("-52")
    player.press("Games", "Statistics", "Reset the total")
    player.page.get_by_role("dialog", name="Reset the total").locator(".primary").click()
    expect(player.stat("total")).to_have_text("0")
    expect(player.stat("score")).to_have_text("-52")


def test_the_way_back_outlasts_a_second_new_game(player):
    player.open(link("klondike", deal=1)).pile("s").click()
    player.expect_moves(1)
    for _ in range(2):
        deal = player.root.get_attribute("data-deal")
        player.press("New game")
        expect(player.root).not_to_have_attribute("data-deal", deal)
    player.press("Back to the game you left")
    player.expect_deal(1, moves=1)

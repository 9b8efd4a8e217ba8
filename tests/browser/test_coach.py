"""The coach and the lessons, in the page."""

import re

from playwright.sync_api import expect

import solitaire
from solitaire._games import variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.links import puzzle_link
from tests.browser.player import in_worker, link, saved_game
from tests.browser.test_access import violations
from tests.helpers import hinted_moves
from tests.test_advice import without_its_stock

PUZZLE = link("ember", 2, board=LESSONS["reserve-charge"].board)


def expect_verdict(player, verdict):
    expect(player.verdict).to_have_attribute("data-verdict", verdict)


def test_yes_plays_out_with_pause_and_step_and_the_win_is_assisted(player):
    player.open(link("klondike", 3, deal=1)).press("Can I still win?")
    expect_verdict(player, "winnable")
    expect(player.page.get_by_text("looks under the cards")).to_be_visible()
    player.press("Show move", "Step")
    player.expect_moves(1)
    player.press("Play it out")
    expect(player.stat("moves")).not_to_have_text("1")
    player.press("Pause")
    expect(player.page.locator("[data-mark]")).not_to_have_count(0)
    player.press("Stop")
    expect(player.page.locator("[data-mark]")).to_have_count(0)
    player.page.evaluate(
        """() => { const wait = setTimeout;
            window.setTimeout = (act, ms) => wait(act, ms === 420 ? 0 : ms); }"""
    )
    player.press("Play it out")
    expect(player.wait("won").page.get_by_text("Assisted by the coach")).to_be_visible()
    expect(player.stat("best")).to_have_text("–")


def test_no_shows_the_losing_move_and_goes_back_to_it(player):
    player.open(PUZZLE).card("QS").dblclick()
    player.card("9S").dblclick()
    player.expect_moves(2)
    player.press("Can I still win?")
    expect_verdict(player, "unwinnable")
    for text in (
        "Move 1 lost the game",
        re.compile("You chose: Park Q♠.*Move the Queen of spades"),
        re.compile("This wins: Park 8♠.*Move the 8 of spades"),
    ):
        expect(player.page.get_by_text(text)).to_be_visible()
    player.press("Go back there")
    player.expect_moves(0)
    expect_verdict(player, "winnable")
    player.card("QS").dblclick()
    expect(player.verdict).to_have_count(0)
    player.set("Keep the coach's answer showing")
    expect_verdict(player, "unwinnable")
    player.page.keyboard.press("z")
    expect_verdict(player, "winnable")


def test_a_hopeless_deal_is_called_that_and_a_search_never_blocks_play(new_player):
    clock = "self.tick = 0.01; let now = 0; performance.now = Date.now = () => (now += tick)"
    player = new_player(script=in_worker(clock))
    player.open(link("klondike", 3, deal=29)).press("Can I still win?")
    expect(player.page.get_by_text("could never be won")).to_be_visible()
    player.page.workers[0].evaluate("self.tick = 1000")
    player.follow(link("freecell", deal=11982)).press("Can I still win?")
    expect_verdict(player, "unknown")
    player.page.workers[0].evaluate("self.tick = 0.5")
    player.press("Search longer")
    expect(player.page.get_by_text("Thinking…")).to_be_visible()
    player.pile("1").locator("[data-card]").last.dblclick()
    player.expect_moves(1)
    expect(player.page.get_by_text("Thinking…")).to_be_hidden()
    expect(player.verdict).to_have_count(0)


def test_lessons_open_from_help_and_leave_the_game_alone(player):
    player.open(link("ember", deal=1)).card("6S").dblclick()
    player.expect_moves(1)
    table, text = player.table(), player.page.get_by_text
    player.press("Help")
    expect(player.page.get_by_role("link", name="Play Spider")).to_have_attribute(
        "href", "#game=spider"
    )
    player.page.get_by_role("link", name="Two routes").click()
    player.press("Park both", "Next step", "Next step")
    player.expect_moves(3)
    player.press("Start over")
    player.expect_moves(0)
    player.press("Move the run", "Next step", "Next step")
    expect(text("no free reserve: lost")).to_be_visible()
    expect(text("1 free reserve: winnable")).to_be_visible()

    player.follow(link("ember", lesson="reserve-charge")).reload().card("QD").dblclick()
    expect(text("frees no foundation card")).to_be_visible()
    player.press("Take back")
    player.expect_moves(0)
    player.press("The solution", "Next step")
    expect(text("earns the charge back")).to_be_visible()
    player.press("Leave the lesson")
    player.expect_moves(1)
    assert player.table() == table


def test_the_coach_gives_the_fair_answer_once_its_weights_have_come(player):
    player.page.route("**/draw3-*", lambda route: route.fulfill(status=404))
    player.open(link("klondike", 3, deal=2)).press("Hint", "Coach")
    expect(player.page.get_by_text("could not be downloaded")).to_be_visible()
    expect(player.status).not_to_contain_text("Hint")
    player.page.unroute("**/draw3-*")
    player.errors.clear()
    player.press("Coach")
    chance = solitaire.advise(without_its_stock(solitaire.deal("klondike", 2, 3))).chance
    expect(player.page.locator("[data-chance]")).to_have_attribute(
        "data-chance", str(int(100 * chance + 0.5))
    )
    expect(player.page.get_by_text("knows only what you have seen")).to_be_visible()
    expect(player.verdict).to_have_count(0)
    player.press("Step")
    expect(player.stat("moves")).not_to_have_text("0")
    player.press("Undo")
    expect(player.page.locator("[data-chance]")).to_have_count(0)


def test_playback_stops_behind_a_dialog_and_never_reaches_another_game(player):
    player.open(link("ember", deal=1)).set("Keep the coach's answer showing")
    player.page.clock.install()
    for interrupt in (("Help", "Close"), ("New game",)):
        moves = player.stat("moves").inner_text()
        player.press("Play it out")
        expect(player.stat("moves")).not_to_have_text(moves)
        player.press(interrupt[0])
        expect(player.button("Play it out")).to_be_attached()
        player.press(*interrupt[1:])
    player.page.clock.run_for(5000)
    assert player.records("played") == ["1"]
    player.expect_moves(0)


def test_a_double_tap_on_a_panels_button_does_one_thing(player):
    player.open(PUZZLE).card("QS").dblclick()
    player.press("Can I still win?")
    player.page.evaluate("() => { performance.now = () => 1e9; }")  # all taps are now at once
    player.press("Go back there")
    expect(player.button("Play it out")).to_be_disabled()
    player.button("Play it out").click(force=True)
    expect(player.button("Pause")).to_have_count(0)
    player.expect_moves(0)


def test_from_a_dead_end_to_its_review_and_a_practice_and_back(player):
    game = hinted_moves(variant_with("klondike", 3), 6, with_coach=True)
    player.start_with(saved_game(game.variant, 6, game.words))
    expect(player.root).to_have_attribute("data-stuck", "")
    table = player.table()
    assert violations(player.page) == []
    player.press("Review")
    expect(player.page.locator(".review .answer:not([data-thinking])")).to_contain_text("mistake")
    assert violations(player.page) == []
    slider = player.page.get_by_role("slider")
    for key, moves in (("Home", 0), ("ArrowRight", 1), ("End", game.count)):
        slider.press(key)
        player.expect_moves(moves)
    slider.click()
    expect(player.stat("moves")).to_have_text(
        re.compile(f"^({game.count // 2}|{(game.count + 1) // 2})$")
    )
    assert player.table() != table
    player.press("Try again from here", "Undo", "Back to the review", "Close the review")
    player.expect_moves(game.count)
    assert player.table() == table


def test_a_puzzle_is_answered_and_progress_says_what_it_needs(player):
    player.open(puzzle_link(variant_with("ember", 2), LESSONS["reserve-charge"].board, "3a"))
    expect(player.root).to_have_attribute("data-puzzle", "open")
    player.card("QS").dblclick()
    expect(player.root).to_have_attribute("data-puzzle", "wrong")
    assert violations(player.page) == []
    player.press("Show me", "Undo")
    expect(player.root).to_have_attribute("data-puzzle", "open")
    player.card("8S").dblclick()
    expect(player.root).to_have_attribute("data-puzzle", "right")
    player.press("Next puzzle")
    expect(player.page.get_by_text("Puzzle 2 of 5")).to_be_visible()
    player.press("Games", "Progress")
    expect(player.page.get_by_text("Play 3 more games")).to_be_visible()
    assert violations(player.page) == []


def test_a_phones_back_gesture_leaves_a_puzzle(player):
    player.page.add_init_script(
        """CloseWatcher = class extends CloseWatcher {
          constructor() { super(); window.pressBack = () => this.requestClose(); }
        }"""
    )
    player.open(puzzle_link(variant_with("ember", 2), LESSONS["reserve-charge"].board, "3a"))
    expect(player.root).to_have_attribute("data-puzzle", "open")
    player.page.evaluate("pressBack()")
    expect(player.root).to_have_attribute("data-mode", "playing")

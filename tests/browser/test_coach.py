"""The coach and the lessons, in the page."""

import json
import re

from playwright.sync_api import expect

import solitaire
from solitaire._games import variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.links import puzzle_link
from tests.browser.player import casual_game, in_worker, link, saved_game
from tests.browser.test_access import violations
from tests.helpers import hinted_moves, nearly_won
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
    expect(player.page.locator(".review .lines")).to_contain_text("mistake")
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


def test_a_review_opens_on_its_overview_and_show_me_stays_on_the_payoff(player):
    game, page = casual_game(variant_with("klondike", 3), 1), player.page
    player.start_with(saved_game(game.variant, 1, game.words, assisted=True))
    page.keyboard.press("r")
    expect(page.locator(".review .answer")).to_have_text("It can still be won.")
    player.press("Watch the coach")
    expect(page.locator(".review .answer")).to_have_text("The coach's game")
    player.press("Overview", "See why")
    expect(page.locator(".review .why")).to_be_visible()
    expect(page.locator(".review .threes")).to_have_count(2)
    assert violations(page) == []

    table = player.table()
    page.evaluate(
        "() => { const wait = setTimeout; setTimeout = (act, ms) => wait(act, ms / 10); }"
    )
    player.press("Show me")
    expect(player.status).to_contain_text("where the better move leads")
    page.evaluate("new Promise((done) => setTimeout(done, 5000))")  # longer than any frame stands
    expect(page.locator(".review .threes")).to_have_count(1)
    assert player.table() != table
    player.pile("1").click()
    assert player.table() == table

    graph = page.locator(".graph")
    box = graph.bounding_box()
    page.mouse.move(*player.centre(graph))
    page.mouse.down()
    page.mouse.move(box["x"], box["y"], steps=5)
    player.expect_moves(0)
    assert graph.bounding_box() == box
    page.mouse.up()
    assert graph.bounding_box() == box
    player.press("Overview", "Show me how")
    expect_verdict(player, "winnable")


def test_with_teaching_off_there_are_only_cards(player):
    game = hinted_moves(variant_with("klondike", 3), 6, with_coach=True)
    settings = {"3/settings": json.dumps({"version": 3, "teaching": False})}
    player.start_with(saved_game(game.variant, 6, game.words) | settings)
    expect(player.page.locator(".dead-end .button")).to_have_text(["Restart", "New game"])
    expect(player.page.locator(".dead-end")).not_to_contain_text("Accuracy")
    player.follow(link("freecell", board=nearly_won("freecell"))).press("Finish")
    expect(player.button("Share result")).to_be_visible()
    expect(player.button("Review")).to_have_count(0)
    player.follow(link("ember", deal=1))
    expect(player.page.locator(".welcome")).to_be_visible()
    expect(player.page.locator(".welcome .button")).to_have_count(0)


def test_progress_gives_a_strength_and_a_focus_that_the_end_of_a_game_reports_on(player):
    variant, page, stored = variant_with("klondike", 3), player.page, {}
    for deal in (1, 2, 3, 4, 5):
        stored |= saved_game(variant, deal, casual_game(variant, deal).words, "left", order=deal)
    stuck = hinted_moves(variant, 6, with_coach=True)
    player.start_with(stored | saved_game(variant, 6, stuck.words, order=6))
    player.press("Games", "Progress")
    expect(page.get_by_text("Going over")).to_be_visible()
    expect(page.get_by_text("Going over")).to_be_hidden()
    expect(page.locator("[data-strength]")).to_contain_text("You play like someone who wins")
    player.button("Work on this").first.click()
    expect(page.locator("[data-habit][data-focus]")).to_contain_text("Your focus")
    expect(player.button("Stop working on it")).to_be_focused()
    assert violations(page) == []
    player.press("Close")
    expect(page.locator(".dead-end .on-focus")).to_be_visible()
    player.press("Games", "Progress")
    player.button("See an example").first.click()
    expect(page.locator(".review .why")).to_be_visible()


def test_help_lists_the_rules_of_thumb_of_the_variant(player):
    player.open(link("klondike", 3, deal=1)).press("Help")
    rules = variant_with("klondike", 3).rules_of_thumb.course
    expect(player.page.locator(".rules li")).to_have_count(len(rules))
    expect(player.page.locator(".rules li").first).to_contain_text("in 100")


def test_a_puzzle_is_answered_a_lesson_is_begun_and_progress_says_what_it_needs(player):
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
    expect(player.page.locator("[data-goal]")).to_contain_text(re.compile("Send the|Empty"))
    player.press("Games", "Learn")
    assert violations(player.page) == []
    player.page.locator('[data-lesson="park-to-free-2"]').click()
    expect(player.page.get_by_text("Watch first")).to_be_visible()
    player.press("Next step")
    player.expect_moves(1)
    player.press("Games", "Progress")
    expect(player.page.get_by_text("Play 5 more games")).to_be_visible()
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

"""Solve my game, in the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire._core.cards import NAMES
from solitaire._core.english import english
from solitaire._core.messages import card_name
from solitaire._games import variant_at
from tests.browser.player import link
from tests.browser.test_access import violations
from tests.browser.test_tabs import HOLD_PYTHON
from tests.test_saves import SAMPLES


def face_up(key, number):
    variant = variant_at(key)
    deal = variant.rules.deal(number)
    return [NAMES[card] for name in variant.form.piles for card in deal.face_up(name)]


def pick(player, *cards):
    for card in cards:
        name = english(card_name(NAMES.index(card)))
        player.page.locator(".picker:visible").get_by_role("button", name=name).click()


def test_a_freecell_deal_is_tapped_in_across_a_reload_and_gets_its_verdict(player):
    cards = face_up("freecell", 617)
    player.open(link("freecell", deal=1)).press("Games", "Solve my game", "By hand", "Continue")
    pick(player, *cards[:5])
    expect(player.page.get_by_text("47 cards are not placed.")).to_be_visible()
    player.reload().press("Games", "Solve my game", "Back to the cards I entered")
    pick(player, *cards[5:51])
    player.press("Solve it")
    expect(player.verdict).to_have_attribute("data-verdict", "winnable")


def test_the_coach_asks_for_a_turned_card_which_can_be_changed(player):
    player.open(link("freecell", deal=1)).press("Games", "Solve my game")
    assert violations(player.page) == []
    player.press("By hand", "Klondike")
    assert violations(player.page) == []
    player.press("Continue")
    pick(player, *face_up("klondike/1", 1))
    expect(player.page.get_by_text("24 cards are in the stock.")).to_be_visible()
    player.press("Solve it", "Step")
    expect(player.page.get_by_text("Which card turned up in column")).to_be_visible()
    expect(player.page.locator("[data-stat=time]")).to_have_count(0)
    player.press("Undo")
    player.expect_moves(0)
    player.button("Step").dblclick(delay=90)
    pick(player, "9D")
    expect(player.card("9D")).to_be_visible()
    player.reload().press("Change that card")
    pick(player, "8D")
    expect(player.card("8D")).to_be_visible()
    expect(player.card("9D")).to_have_count(0)
    expect(player.page.locator("[data-chance]")).to_be_visible()


def test_the_solvers_page_takes_typing_before_python_is_up_and_lists_the_steps(new_player):
    early, cards = new_player(), "".join(face_up("freecell", 617))
    early.page.add_init_script(HOLD_PYTHON)
    early.open("solver/#game=freecell", "loading")
    expect(early.button("Solve it")).to_be_visible()
    early.page.keyboard.type(cards[:40].lower())
    player = new_player(beside=early).open("solver/")
    expect(player.page).to_have_title(re.compile("solver for FreeCell"))
    player.press("Back to the cards I entered")
    player.page.keyboard.type(cards[40:-2])
    assert violations(player.page) == []
    player.press("Solve it")
    expect(player.page.get_by_text(re.compile(r"Step 1 of \d+"))).to_be_visible()
    assert violations(player.page) == []
    player.page.get_by_role("list", name="Steps").get_by_role("listitem").nth(5).click()
    player.expect_moves(5)
    player.press("Previous step")
    player.expect_moves(4)
    expect(player.reload().page.get_by_text("Step 5 of")).to_be_visible()


@pytest.mark.parametrize("game", ["pyramid", "tripeaks", "spider"])
def test_every_shape_of_game_is_entered_with_keys_that_a_thumb_can_hit(game, new_player):
    player = new_player(viewport={"width": 320, "height": 500}).open(f"solver/#game={game}")
    key = player.page.locator(".picker button:visible").first.bounding_box()
    assert key["width"] >= 40 and key["height"] >= 26
    pick(player, *face_up(game.replace("spider", "spider/1"), 1))
    assert violations(player.page) == []
    player.press("Solve it")
    expect(player.page.locator("[data-chance]")).to_be_visible()


def test_pyramid_is_typed_by_ranks_and_solved_under_other_rules_for_a_goal(player):
    page = player.open("solver/#game=pyramid").page
    page.keyboard.type("85h")
    expect(player.button("Row 2, place 1: 5 of hearts")).to_be_visible()
    page.get_by_label("Cards in the stock").select_option("0")
    player.press("Solve it")
    expect(player.verdict).to_have_attribute("data-verdict", "unwinnable")
    page.get_by_role("button", name="Rules: stock up").click()
    page.get_by_role("radio", name="Covering pairs").click()
    expect(player.verdict).to_have_attribute("data-verdict", "winnable")
    page.get_by_label("Goal").select_option("score")
    expect(page.get_by_text("Score: 755")).to_be_visible()
    player.press("Step")
    expect(page.locator(".win")).to_contain_text("With the coach's help")


def test_a_released_game_opens_again_by_itself_and_an_opening_card_is_mended_from_it(player):
    player.start_with(json.loads((SAMPLES / "entry-2.json").read_text()))
    player.press("Games", "Solve my game")
    expect(player.button("Back to the cards I entered")).to_be_visible()
    player.press("Carry on with the last game entered")
    expect(player.root).to_have_attribute("data-mode", "awaiting")
    player.page.goto("about:blank")
    player.open()
    pick(player, "QH")
    player.press("Mend the board")
    player.page.locator("dialog .picker").get_by_role("button", name="Queen of diamonds").click()
    player.press("Solve it")
    expect(player.card("QD", "1")).to_be_visible()
    pick(player, "QH")
    assert player.card("QH", "w").is_enabled() and player.table()["w"] == ["4H", "AC", "QH"]


def test_the_solvers_page_is_part_of_the_offline_copy(new_player):
    player = new_player(service_workers="allow").open()
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.open("solver").press("Paste a board or link")
    player.page.get_by_label("Board text").fill("QH 11S")
    player.press("Continue")
    expect(player.page.get_by_role("alert").last).to_contain_text("11S")
    player.page.keyboard.press("Escape")
    player.press("By deal number", "FreeCell")
    player.page.get_by_label("Deal number").fill("617")
    player.press("Solve it")
    expect(player.verdict).to_have_attribute("data-verdict", "winnable")

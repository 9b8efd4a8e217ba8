"""Solve my game, in the page."""

from playwright.sync_api import expect

from solitaire._core.cards import NAMES
from solitaire._core.english import english
from solitaire._core.messages import card_name
from tests.browser.player import link
from tests.test_entering import face_up


def pick(player, *cards):
    for card in cards:
        name = english(card_name(NAMES.index(card)))
        player.page.locator(".picker:visible").get_by_role("button", name=name).click()


def test_a_freecell_deal_is_tapped_in_across_a_reload_and_gets_its_verdict(player):
    cards = face_up("freecell", 617)
    player.open(link("freecell", deal=1)).press("Games", "Solve my game")
    pick(player, *cards[:5])
    expect(player.page.get_by_text("47 cards are not placed.")).to_be_visible()
    player.reload().press("Games", "Solve my game")
    pick(player, *cards[5:51])
    player.press("Solve it")
    expect(player.verdict).to_have_attribute("data-verdict", "winnable")


def test_the_coach_asks_for_a_turned_card_which_can_be_changed(player):
    player.open(link("freecell", deal=1)).press("Games", "Solve my game")
    player.page.get_by_label("Game", exact=True).select_option("klondike/1")
    expect(player.page.get_by_text("in the stock.")).to_be_visible()
    pick(player, *face_up("klondike/1", 1))
    player.press("Solve it", "Step")
    expect(player.page.get_by_text("Which card turned up in column")).to_be_visible()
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

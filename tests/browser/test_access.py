"""Keyboard, screen reader, and axe."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import solitaire
from solitaire._core.cards import NAMES
from solitaire._core.english import english
from solitaire._core.messages import card_name
from solitaire._core.state import TAP
from solitaire._games import GAMES, variant_with
from solitaire._site.tools import NODE_MODULES
from tests.browser.player import aimed_moves, link
from tests.helpers import PEAKS, nearly_won

COLUMN_GAMES = [game for game in GAMES if variant_with(game) not in PEAKS]

FOCUS = """() => { const focused = document.activeElement;
    return [focused.closest("[data-pile]")?.dataset.pile, focused.dataset.card]; }"""
KEYS = """(keys) => { for (const key of keys) document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })); }"""
BY_THE_BROWSER = 12  # moves
# As a screen reader does: a click with no pointer, on a control found by its name.
ACTIVATE = """(labels) => { for (const label of labels)
    [...document.querySelectorAll(`[role="button"][aria-label*="${label}"]`)].at(-1).click(); }"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def pile_title(game, name):
    return english(variant_with(game).layout.pile(name).label, "title")


def winning_moves(game):
    variant = variant_with(game, 3 if game == "klondike" else None)
    solution = solitaire.solve(solitaire.deal(game, 1, variant.option), positions=10**5)
    return aimed_moves(variant, variant.rules.deal(1), solution.moves)


@pytest.mark.parametrize("game", COLUMN_GAMES)
def test_a_whole_game_by_keyboard(game, player):
    page = player.open(link(game, 3 if game == "klondike" else None, deal=1)).page
    page.keyboard.press("ArrowDown")
    order = []
    while (pile := page.evaluate(FOCUS)[0]) not in order:
        order.append(pile)
        page.keyboard.press("ArrowRight")

    def arrows(start, end):
        steps = (order.index(end) - order.index(start)) % len(order)
        if steps <= len(order) / 2:
            return ["ArrowRight"] * steps
        return ["ArrowLeft"] * (len(order) - steps)

    def press(keys, count):
        """A key from the browser costs a frame, so after a while the page makes its own."""
        if count > BY_THE_BROWSER:
            page.evaluate(KEYS, keys)
        else:
            for key in keys:
                page.keyboard.press(key)

    for count, (move, lead, target) in enumerate(winning_moves(game), 1):
        if move == TAP:
            press(["d"], count)
        else:
            press(arrows(pile, move.source) + ["ArrowUp"] * (move.size - 1), count)
            assert page.evaluate(FOCUS) == [move.source, NAMES[lead]]
            press(["Enter", *arrows(move.source, target), " "], count)
            pile = target
        player.wait_for_moves(count)
    player.wait("won")


def test_tab_escape_undo_and_the_list_of_keys(player):
    keyboard = player.open(link("klondike", deal=1)).page.keyboard
    for _ in range(30):
        if player.page.evaluate(FOCUS)[1] != "AS":
            keyboard.press("Tab")
    keyboard.press("Enter")
    expect(player.card("AS")).to_have_attribute("aria-pressed", "true")
    keyboard.press("Escape")
    expect(player.page.locator("[data-mark]")).to_have_count(0)
    for key, count in (("Enter", 0), ("Enter", 1), ("z", 0), ("Control+Shift+Z", 1)):
        keyboard.press(key)
        player.expect_moves(count)
        assert player.page.evaluate(FOCUS)[0] == "7"
    keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_be_visible()
    keyboard.press("Escape")
    player.set("Single-key shortcuts", False)
    player.reload()
    for key in ("d", "d", "Control+z"):
        keyboard.press(key)
    player.expect_moves(0)


@pytest.mark.parametrize("game", COLUMN_GAMES)
def test_a_whole_game_by_names_with_each_move_announced_once(game, player):
    page = player.open(link(game, 3 if game == "klondike" else None, deal=1)).page
    page.evaluate(
        """() => { window.said = []; new MutationObserver((changes) => said.push(...changes.flatMap(
            (change) => [...change.addedNodes].map((node) => node.textContent))))
            .observe(document.querySelector("[role=status]"), { childList: true }); }"""
    )

    for count, (move, lead, target) in enumerate(winning_moves(game), 1):
        labels = [f"{pile_title(game, target)},"]
        if move != TAP:
            labels.insert(0, f"{english(card_name(lead))}, {pile_title(game, move.source)},")
        page.evaluate(ACTIVATE, labels)
        player.wait_for_moves(count)
    said = [text for text in page.evaluate("said") if not text.startswith("Picked up")]
    assert len(said) == count and said[-1].endswith("You won!")
    assert any("Turned up the" in text for text in said) == variant_with(game).rules.hides_cards


def violations(page):
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text())
    # The full report, with every element that passed, takes longer to fetch than to make.
    return page.evaluate(
        """async (runOnly) => {
            const report = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
            return report.violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 150)]);
        }""",
        WCAG,
    )


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"forced_colors": "active"}],
    ids=str,
)
def test_axe_finds_nothing_on_any_table_or_dialog(options, new_player):
    player = new_player(**options).open()
    for game, felt in zip(GAMES, cycle(("Green", "Blue", "Wine", "Slate"))):
        player.follow(link(game, deal=1)).set(felt, role="radio")
        assert violations(player.page) == []
    player.follow(link("freecell", deal=1)).card("6S").dblclick()
    for route in (
        ["Settings"],
        ["Help"],
        ["Games"],
        ["Ask"],
        ["Games", "Statistics"],
        ["Games", "History"],
        ["Games", "Calendar"],
        ["Games", "Share or paste"],
    ):
        player.press(*route)
        expect(player.button("Close")).to_have_count(1)
        assert violations(player.page) == []
        player.press("Close")
    player.press("Can I still win?", "Show move")
    assert violations(player.page) == []
    player.follow(link("ember", lesson="two-routes"))
    assert violations(player.page) == []
    player.follow(link("ember", board=nearly_won("ember"))).press("Finish")
    assert violations(player.wait("won").page) == []

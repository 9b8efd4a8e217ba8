"""No panel's text is cut, in any language, on the smallest phones."""

from playwright.sync_api import expect

from solitaire._games import variant_with
from solitaire._games.ember.lessons import LESSONS
from solitaire._notation.links import puzzle_link
from solitaire._site.catalog import languages
from tests.browser.player import PHONE, casual_game, link, saved_game
from tests.browser.test_languages import UNKNOWN
from tests.helpers import hinted_moves, nearly_won

SIZES = [(320, 568), (360, 640), (667, 331)]

# It measures each line of text, in each language. It ends in English, in which the test presses.
CUT_TEXT = """async (languages) => {
  const SLACK = 1;
  const within = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK
    && a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * SLACK
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;
  const boxOf = (element) => element.getBoundingClientRect();
  const isOnlyHeard = (element) => element !== null
    && (getComputedStyle(element).clipPath === "inset(50%)" || isOnlyHeard(element.parentElement));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  function faultOf(line, holder, panel) {
    if (!within(line, screen)) return "off the screen";
    if (!within(line, boxOf(holder.closest("button, .graph") ?? panel))) return "outside its box";
    for (let outer = holder; outer; outer = outer.parentElement) {
      const { overflow, position } = getComputedStyle(outer);
      if (overflow !== "visible" && !within(line, boxOf(outer))) return "clipped";
      if (position === "fixed") break;
    }
    const covers = document.querySelectorAll(":is(.panel, .bar) button, .panel > .row, .graph");
    if ([...covers].some((cover) => !cover.contains(holder) && meet(line, boxOf(cover))))
      return "covered";
  }

  function* faults() {
    for (const panel of document.querySelectorAll(".panel:not([hidden])")) {
      if (!within(boxOf(panel), boxOf(panel.parentElement))) yield "the panel scrolls";
      const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const { currentNode: text, currentNode: { parentElement: holder } } = texts;
        // Lists of moves are meant to scroll, but the step to make must show whole.
        if (isOnlyHeard(holder) || holder.closest(".move-list, .step-list > :not([aria-current])"))
          continue;
        const range = new Range();
        range.selectNode(text);
        for (const line of range.getClientRects()) {
          const fault = line.width > 0 && faultOf(line, holder, panel);
          if (fault) yield `${fault}: ${text.data}`;
        }
      }
    }
    const table = boxOf(document.getElementById("stage"));
    if (table.height < 150 || table.width < 220) yield "no room for the cards";
  }

  const found = [];
  for (const code of languages) {
    Object.defineProperty(navigator, "languages", { value: [code], configurable: true });
    await new Promise((done) => {
      document.addEventListener("reworded", done, { once: true });
      dispatchEvent(new Event("languagechange"));
    });
    for (const _ of "abc") await new Promise(requestAnimationFrame);
    found.push(...[...new Set(faults())].map((fault) => `${code}, ${fault}`));
  }
  return found;
}"""


def panels(player):
    """Opens each panel in turn. Yields a name, and a selector that holds once it is complete."""
    draw_3 = variant_with("klondike", 3)
    stuck = hinted_moves(draw_3, 6, with_coach=True)
    player.open(link("ember", deal=2))
    yield "the two ways", ".welcome[data-ways]"
    player.start_with(
        saved_game(draw_3, 1, casual_game(draw_3, 1).words)
        | saved_game(draw_3, 6, stuck.words, place="left"),
        link("klondike", 3, deal=1),
    )
    player.press("Coach")
    yield "coach", ".coach [data-chance]"
    player.press("Review")
    yield "overview", ".review:has-text('Seeing only')"
    player.press("See why")
    yield "page with the stock", ".review .stock-strips"
    player.press("Try again from here")
    yield "practice", ".practice .stock-strips"
    player.press("Back to the review")
    expect(player.page.locator(".review")).to_be_visible()
    played = int(player.stat("moves").inner_text())
    while played and not player.page.locator(".review .tip span").count():
        player.page.keyboard.press("ArrowLeft")
        player.expect_moves(played := played - 1)
    yield "page with a rule", ".review .tip span"
    player.follow(link("klondike", 3, deal=6))
    yield "dead end", ".dead-end:has-text('Accuracy')"
    player.press("Can I still win?")
    yield "verdict at a dead end", ".coach:has-text('Go back there')"
    player.follow(puzzle_link(variant_with("ember", 2), LESSONS["reserve-charge"].board, "3a"))
    expect(player.root).to_have_attribute("data-puzzle", "open")
    player.card("QS").dblclick()
    yield "puzzle", ".practice [data-answer=wrong]"
    player.follow(link("klondike", lesson="shift-threes-3"))
    yield "lesson with the stock", ".practice .stock-strips"
    player.follow(link("pyramid", lesson="last-partner"))
    yield "lesson with single cards", ".practice [data-singly]"
    player.follow(link("ember", deal=1))
    yield "welcome", ".welcome"
    player.follow(link("ember", lesson="two-routes")).press(
        "Move the run", "Next step", "Next step"
    )
    yield "lesson", ".lesson .outcomes p"
    player.follow(link("klondike", board=UNKNOWN)).pile("s").click()
    yield "awaiting", ".awaiting"
    player.press("Games", "Solve my game", "By deal number", "Klondike")
    player.page.get_by_role("radio", name="Draw 3").click()
    player.page.get_by_label("Deal number").fill("1")
    player.press("Solve it")
    player.page.locator(".step-list li + li", has_text="Draw").first.click()
    yield "steps", ".step-list [data-done] + [aria-current]"
    player.follow(link("freecell", board=nearly_won("freecell"))).press("Finish")
    yield "win", ".win"


def cut_text(player):
    """Measures whatever is open at each size, and puts the screen back."""
    codes, faults = sorted(languages(), key=lambda code: code == "en"), []
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}, {each}" for each in player.page.evaluate(CUT_TEXT, codes)]
    player.page.set_viewport_size(PHONE)
    return faults


def test_no_text_is_cut(player):
    faults = []
    for name, selector in panels(player):
        expect(player.page.locator(selector)).to_be_visible()
        faults += [f"{name}, {fault}" for fault in cut_text(player)]
    assert faults == []

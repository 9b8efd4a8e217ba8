"""Every screen in another language."""

import re

from playwright.sync_api import expect

from solitaire._site.catalog import languages, page_sentences
from tests.browser.player import IPHONE, TOOLS, link
from tests.helpers import board, nearly_won

SMALL = {"width": 320, "height": 568}
STUCK = board(
    "klondike", [f"{r}H" for r in "KQJT987"], Foundations="S-K C-K D-K", Waste="AH 6H 5H 4H 3H 2H"
)
UNKNOWN = board("klondike", ["<??> QS", "KH"], Foundations="H-J S-J C-K D-K", Talon="??")
# All that can be read or heard, but for the list of languages, the licences and board text.
WORDS = """() => [document.title, ...[...document.querySelectorAll("#app *, dialog, dialog *")]
  .filter((element) => !element.closest("[lang]:not(html), textarea"))
  .flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "aria-description", "aria-valuetext", "label"].map((name) =>
      element.getAttribute(name)),
  ])].join(" ")"""
TOO_WIDE = """() => [
  ...document.querySelectorAll("#app > :not(main) *, .panel *, dialog *")]
  .filter((element) => element.checkVisibility() && !element.closest(".quiet, svg, select, pre"))
  .filter((element) => element.getBoundingClientRect().right > innerWidth + 0.5
    || (element.matches(".button, .content") && element.scrollWidth > element.clientWidth + 1))
  .map((element) => element.textContent.slice(0, 40))"""
# Keys, and the names of programs and formats
LATIN = {
    "Ctrl",
    "Shift",
    "Tab",
    "Enter",
    "Space",
    "Esc",
    "Safari",
    "Dock",
    "Microsoft",
    "Python",
    "WebAssembly",
    "wasm",
    "assets",
    "python",
}


def screens(player, language):
    """Goes to each screen in turn, and yields its name."""
    words, page = page_sentences(language), player.page

    def press(*codes):
        for code in codes:
            if (tool := code.removeprefix("tools.")) in TOOLS.values():
                player.use(tool, words[code])
            else:
                player.button(words[code]).last.click()

    def dialog(*codes):
        press(*codes)
        expect(page.locator("dialog")).to_have_count(1)
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        yield codes[-1]
        page.keyboard.press("Escape")

    yield "welcome"
    player.follow(link("klondike", deal=1)).card("QH").click()
    yield "picked"
    player.card("AS").dblclick()
    player.expect_moves(1)
    press("tools.hint")
    expect(player.status).to_contain_text(words["hint.label"])
    yield "hint"
    for code, answer in (("tools.advise", "[data-chance]"), ("tools.verdict", "[data-verdict]")):
        press(code)
        expect(page.locator(answer)).to_be_visible()
        yield code
    for code in ("tools.settings", "tools.help", "tools.games", "tools.ask"):
        yield from dialog(code)
    for code in (
        "daily.calendar",
        "games.history",
        "games.statistics",
        "games.share",
        "progress.title",
    ):
        yield from dialog("tools.games", code)
    press("tools.games")
    for code in ("entry.title", "entry.by_hand", "entry.go_on"):
        press(code)
        yield code
    page.keyboard.press("Escape")
    press("tools.games", "games.history", "review.title")
    expect(page.locator(".review[data-page=overview] .answer:not([data-thinking])")).to_be_visible()
    yield "review"
    press("review.earlier", "review.try_here")
    expect(player.root).to_have_attribute("data-mode", "practice")
    yield "practice"
    player.follow("#game=klondike&draw=3&passes=3&scoring=vegas&deal=2")
    expect(page.locator(".panel.keeping")).to_be_visible()
    yield "Vegas"
    yield from dialog("keeping.how")
    player.follow(link("klondike", passes=1, board=STUCK)).pile("s").click()
    expect(player.root).to_have_attribute("data-stuck", "")
    yield "dead end"
    player.follow(link("klondike", board=UNKNOWN)).pile("s").click()
    expect(player.root).to_have_attribute("data-mode", "awaiting")
    yield "which card"
    player.follow(link("freecell", board=nearly_won("freecell")))
    press("tools.finish")
    player.wait("won")
    yield "won"
    for name, fragment in (
        ("Spider", "spider"),
        ("Ember", "ember"),
        ("lesson", "ember&lesson=two-routes"),
    ):
        player.follow(f"#game={fragment}")
        yield name
    page.route("**/*.wasm", lambda route: route.fulfill(status=404))
    player.reload("failed").errors.clear()
    yield "failed"


def test_after_a_change_with_no_reload_no_screen_has_english_left(new_player):
    player = new_player(user_agent=IPHONE).open()
    player.press("Settings")
    player.page.get_by_label("Language").select_option(label="日本語")
    expect(player.root).to_have_attribute("lang", "ja")
    player.page.keyboard.press("Escape")
    for screen in screens(player, "ja"):
        text = re.sub(r"assets/\S+", "", player.page.evaluate(WORDS))
        assert set(re.findall("[A-Za-z]{3,}", text)) - LATIN == set(), screen


def test_german_fits_a_small_phone(new_player):
    player = new_player(locale="de-AT", viewport=SMALL, user_agent=IPHONE).open()
    for screen in screens(player, "de"):
        assert player.page.evaluate(TOO_WIDE) == [], screen


def test_the_language_is_the_browsers_until_one_is_picked(dist, new_player):
    address = (dist / "solitaire.html").as_uri()
    player = new_player(address, locale="pt-BR", viewport=SMALL, offline=True).open()
    expect(player.root).to_have_attribute("lang", "pt")
    player.use("settings", page_sentences("pt")["tools.settings"])
    for code in languages():
        words = page_sentences(code)
        player.page.locator("#language").select_option(label=words["language"])
        expect(player.page.locator('[data-tool="undo"]')).to_have_text(words["tools.undo"])
        heights = player.page.locator(".bar").evaluate_all(
            "(bars) => bars.map((b) => b.offsetHeight)"
        )
        assert max(heights) < 64, f"a bar wraps in {code}"
    player.page.locator("#language").select_option("fr")
    expect(player.reload().root).to_have_attribute("lang", "fr")
    player.use("settings", page_sentences("fr")["tools.settings"])
    player.page.locator("#language").select_option("")
    expect(player.root).to_have_attribute("lang", "pt")

"""Every game on every size of screen."""

import json

import pytest
from playwright.sync_api import expect

from solitaire._games import GAMES
from tests.browser.player import link
from tests.helpers import board, nearly_won

SIZES = [(320, 568), (390, 844), (844, 390), (1366, 650), (820, 1180), (1920, 1080)]
RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
SUITED = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS "
LONG_COLUMNS = {
    "pyramid": [],
    "tripeaks": [],
    "klondike": [board("klondike", [f"<2C> <3C> <4C> <5C> <6C> <7C> {RUN}"], rest=6)],
    "ember": [board("ember", [f"2C 3C 4C 5C 6C 7C {RUN}"], rest=7)],
    "freecell": [board("freecell", [f"2C 3C 4C 5C 6C 7C {RUN}"], rest=7)],
    "spider": [
        board("spider", ["<KS> " * 5 + SUITED * 2 + "KS"], rest=9),
        board(
            "spider",
            ["<2S> " * 2 + "<3S> " * 2 + "<4S> " + ("KS " + SUITED).replace("7S 6S", "6S 7S") * 5],
            rest=9,
        ),
    ],
}

INTRODUCED = json.dumps({"version": 3} | {f"{game}.introduced": True for game in GAMES})
FRAMES = """async () => { for (const _ of "abc") await new Promise(requestAnimationFrame); }"""

FAULTS = """([top, right, bottom, left]) => {
  const faults = [];
  const inside = (box) => box.left >= left - 0.5 && box.top >= top - 0.5
    && box.right <= innerWidth - right + 0.5 && box.bottom <= innerHeight - bottom + 0.5;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  for (const control of document.querySelectorAll("#app button, [data-stat]")) {
    const box = control.getBoundingClientRect();
    const tooSmall = control.matches("button") && Math.min(box.width, box.height) < 43.9;
    if (box.width && (tooSmall || !inside(box))) faults.push(`control ${control.textContent}`);
  }
  const stage = document.getElementById("stage").getBoundingClientRect();
  for (const card of document.querySelectorAll(".column [data-card], .place [data-card]")) {
    const face = card.querySelector(".face").getBoundingClientRect();
    if (!inside(face) || face.bottom > stage.bottom) faults.push(`${card.dataset.card} is cut off`);
    if (parseFloat(getComputedStyle(card.querySelector(".index")).fontSize) < 8)
        faults.push("tiny");
    for (const part of card.querySelectorAll(".index > *")) {
      const box = part.getBoundingClientRect();
      if (!box.width && card.dataset.shape === "narrow") continue; // its suit stands under the rank
      const seen = [0.25, 0.75].every((share) =>
        document.elementFromPoint(box.left + box.width * share, box.top + box.height * share)
            === card);
      if (!seen) faults.push(`${card.dataset.card} is covered`);
    }
  }
  return [...new Set(faults)];
}"""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_everything_fits_and_can_be_read(size, new_player):
    player = new_player(viewport=dict(zip(("width", "height"), size, strict=True)))
    notch = {(390, 844): (47, 0, 34, 0), (844, 390): (0, 47, 21, 47)}.get(size, (0, 0, 0, 0))
    insets = dict(zip(("top", "right", "bottom", "left"), notch, strict=True))
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    player.start_with({"3/settings": INTRODUCED})
    for game in GAMES:
        for fields in ({"deal": 2**31 - 1}, *({"board": text} for text in LONG_COLUMNS[game])):
            player.follow(link(game, **fields))
            player.page.evaluate(FRAMES)
            assert player.page.evaluate(FAULTS, notch) == [], (game, fields)


def test_reduced_motion_moves_nothing_and_an_idle_table_runs_nothing(new_player):
    calm, lively = new_player().open(), new_player(reduced_motion="no-preference").open()
    spy = """() => { window.animated = 0; const animate = Element.prototype.animate;
        Element.prototype.animate = function (...all) { animated++; return animate.apply(this,
            all); }; }"""
    for player in (calm, lively):
        player.page.evaluate(spy)
        player.pile("s").click()
        player.expect_moves(1)
    assert (calm.page.evaluate("animated"), lively.page.evaluate("animated > 0")) == (0, True)
    lively.settle()
    lively.page.evaluate(
        """() => { window.asked = 0;
            Worker.prototype.postMessage = window.requestAnimationFrame = () => asked++; }"""
    )
    lively.page.wait_for_selector('[data-stat="time"]:not(:text-is("0:00")):not(:text-is("0:01"))')
    assert lively.page.evaluate("[asked, document.getAnimations().length]") == [0, 0]


CLASHES = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => [element, element.getBoundingClientRect()])
    .filter(([, box]) => box.width > 2);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const labels = boxes(".bar span, #header :is(.title, .subtitle span, dt, dd)");
  const covers = boxes(".message, #offers button, .panel");
  return [
    ...labels.filter(([label, box]) =>
      labels.some(([other, its]) => other !== label && meet(box, its))
      || parseFloat(getComputedStyle(label).fontSize) < 12
      || box.left < 0 || box.right > innerWidth || box.top < 0 || box.bottom > innerHeight),
    ...boxes("#table .face").filter(([, box]) => covers.some(([, its]) => meet(box, its))),
  ].map(([element]) => element.dataset.face ?? element.textContent);
}"""


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(320, 568, 16), (390, 720, 24), (844, 340, 16), (568, 260, 16), (1366, 650, 16)],
)
def test_no_label_is_cut_or_collides_and_nothing_covers_a_card(width, height, text, new_player):
    player = new_player(viewport={"width": width, "height": height}).start_with(
        {"3/settings": INTRODUCED}
    )
    player.page.evaluate(
        "(size) => { document.documentElement.style.fontSize = `${size}px`; }", text
    )
    for fragment, control, shows in (
        (link("ember", deal=2**31 - 1), "Hint", ".message.hint"),
        (link("ember", board=nearly_won("ember")), "Hint", ".message.hint"),
        (link("klondike", 3, deal=2**31 - 1), "Can I still win?", "[data-verdict]"),
    ):
        player.follow(fragment).press(control)
        expect(player.page.locator(shows)).to_be_visible()
        player.page.evaluate(FRAMES)
        assert player.page.evaluate(CLASHES) == [], fragment
    for name in ("Games", "New game", "Hint", "Undo"):
        expect(player.button(name).last).to_be_in_viewport(ratio=0.95)


def test_large_print_and_the_stock_at_the_bottom(player):
    def index_size():
        return (
            player.card("AS")
            .locator(".index")
            .evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)")
        )

    player.open(link("klondike", deal=1))
    before = index_size()
    player.set("Large-print cards")
    player.set("Stock at the bottom, when upright")
    expect(player.root).to_have_attribute("data-large-print", "")
    player.reload()
    assert index_size() > 1.2 * before
    x, y = player.centre(player.pile("s"))
    assert x > 300 and y > 500

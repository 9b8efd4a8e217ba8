"""Every game on every size of screen."""

import pytest

from solitaire._games import GAMES
from tests.browser.player import link
from tests.helpers import board

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1920, 1080)]
RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
SUITED = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS "
LONG_COLUMNS = {
    "klondike": [board("klondike", [f"<2C> <3C> <4C> <5C> <6C> <7C> {RUN}"], rest=6)],
    "ember": [board("ember", [f"2C 3C 4C 5C 6C 7C {RUN}"], rest=7)],
    "freecell": [board("freecell", [f"2C 3C 4C 5C 6C 7C {RUN}"], rest=7)],
    "spider": [
        board("spider", ["<KS> " * 5 + SUITED * 2 + "KS"], rest=9),
        board(
            "spider",
            ["<2S> " * 2 + "<3S> " * 2 + "<4S> " + ("KS " + SUITED).replace("7S 6S", "6S 7S") * 6],
            rest=9,
        ),
    ],
}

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
  for (const card of document.querySelectorAll(".column [data-card]")) {
    const face = card.querySelector(".face").getBoundingClientRect();
    if (!inside(face) || face.bottom > stage.bottom) faults.push(`${card.dataset.card} is cut off`);
    if (parseFloat(getComputedStyle(card.querySelector(".index")).fontSize) < 8)
        faults.push("tiny");
    for (const part of card.querySelectorAll(".index > *")) {
      const box = part.getBoundingClientRect();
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
    player.open()
    for game in GAMES:
        for fields in ({"deal": 2**31 - 1}, *({"board": text} for text in LONG_COLUMNS[game])):
            player.follow(link(game, **fields))
            player.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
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

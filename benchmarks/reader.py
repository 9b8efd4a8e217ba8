"""The picture reader, in Chromium: on this game's own screenshots, and on those of other apps."""

import json
from collections import Counter
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.figures import heading, percentile, row, share
from solitaire._core.cards import name_of
from solitaire._games import variant_at
from solitaire._notation.board import read_board
from solitaire._notation.links import board_link
from solitaire._site.build import DIST
from tests.browser.player import Player, launch, serving
from tests.helpers import fallible_game

OWN = ("klondike/1", "klondike/3", "ember/3", "freecell", "spider/4", "pyramid", "tripeaks")
# Width, height, pixels to a point, and settings
SCREENS = (
    (390, 844, 3, {}),
    (360, 640, 2, {"largePrint": True, "fourColours": True}),
    (844, 390, 2, {"theme": "dark", "felt": "blue"}),
    (1366, 768, 1, {}),
)
MOVES_PLAYED = (0, 25)
_DRAFT = """() => Object.entries(localStorage).filter(([key]) => key.includes("page/drafts/"))
    .map(([, text]) => text)[0]"""


def read_picture(player, picture):
    """The draft that the page makes of it, or None; and the seconds that it took."""
    page = player.page
    page.evaluate("localStorage.clear()")
    began = perf_counter()
    file = {"name": "picture.png", "mimeType": "image/png", "buffer": picture}
    page.get_by_label("From a picture").set_input_files(file)
    page.wait_for_selector('[data-picture="read"], [data-picture="failed"]')
    return json.loads(page.evaluate(_DRAFT) or "null"), perf_counter() - began


def compared(draft, variant, state):
    """Counts the face-up cards that show, of which a waste has at least its top one."""
    is_its_game = (
        draft and variant_at(draft["variant"]).form.piles.keys() == variant.form.piles.keys()
    )
    found, counts = draft["piles"] if is_its_game else {}, Counter()
    for name, cards in variant.form.filled_in(state)[0].items():
        kind, words = variant.form.piles[name].kind, found.get(name, "").split()
        read = [word for word in words if word not in ("??", "-")]
        shown = [
            name_of(card) for card in (cards if kind in ("home", "parked") else state.face_up(name))
        ]
        if kind == "column":
            counts["columns"] += 1
            counts["counted"] += words.count("??") == len(state.face_down(name))
        elif kind == "waste":
            read, shown = read[-1:], shown[-1:]
        elif kind in ("home", "parked"):
            read.sort(key=lambda word: shown.index(word[:2]) if word[:2] in shown else len(shown))
        for card, word in zip(shown, [*read, *[""] * len(shown)], strict=False):
            counts["cards"] += 1
            counts["right"] += word[:2] == card
            counts["marked"] += word.endswith("?")
            counts["wrong and marked"] += word[:2] != card and word.endswith("?")
    return counts


def own_screenshot(player, variant, played):
    state = fallible_game(variant, 7)[0][: played + 1][-1]
    player.follow(board_link(variant, state)).page.wait_for_selector("[data-card]")
    player.page.evaluate("() => new Promise((done) => setTimeout(done, 300))")
    return player.page.screenshot(), state


def own_pictures(browser, address):
    for width, height, scale, settings in SCREENS:
        context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            reduced_motion="reduce",
        )
        player = Player(context.new_page(), address)
        player.start_with({"3/settings": json.dumps({"version": 3} | settings)})
        for variant in map(variant_at, OWN):
            for played in MOVES_PLAYED:
                yield (f"Ours, {width}×{height}", variant, *own_screenshot(player, variant, played))
        context.close()


def other_pictures(folder):
    """APP/NAME.png, with NAME.txt: a variant's key, and under it the board."""
    for path in sorted(folder.glob("*/*.png")) if folder else ():
        key, _, board = path.with_suffix(".txt").read_text().partition("\n")
        variant = variant_at(key)
        yield path.parent.name, variant, path.read_bytes(), read_board(variant, board)


def report(options):
    columns = "Pictures", "Count", "Cards right and in place", "Wrong ones marked", "All marked"
    heading("Reading screenshots", *columns, "Face-down counts right", "Time, median")
    with serving(DIST) as address, sync_playwright() as playwright:
        browser, totals, times = launch(playwright), {}, {}
        pictures = [*own_pictures(browser, address), *other_pictures(options.pictures)]
        reader = Player(browser.new_page(), address).open("solver/")
        for source, variant, picture, state in pictures:
            draft, seconds = read_picture(reader, picture)
            totals.setdefault(source, Counter()).update(compared(draft, variant, state))
            times.setdefault(source, []).append(seconds)
    for source, counts in totals.items():
        row(
            source,
            len(times[source]),
            f"{counts['right'] / counts['cards']:.1%} of {counts['cards']}",
            share(counts["wrong and marked"], counts["cards"] - counts["right"]),
            f"{counts['marked'] / counts['cards']:.0%}",
            share(counts["counted"], counts["columns"]),
            f"{percentile(times[source], 0.5):.1f} s",
        )

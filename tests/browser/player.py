"""Serving the site, and playing it as a person would."""

import json
import os
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from threading import Thread
from time import time
from urllib.parse import quote

from playwright.sync_api import expect

from solitaire._core.cards import NAMES, SUITS, suit_of
from solitaire._core.state import HOME, TAP
from solitaire._games import variant_with
from solitaire._notation.links import variant_link
from solitaire._notation.moves import replay
from solitaire._play.ladder import Rung, play
from solitaire._play.line import Line
from solitaire._saves.game import game_slot, new_game
from solitaire._site.serve import SiteHandler

PREFIX = "ember-solitaire/"
PHONE = {"width": 390, "height": 844}
PATIENCE = 60_000
TOOLS = {"Settings": "settings", "Help": "help", "Coach": "advise", "Can I still win?": "verdict"}


def safari(system, version):
    engine = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
    return f"Mozilla/5.0 ({system}) {engine} Version/{version} Safari/605.1.15"


IPHONE = safari("iPhone; CPU iPhone OS 18_3 like Mac OS X", "18.3")
MAC = safari("Macintosh; Intel Mac OS X 10_15_7", "18.3")

expect.set_options(timeout=PATIENCE / 2)

# Runs `source` in the worker before the game's own code.
_IN_WORKER = """
const RealBlob = Blob;
window.Blob = class extends RealBlob {
  constructor(parts, options) {
    const isWorker = options?.type === "text/javascript" && parts[0].byteLength < 50000;
    super(isWorker ? [%s, ";", ...parts] : parts, options);
  }
};"""


# One question to the page a move, since a whole game has hundreds.
_CENTRES_AFTER_MOVES = """async ([count, selectors, patience]) => {
  const counter = document.querySelector('[data-stat="moves"]');
  await new Promise((resolve, reject) => {
    const look = () => {
      if (counter.textContent !== String(count)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(counter, { childList: true });
    setTimeout(() => reject(new Error(`${counter.textContent} moves, not ${count}`)), patience);
    look();
  });
  return selectors.map((selector) => {
    const box = [...document.querySelectorAll(selector)].at(-1).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
}"""


def in_worker(source):
    return _IN_WORKER % json.dumps(source)


@contextmanager
def serving(folder, handler=SiteHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def launch(playwright, *flags):
    program = os.environ.get("CHROMIUM") or None
    return playwright.chromium.launch(executable_path=program, args=flags)


def link(game, option=None, **fields):
    return variant_link(variant_with(game, option)) + "".join(
        f"&{name}={quote(str(value))}" for name, value in fields.items()
    )


def saved_game(variant, origin, words=(), place="own", **fields):
    """What storage holds for a game: its key and its value."""
    now = int(time() * 1000)
    played = {"moves": " ".join(words), "played": len(words), "touched": bool(words)}
    game = new_game(variant, origin)._replace(place=place, played_at=now, **played | fields)
    return {game.key: game_slot(game.key).written(game)}


def casual_game(variant, deal):
    """A deal as an ordinary player plays it, with the mistakes that such a player makes."""
    line = Line(variant, deal)
    for move, _ in play(variant, line.state, Rung(), deal):
        line.play(move)
    return line


def aimed_moves(variant, state, moves):
    """Each written move, with the card to pick up (None for the stock) and the pile to aim at."""
    for move, after in replay(variant, state, moves.split()):
        lead = None if move == TAP else state.lead(move)
        yield move, lead, SUITS[suit_of(lead)] if move.target == HOME else move.target
        state = after


class Player:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.errors = []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.root = page.locator("html")
        self.status = page.get_by_role("status")
        self.verdict = page.locator("[data-verdict]")

    def open(self, fragment="", state="playing"):
        self.page.goto(self.address + fragment)
        return self.wait(state)

    def follow(self, fragment, state="playing"):
        """Open a link in the running page."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
                addEventListener("hashchange", done, { once: true });
                if (location.hash === hash) history.replaceState(null, "", "#");
                location.hash = hash;
            }).then(() => {})""",
            fragment,
        )
        return self.wait(state)

    def reload(self, state="playing"):
        self.page.reload()
        return self.wait(state)

    def wait(self, state="playing"):
        expect(self.root).to_have_attribute("data-state", state)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            if name in TOOLS:
                self.use(TOOLS[name], name)
            else:
                self.button(name).click()

    def use(self, tool, name):
        """From the toolbar, or on a narrow screen from behind Games or Ask."""
        if not self.button(name).is_visible():
            behind = "games" if tool in ("settings", "help") else "ask"
            self.page.locator(f'[data-tool="{behind}"]').click()
        self.button(name).click()

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def card(self, name, at=None):
        return self.page.locator(f'[data-card="{name}"]' + (f'[data-at="{at}"]' if at else "")).last

    def stat(self, name):
        return self.page.locator(f'[data-stat="{name}"]')

    def expect_moves(self, count):
        expect(self.stat("moves")).to_have_text(str(count))

    def table(self):
        """The cards of each pile; a face-down one is None."""
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
                [pile.dataset.pile, [...pile.querySelectorAll(".card")].map((c) =>
                    c.dataset.card ?? null)]))"""
        )

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def settle(self):
        self.page.evaluate(
            """() => Promise.allSettled(document.getAnimations().map((a) =>
                a.finished)).then(() => {})"""
        )

    def wait_for_moves(self, count, *selectors):
        """Quicker than expect_moves, which polls. Gives the centre of what each selects."""
        return self.page.evaluate(_CENTRES_AFTER_MOVES, [count, selectors, PATIENCE / 2])

    def tap_moves(self, variant, state, moves):
        for played, (move, lead, target) in enumerate(aimed_moves(variant, state, moves)):
            taps = [] if move == TAP else [f'[data-card="{NAMES[lead]}"][data-at="{move.source}"]']
            for centre in self.wait_for_moves(played, *taps, f'[data-pile="{target}"]'):
                self.page.mouse.click(*centre)
        self.expect_moves(len(moves.split()))

    def records(self, *names):
        self.press("Games", "Statistics")
        values = [self.page.locator(f'[data-record="{name}"]').inner_text() for name in names]
        self.press("Close")
        return values

    def expect_deal(self, number, moves):
        expect(self.root).to_have_attribute("data-deal", str(number))
        self.wait().expect_moves(moves)

    def set(self, name, checked=True, role="checkbox"):
        self.press("Settings")
        self.page.get_by_role(role, name=name, exact=True).first.set_checked(checked)
        self.press("Close")

    def stored(self):
        values = self.page.evaluate("() => ({ ...localStorage })")
        return {key.removeprefix(PREFIX): text for key, text in values.items()}

    def store(self, values):
        self.page.evaluate(
            """(values) => Object.entries(values).forEach(([key, text]) =>
                localStorage.setItem(key, text))""",
            {PREFIX + key: text for key, text in values.items()},
        )

    def start_with(self, values, fragment="", then="0"):
        """Open the game with these values in storage."""
        blank = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
        self.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
        self.page.goto(self.address + "blank")
        self.store(values)
        self.page.evaluate(then)
        return self.open(fragment)

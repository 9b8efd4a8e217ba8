"""Starting and moving in Chromium, beside an untouched Pyodide."""

import gzip
import json
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.figures import heading, percentile, row, sample
from solitaire._games import variant_with
from solitaire._site.build import DIST
from solitaire._site.tools import NODE_MODULES
from tests.browser.player import IPHONE, PHONE, Player, launch, link, saved_game, serving

_PAUSE = 1500  # milliseconds
_SENT_AS_THEY_ARE = (".zip", ".png", ".jpg")
_FETCHED_BEFORE_UP = """() => performance.getEntriesByType("resource")
  .filter(({ responseEnd }) => responseEnd < window.up).map(({ name }) => name)"""

_UNTOUCHED = """<script type="module">
const source = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
  (await loadPyodide({ indexURL: "${new URL(".", location)}" })).runPython("1"); postMessage(0);`;
new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" })
  .onmessage = () => { window.up = performance.now();
      document.documentElement.dataset.state = "playing"; };
</script>"""

_MILESTONES = """
new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "playing") window.up ??= performance.now();
  if (!window.asked && document.querySelector("[data-card]")) {
    window.asked = requestAnimationFrame(() => setTimeout(() =>
        { window.shown = performance.now(); }));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
window.lags = [];
addEventListener("pointerup", ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => lags.push(performance.now() - timeStamp));
  });
  for (const pile of document.querySelectorAll("[data-pile]")) observer.observe(pile,
      { childList: true });
  addEventListener("pointerdown", () => observer.disconnect(), { once: true });
}, true);"""

_FORGET_MEMORY = """async () => {
  for (const name of await caches.keys()) if (name.includes("memory")) await caches.delete(name);
}"""

_FRAMES = """(selector) => new Promise((done) => {
  const times = [];
  document.querySelector(selector).click();
  const frame = (time) => {
    times.push(time);
    if (time - times[0] < 600) requestAnimationFrame(frame);
    else done(times.slice(1).map((later, index) => later - times[index]));
  };
  requestAnimationFrame(frame);
})"""

_MOTION = """async (selector) => {
  const table = document.getElementById("table");
  const changed = new Promise((done) =>
    new MutationObserver(done).observe(table, { subtree: true, childList: true }));
  document.querySelector(selector).click();
  await changed;
  const motions = table.getAnimations({ subtree: true });
  await Promise.all(motions.map((motion) => motion.finished));
  const ends = motions.map((one) => one.startTime + one.effect.getComputedTiming().endTime);
  performance.mark("starts", { startTime: Math.min(...motions.map((one) => one.startTime)) });
  performance.mark("ends", { startTime: Math.max(...ends) });
}"""


def _player(browser, address, agent=None):
    context = browser.new_context(viewport=PHONE, user_agent=agent)
    context.add_init_script(_MILESTONES)
    return Player(context.new_page(), address)


def _started(player):
    """When Python answered, and when cards were on screen."""
    player.page.goto("about:blank")
    player.page.wait_for_timeout(_PAUSE)  # the last page's processes are still ending
    times = player.open().page.evaluate("[up, window.shown]")
    player.page.wait_for_timeout(_PAUSE)
    return times


def _baseline(browser, untouched):
    player = _player(browser, untouched)
    up, _ = _started(player)
    player.page.context.close()
    return up


def _starts(browser, site, agent=None):
    """A first visit, a return, when its cards showed, and a return with no stored memory."""
    player = _player(browser, site, agent)
    first, _ = _started(player)
    player.pile("s").click()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    returning, shown = _started(player)
    player.page.evaluate(_FORGET_MEMORY)
    afresh, _ = _started(player)
    player.page.context.close()
    return first, returning, shown, afresh


def _search_time(browser, site, agent):
    player = _player(browser, site, agent).open(link("freecell", deal=146692))
    started = perf_counter()
    player.press("Can I still win?")
    player.verdict.wait_for()
    taken = perf_counter() - started
    player.page.context.close()
    return 1000 * taken


def _report_starts(browser, site, untouched, runs):
    times = [
        (
            _baseline(browser, untouched),
            *_starts(browser, site),
            *_starts(browser, site, IPHONE)[:2],
            *(_search_time(browser, site, agent) for agent in (None, IPHONE)),
        )
        for _ in runs
    ]
    baseline, first, returning, shown, afresh, *apple, usual, without_gc = map(
        median, zip(*times, strict=True)
    )
    row("Untouched Pyodide starts", f"{baseline:.0f} ms")
    for name, time in (
        ("Python answers, first visit", first),
        ("Python answers, returning", returning),
        ("The same with no stored memory", afresh),
        ("Without wasm-gc, first visit", apple[0]),
        ("Without wasm-gc, returning", apple[1]),
    ):
        row(name, f"{time:.0f} ms, {time / baseline:.2f} of that")
    row("A long search, with wasm-gc and without", f"{usual:.0f} ms and {without_gc:.0f} ms")
    row("A returning player's cards are on screen", f"{shown:.0f} ms")


def _lags(browser, site, moves_made):
    """From the release of a tap to the frame in which a card has left its pile."""
    variant = variant_with("klondike", 1)
    player = _player(browser, site).start_with(saved_game(variant, 1, ["s"] * moves_made))
    for _ in range(25):
        player.settle()
        player.page.mouse.click(*player.centre(player.pile("s")))
        player.settle()
        player.page.mouse.dblclick(*player.centre(player.card("AS")))
        player.expect_moves(moves_made + 2)
        player.press("Undo", "Undo")
        player.expect_moves(moves_made)
    lags = player.page.evaluate("lags")
    player.page.context.close()
    return f"{percentile(lags, 0.95):.0f} ms"


def _drawn(browser, page, selector):
    """How many of the display's frames were drawn while cards moved, and how many were due."""
    categories = ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"]
    browser.start_tracing(page=page, categories=categories)
    page.evaluate(_MOTION, selector)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    start, end = (next(e["ts"] for e in events if e["name"] == name) for name in ("starts", "ends"))
    begun = [
        e["args"]["frameSeqId"]
        for e in events
        if e["name"] == "BeginFrame" and start < e["ts"] < end
    ]
    due = range(min(begun), max(begun) + 1)
    drawn = {e["args"]["frameSeqId"] for e in events if e["name"] == "DrawFrame"}
    return len(drawn.intersection(due)), len(due)


def _frame_rates(browser, site, game, option):
    player = _player(browser, site).open(link(game, option, deal=1))
    player.settle()
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": 4}
    )
    taps = ['[data-pile="s"]', '[data-tool="undo"]'] * 5
    gaps = [gap for tap in taps for gap in player.page.evaluate(_FRAMES, tap)]
    drawn, due = map(sum, zip(*(_drawn(browser, player.page, tap) for tap in taps), strict=True))
    player.page.context.close()
    return (
        f"{60 * drawn / due:.0f} on screen, {1000 * len(gaps) / sum(gaps):.0f} on the main thread"
    )


def _served_megabytes(paths):
    """GitHub Pages compresses by the type of a file."""
    sizes = (
        path.stat().st_size
        if path.suffix in _SENT_AS_THEY_ARE
        else len(gzip.compress(path.read_bytes(), 6))
        for path in paths
    )
    return sum(sizes) / 1e6


def _downloads(browser, site):
    player = _player(browser, site).open()
    fetched = player.page.evaluate(_FETCHED_BEFORE_UP)
    player.page.context.close()
    offline = json.loads((DIST / "sw.js").read_text().partition(" = ")[2].partition(";\n")[0])
    first = {"index.html", *(name.removeprefix(site) for name in fetched if name.startswith(site))}
    return (_served_megabytes(DIST / name for name in names) for names in (first, offline["files"]))


def report(options):
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copytree(NODE_MODULES / "pyodide", folder, dirs_exist_ok=True)
        (Path(folder) / "index.html").write_text(_UNTOUCHED)
        browser = launch(playwright)
        with serving(DIST) as site, serving(folder) as untouched:
            heading("Starting and moving", "Measure", "Figure")
            _report_starts(browser, site, untouched, sample(options, 7))
            first, whole = _downloads(browser, site)
            row("Download before the first move, as GitHub Pages serves it", f"{first:.2f} MB")
            row("The whole offline copy, which follows in the background", f"{whole:.2f} MB")
            row("The one file", f"{(DIST / 'solitaire.html').stat().st_size / 1e6:.2f} MB")
            row("Tap to the card moving, 95th percentile", _lags(browser, site, 0))
            row("The same at move 1,000", _lags(browser, site, 1000))
            slowed = "Frames a second, CPU slowed 4 times"
            row(f"{slowed}: Klondike draws three", _frame_rates(browser, site, "klondike", 3))
            row(f"{slowed}: Spider deals a row", _frame_rates(browser, site, "spider", 4))

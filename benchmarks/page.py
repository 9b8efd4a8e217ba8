"""The solver and the coach, timed in the real page."""

import json
import subprocess
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright

from benchmarks.figures import heading, percentile, row, sample, title
from solitaire._coach.advice.hints import Hinter
from solitaire._coach.advice.search import Search
from solitaire._games import variant_with
from solitaire._site.build import DIST
from solitaire._site.tools import ROOT
from tests.browser.player import PHONE, Player, in_worker, launch, link, saved_game, serving
from tests.helpers import PEAKS, STANDARD, random_walk

COACHED = [variant for variant in STANDARD if variant.game.name != "spider"]
# The hardest deals known here.
HARDEST = (("klondike", 3, 844), ("ember", 2, 727), ("spider", 4, 2))

_KEEP_MEMORY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const result = await instantiate(source, imports);
  self.memory = result.instance.exports.memory ?? imports.env.memory;
  return result;
}"""

# Clicks a button, and times the wait until a selector matches.
_TIME = """([button, selector]) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    done(performance.now() - started);
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  const started = performance.now();
  document.querySelector(button).click();
})"""


def time_until(player, button, selector):
    return player.page.evaluate(_TIME, [button, selector])


def tool(name):
    return f'[data-tool="{name}"]'


def resume(player, variant, number, words):
    player.store(saved_game(variant, number, words, "left", assisted=True))
    player.follow(link(variant.game.name, variant.option, deal=number)).expect_moves(len(words))


def _spread(times, *shares):
    return (f"{percentile(times, share):.0f} ms" for share in shares)


def _deal_times(player, variant, band, count):
    choices = {"option": variant.option, "solvable": True, "band": band}
    settings = {f"{variant.game.name}.{name}": value for name, value in choices.items()}
    player.store({"3/settings": json.dumps({"version": 3, **settings})})
    player.follow(link(variant.game.name, variant.option, deal=1))
    times, confirmed = [], 0
    for _ in range(count):
        before = player.root.get_attribute("data-deal")
        dealt = f'[data-state="playing"]:not([data-deal="{before}"])'
        times.append(time_until(player, tool("new"), dealt))
        confirmed += player.root.get_attribute("data-solvable") is not None
    player.store({"3/settings": '{"version":3}'})
    return *_spread(times, 0.5, 0.99), f"{confirmed} of {count}"


def real_play(variant, number, length):
    """Mostly what Hint suggests, with a move at random now and then."""
    random, hinter, state, words = (
        Random(number),
        Hinter(variant.judge),
        variant.rules.deal(number),
        [],
    )
    while len(words) < length and (legal := variant.rules.legal_moves(state)):
        plan = hinter.plan(state).moves
        move = plan[0] if plan and random.random() < 0.85 else random.choice(legal)
        words.append(variant.notation.write_move(state, move))
        state = variant.rules.result(state, move)
    return state, words


def _coach_times(player, variant, options):
    answers, steps, blames = [], [], []
    for number in sample(options, 40):
        state, _ = real_play(variant, number, number * 7 % 70)
        if not variant.rules.is_won(state):
            player.follow(
                link(variant.game.name, variant.option, board=variant.notation.write_board(state))
            )
            expect(player.verdict).to_have_count(0)
            answers.append(time_until(player, tool("verdict"), "[data-verdict]"))
        if len(steps) < 8 and player.verdict.get_attribute("data-verdict") == "winnable":
            player.press("Show move")
            player.page.wait_for_timeout(600)  # buttons that a press has changed rest a moment
            steps.append(
                time_until(
                    player, ".panel:not([hidden]) .primary", "[data-verdict], [data-state=won]"
                )
            )
    length = 30 if variant in PEAKS else 100
    for number in sample(options, 400):
        state, words = real_play(variant, number, length)
        if len(words) == length and Search(variant, state).run(seconds=0.5) == "unwinnable":
            resume(player, variant, number, words)
            time_until(player, tool("verdict"), "[data-verdict]")
            blames.append(player.page.evaluate(_UNTIL_BLAMED))
        if len(blames) >= len(sample(options, 8)):
            break
    quick = f"{sum(time <= 1000 for time in answers) / len(answers):.0%}"
    return *_spread(answers, 0.5), quick, *_spread(steps, 0.5), *_spread(blames, 0.5)


_UNTIL_BLAMED = """async () => {
  const started = performance.now();
  const panels = document.getElementById("panels");
  while (!/lost the game|never be won|lost by move/.test(panels.innerText)) {
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - started;
}"""


def _long_search(player, game, option, deal):
    """Search longer until it ends. Meanwhile time a command that Python must answer."""
    variant = variant_with(game, option)
    ((move, _),) = random_walk(variant, variant.rules.deal(deal), Random(1), 1)
    resume(player, variant, deal, [variant.notation.write_move(variant.rules.deal(deal), move)])
    delays = []
    for _ in range(10):
        time_until(player, tool("verdict"), "[data-thinking], [data-verdict]")
        player.page.wait_for_timeout(600)
        delays.append(time_until(player, tool("undo"), f"{tool('undo')}[aria-disabled]"))
        time_until(player, tool("redo"), f"{tool('redo')}[aria-disabled]")
    player.press("Undo", "Can I still win?")
    while True:
        expect(player.verdict).to_be_visible(timeout=600_000)
        if not player.button("Search longer").count():
            break
        time_until(player, ".panel:not([hidden]) .button", "[data-thinking]")
    heap = player.page.workers[-1].evaluate("self.memory.buffer.byteLength") / 2**20
    return *_spread(delays, 0.5, 1), player.verdict.get_attribute("data-verdict"), f"{heap:.0f} MB"


def report(options):
    with serving(DIST) as address, sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport=PHONE, reduced_motion="reduce")
        context.add_init_script(in_worker(_KEEP_MEMORY))
        player = Player(context.new_page(), address).open()

        heading(
            "A solvable deal in the page", "Game", "Band", "Median", "99th percentile", "Confirmed"
        )
        for variant in STANDARD:
            count = len(sample(options, 10 if variant.deal_search.ahead else 200))
            row(title(variant), "any", *_deal_times(player, variant, "any", count))
            for band in variant.bands:
                row(
                    title(variant),
                    band,
                    *_deal_times(player, variant, band, len(sample(options, 9))),
                )

        heading(
            "The coach",
            "Game",
            "Median answer",
            "Within 1 s",
            "On a known line",
            "Median to the losing move",
        )
        for variant in COACHED:
            row(title(variant), *_coach_times(player, variant, options))

        heading(
            "A long search",
            "Deal",
            "Undo during it, median",
            "Slowest",
            "Ends as",
            "Worker's heap so far",
        )
        for game, option, deal in HARDEST:
            row(
                f"{title(variant_with(game, option))}, deal {deal}",
                *_long_search(player, game, option, deal),
            )

    heading("A search that fills its tables, in Pyodide under Node", "Deal", "Ends as", "Heap")
    for draw in (1, 3):
        command = [
            "node",
            Path(__file__).with_name("to_the_cap.js"),
            json.dumps(["klondike", draw, 54]),
        ]
        outcome = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        row(f"klondike draw {draw}, deal 54", outcome.stdout.strip())

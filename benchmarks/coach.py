"""The fair coach and the review, timed in the real page."""

from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.figures import heading, percentile, row, sample, title
from benchmarks.page import real_play, resume, time_until, tool
from benchmarks.players import played
from solitaire._games import variant_with
from solitaire._site.build import DIST
from tests.browser.player import PHONE, Player, launch, serving

COACHED = [("klondike", 3), ("klondike", 1), ("spider", 2), ("freecell", None)]
REVIEWED_MOVES = 150


def _show(player, variant, number, length):
    _, words = real_play(variant, number, length)
    resume(player, variant, number, words)
    player.page.wait_for_timeout(300)  # for the weights
    return len(words)


def _times(player, variant, options):
    advice, first_lines, reviews, lengths, puzzles = [], [], [], [], []
    for number in sample(options, 5):
        _show(player, variant, number, 1 + number * 7 % 60)
        advice.append(
            time_until(player, tool("advise"), ".coach:not([hidden]) .answer:not([data-thinking])")
        )
    for number in sample(options, 5):
        words = played(variant, 1000 + number, "half the rules").words[:-1][:REVIEWED_MOVES]
        resume(player, variant, 1000 + number, words)
        player.page.wait_for_timeout(300)
        player.press("Games", "History")
        player.page.wait_for_selector(".history")
        began = perf_counter()
        player.page.locator('.history [data-does="review"]').first.dispatch_event("click")
        player.page.wait_for_selector(".review:not([hidden]) .answer:not(:has-text('Looking'))")
        first_lines.append(1000 * (perf_counter() - began))
        player.page.wait_for_selector(".review:not([hidden]) .answer:not([data-thinking])")
        reviews.append(1000 * (perf_counter() - began))
        lengths.append(len(words))
    for number in sample(options, 3):
        _show(player, variant, number, 1)
        player.press("Games")
        puzzles.append(time_until(player, '.tile:has([href="#puzzle"])', "[data-puzzle]"))
    waits = (f"{percentile(times, 0.5):.0f} ms" for times in (advice, first_lines, reviews))
    return *waits, percentile(lengths, 0.5), f"{max(puzzles):.0f} ms"


def report(options):
    with serving(DIST) as address, sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport=PHONE, reduced_motion="reduce")
        player = Player(context.new_page(), address).open()
        heading(
            "The coach in the page",
            "Game",
            "Advice",
            "A review's first line",
            "Its findings",
            "Its moves",
            "Slowest puzzle",
        )
        for variant in (variant_with(*named) for named in COACHED):
            row(title(variant), *_times(player, variant, options))

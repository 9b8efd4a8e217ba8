"""The fair coach and the review, timed in the real page."""

from playwright.sync_api import sync_playwright

from benchmarks.figures import heading, percentile, row, sample, title
from benchmarks.page import real_play, resume, time_until, tool
from solitaire._games import variant_with
from solitaire._site.build import DIST
from tests.browser.player import PHONE, Player, launch, serving

COACHED = [("klondike", 3), ("klondike", 1), ("spider", 2), ("spider", 4), ("freecell", None)]
REVIEWED_MOVES = 150


def _show(player, variant, number, length):
    _, words = real_play(variant, number, length)
    resume(player, variant, number, words)
    player.page.wait_for_timeout(300)  # for the weights
    return len(words)


def _times(player, variant, options):
    advice, reviews = [], []
    for number in sample(options, 21):
        _show(player, variant, number, 1 + number * 7 % 60)
        advice.append(
            time_until(player, tool("advise"), ".coach:not([hidden]) .answer:not([data-thinking])")
        )
    for number in sample(options, 9):
        if _show(player, variant, 1000 + number, REVIEWED_MOVES) == REVIEWED_MOVES:
            player.press("Games", "History")
            player.page.wait_for_selector(".history")
            reviews.append(
                time_until(
                    player,
                    '.history [data-does="review"]',
                    ".review:not([hidden]) .answer:not([data-thinking])",
                )
            )
    puzzles = []
    for number in sample(options, 9):
        _show(player, variant, number, 1)
        player.press("Games")
        puzzles.append(time_until(player, '.tile:has([href="#puzzle"])', "[data-puzzle]"))
    return (
        f"{percentile(times, share):.0f} ms" if times else ""
        for times in (advice, reviews, puzzles)
        for share in (0.5, 1)
    )


def report(options):
    with serving(DIST) as address, sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport=PHONE, reduced_motion="reduce")
        player = Player(context.new_page(), address).open()
        heading(
            "The coach in the page",
            "Game",
            "Advice, median",
            "Slowest",
            "Review, median",
            "Slowest",
            "First puzzle, median",
            "Slowest",
        )
        for variant in (variant_with(*named) for named in COACHED):
            row(title(variant), *_times(player, variant, options))

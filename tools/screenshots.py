"""Takes the README's picture and the manifest's: `python -m tools.screenshots` after tests/run."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from solitaire._games import variant_with
from solitaire._site.build import build_if_stale
from solitaire._site.tools import ROOT
from tests.browser.player import Player, launch, link, saved_game, serving
from tests.helpers import hinted_moves, winning_moves

REVIEWED_DEAL = 19


def _player(browser: Browser, address: str, width: int, height: int, scale: int) -> Player:
    size = {"width": width, "height": height}
    context = browser.new_context(viewport=size, device_scale_factor=scale, reduced_motion="reduce")
    return Player(context.new_page(), address)


def _review(player: Player) -> None:
    game = hinted_moves(variant_with("klondike", 3), REVIEWED_DEAL)
    player.start_with(saved_game(game.variant, REVIEWED_DEAL, game.words, assisted=True))
    player.press("Games", "History")
    player.page.get_by_role("dialog").get_by_role("button", name="Review").click()
    player.page.wait_for_selector(".review .answer:not([data-thinking])")
    left = player.page.locator(".dots .blame").last.evaluate("(dot) => parseFloat(dot.style.left)")
    player.page.get_by_role("slider").fill(str(round(left * game.count / 100)))
    player.page.wait_for_selector(".better")
    player.page.evaluate("document.activeElement.blur()")


def _coach(player: Player) -> None:
    moves = winning_moves("ember", 24).split()[:9]
    saved = saved_game(variant_with("ember"), 24, moves, ms=83_000)
    player.start_with(saved, link("ember", deal=24)).press("Coach")
    player.page.wait_for_selector(".move")


def main() -> None:
    pictures = []
    with serving(build_if_stale()) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, scene, size in (
            ("wide", _review, (1280, 720, 1)),
            ("narrow", _coach, (360, 720, 2)),
        ):
            player = _player(browser, address, *size)
            scene(player)
            player.page.mouse.move(0, 0)
            player.page.screenshot(path=ROOT / "web" / "screenshots" / f"{name}.jpg", quality=80)
            pictures.append(b64encode(player.page.screenshot()).decode())
        page = browser.new_page(viewport={"width": 1650, "height": 720})
        images = "".join(
            f'<img height="720" src="data:image/png;base64,{data}">' for data in pictures
        )
        page.set_content(f'<body style="margin:0;display:flex;gap:10px">{images}')
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()

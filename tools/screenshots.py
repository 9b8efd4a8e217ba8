"""Takes the README's picture and the manifest's: `python -m tools.screenshots` after tests/run."""

from base64 import b64encode

from playwright.sync_api import Browser, sync_playwright

from benchmarks.players import played
from solitaire._core.state import Move
from solitaire._games import variant_with
from solitaire._notation.moves import write_moves
from solitaire._parts.game import Variant
from solitaire._play.ladder import Rung
from solitaire._site.build import build_if_stale
from solitaire._site.tools import ROOT
from tests.browser.player import Player, casual_game, launch, saved_game, serving

REVIEWED_DEAL = 1


def _player(browser: Browser, address: str, width: int, height: int, scale: int) -> Player:
    size = {"width": width, "height": height}
    context = browser.new_context(viewport=size, device_scale_factor=scale, reduced_motion="reduce")
    return Player(context.new_page(), address)


def _saved(variant: Variant, deal: int, moves: list[Move], **fields: object) -> dict[str, str]:
    words = write_moves(variant, variant.rules.deal(deal), moves).split()
    return saved_game(variant, deal, words, order=deal, ms=2400 * len(words), **fields)


def _review(player: Player) -> None:
    variant = variant_with("klondike", 3)
    moves = casual_game(variant, REVIEWED_DEAL).moves
    player.start_with(_saved(variant, REVIEWED_DEAL, moves, assisted=True), "#game=klondike")
    player.page.keyboard.press("r")
    player.page.wait_for_selector(".review:has-text('Seeing only')")
    player.press("See why")
    player.page.wait_for_selector(".review .move.better")


def _progress(player: Player) -> None:
    """Of a simulated player whose lapses get rarer."""
    variant, games = variant_with("pyramid"), {}
    for deal in range(1, 21):
        moves = played(
            variant, deal, Rung(variant.rules_of_thumb.course, lapses=1 - deal / 25)
        ).moves
        games |= _saved(variant, deal, moves, place="left")
    player.start_with(games, "#game=pyramid")
    player.press("Games", "Progress")
    player.page.get_by_text("Of your last 20 games").wait_for()


def main() -> None:
    pictures = []
    with serving(build_if_stale()) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, scene, size in (
            ("wide", _review, (1280, 720, 1)),
            ("narrow", _progress, (360, 720, 2)),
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

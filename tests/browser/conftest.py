import pytest
from playwright.sync_api import sync_playwright

from solitaire._site.build import build_if_stale
from tests.browser.player import PHONE, Player, launch, serving

# Most tests end before an imitated GPU, or optimised WebAssembly, has repaid its cost. A long
# search still gets the optimiser.
THRIFTY = (
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--wasm-tiering-budget=2000000000",
)


@pytest.fixture(scope="session")
def dist():
    return build_if_stale()


@pytest.fixture(scope="session")
def site(dist):
    """Under a sub-path, as on GitHub Pages."""
    with serving(dist.parent) as address:
        yield f"{address}{dist.name}/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *THRIFTY)


@pytest.fixture
def new_player(browser, site):
    """Every test fails on a console error, or a request to another origin."""
    players, strays = [], []

    def make(address=site, script=None, beside=None, **options):
        options = {
            "viewport": PHONE,
            "reduced_motion": "reduce",
            "service_workers": "block",
        } | options
        context = beside.page.context if beside else browser.new_context(**options)
        own = (address.rpartition("/")[0], "blob:", "data:")
        context.on(
            "request", lambda request: request.url.startswith(own) or strays.append(request.url)
        )
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page(), address))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] + strays == []


@pytest.fixture
def player(new_player):
    return new_player()

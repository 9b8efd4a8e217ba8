"""What differs from one browser to another: keeping the saves, sharing, and coming back."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire._site.serve import SiteHandler
from tests.browser.player import IPHONE, link, serving

DEAL = link("klondike", deal=1)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0"
PERSIST = """navigator.storage.persisted = async () => Boolean(localStorage.asked);
navigator.storage.persist = async () =>
    Boolean(localStorage.asked = Number(localStorage.asked ?? 0) + 1);"""
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def play_and_leave_a_game(player):
    player.pile("s").click()
    player.expect_moves(1)
    player.press("New game")
    player.expect_moves(0)


def test_safari_warns_once_and_the_saves_are_helped_into_the_installed_game(new_player):
    player = new_player(user_agent=IPHONE).open(DEAL)
    warning = player.page.locator(".panel", has_text="seven days")
    player.pile("s").click()
    player.expect_moves(1)
    expect(warning).to_be_hidden()
    player.press("New game", "Show me how")
    expect(player.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    with player.page.expect_download() as download:
        player.press("Back up")
    play_and_leave_a_game(player.reload())
    expect(warning).to_be_hidden()
    player.press("Settings")
    expect(player.page.get_by_role("dialog")).to_contain_text(
        re.compile("not persistent.*Last backed up")
    )

    app = new_player(user_agent=IPHONE, script="navigator.standalone = true").open()
    app.press("Bring my saves")
    app.page.locator("input[type=file]").set_input_files(download.value.path())
    app.page.get_by_role("dialog", name="Restore").get_by_role("button", name="Restore").click()
    expect(app.page.locator("dialog")).to_have_count(0)
    assert app.records("played") == ["1"]
    expect(app.page.locator(".panel.keeping")).to_be_hidden()


@pytest.mark.parametrize("prompts", [True, False])
def test_lasting_storage_is_asked_for_once_and_in_firefox_with_a_reason(prompts, new_player):
    player = new_player(script=PERSIST, user_agent=FIREFOX if prompts else None).open(DEAL)
    player.pile("s").click()
    player.expect_moves(1)
    assert "asked" not in player.stored()
    player.press("New game")
    player.expect_moves(0)
    if prompts:
        expect(player.page.locator(".panel.keeping")).to_contain_text("needs your permission")
        assert "asked" not in player.stored()
        player.press("Keep my saves")
    play_and_leave_a_game(player.reload())
    player.press("Settings")
    expect(player.page.get_by_role("dialog")).to_contain_text("Storage is persistent")
    assert player.stored()["asked"] == "1"


def shared_deal(player):
    player.press("Games", "Share or paste", "Share this deal")
    expect(player.page.get_by_role("alert")).to_have_text("Copied.")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_with_no_public_address_a_shared_deal_is_text_for_the_paste_box(new_player):
    player = new_player(**CLIPBOARD).open(link("ember", 2, deal=7))
    text = shared_deal(player)
    assert "127.0.0.1" not in text
    player.press("Close")
    player.follow(DEAL).press("Games", "Share or paste")
    player.page.get_by_label("Board text").fill(text)
    player.press("Play this position")
    expect(player.page.get_by_role("banner")).to_contain_text("2 reserves · #7")


def test_the_address_given_to_the_build_is_shared_from_disk(new_player, dist, tmp_path):
    given = b'"address":"https://example.org/cards/"'
    page = tmp_path / "solitaire.html"
    page.write_bytes((dist / page.name).read_bytes().replace(b'"address":""', given))
    spy = "navigator.share = async (what) => { window.shared = what; }"
    player = new_player(page.as_uri(), script=spy).open(DEAL)
    player.press("Games", "Share or paste", "Share this deal")
    assert player.page.evaluate("shared.url") == f"https://example.org/cards/{DEAL}"


def test_the_one_file_is_downloaded_or_the_player_is_told_why_not(player):
    player.open().press("Settings")
    control = player.page.get_by_role("link", name="Download as one file")
    player.page.context.set_offline(True)
    control.click()
    expect(player.page.get_by_role("alert")).to_contain_text("needs a connection")
    player.errors.clear()
    player.page.context.set_offline(False)
    with player.page.expect_download() as download:
        control.click()
    assert download.value.path().stat().st_size > 5_000_000


def test_a_version_that_lands_before_python_is_up_is_announced(new_player, dist):
    edition = [b""]

    class Host(SiteHandler):
        def do_GET(self):
            if self.path != "/sw.js":
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            return self.wfile.write((dist / "sw.js").read_bytes() + edition[0])

    with serving(dist, Host) as address:
        player = new_player(address, service_workers="allow").open()
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        player.page.add_init_script("Worker.prototype.postMessage = () => {}")
        player.reload("loading")
        edition[0] = b"// new"
        player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
        expect(player.status).to_contain_text("new version is ready")


def test_a_page_back_from_the_browsers_cache_catches_up_with_other_tabs(new_player):
    deaf = 'addEventListener("storage", (event) => event.stopImmediatePropagation())'
    cached = new_player(script=deaf).open(DEAL)
    other = new_player(beside=cached).open()
    other.card("AS").dblclick()
    other.expect_moves(1)
    cached.page.evaluate('dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))')
    cached.expect_moves(1)


def test_open_settings_follow_another_tab_and_do_not_undo_its_change(new_player):
    first = new_player().open()
    second = new_player(beside=first).open()
    first.press("Settings")
    second.set("Four-colour deck")
    expect(first.page.get_by_role("checkbox", name="Four-colour deck")).to_be_checked()
    first.page.get_by_role("checkbox", name="Large-print cards").check()
    expect(second.root).to_have_attribute("data-large-print", "")
    assert json.loads(second.stored()["3/settings"])["fourColours"]

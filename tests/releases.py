"""`tests/run releases`: what needs the last release built from git, or the whole of Chromium."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from solitaire._site.build import build_if_stale
from solitaire._site.tools import ROOT
from tests.browser.player import PHONE, Player, link, serving
from tests.browser.test_tabs import come_back_after_another_tab_has_played

LAST_RELEASE = "667a0a2"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or None,
            ignore_default_args=["--disable-back-forward-cache"],
        )


def two_tabs(browser, address):
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce", service_workers="block")
    return [Player(context.new_page(), address) for _ in range(2)]


def draw(player, count):
    player.page.bring_to_front()
    player.page.keyboard.press("d")
    player.expect_moves(count)


def test_back_with_the_back_forward_cache(browser):
    with serving(build_if_stale()) as address:
        first, second = two_tabs(browser, address)
        first.page.add_init_script("addEventListener('pageshow', (e) => window.kept = e.persisted)")
        come_back_after_another_tab_has_played(first, second)
        assert first.page.evaluate("window.kept")


def test_an_update_with_a_tab_of_the_last_release_left_open(browser, tmp_path):
    subprocess.run(["git", "clone", "-q", ROOT, tmp_path], check=True)
    subprocess.run(["git", "checkout", "-q", LAST_RELEASE], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "build.py"], cwd=tmp_path, check=True)
    with serving(tmp_path / "dist") as address:
        old, new = two_tabs(browser, address)
        draw(old.open(link("klondike", deal=5)), 1)
        # With new dates, as a host would give them, or the browser would keep the old page.
        shutil.copytree(
            build_if_stale(), tmp_path / "dist", copy_function=shutil.copy, dirs_exist_ok=True
        )
        new.open().expect_deal(5, 1)
        draw(new, 2)
        newer = {key: text for key, text in new.stored().items() if key.startswith("3/")}
        draw(old.follow(link("klondike", deal=6)), 1)
        stored = old.stored()
        assert {key: text for key, text in stored.items() if key.startswith("3/")} == newer
        assert not [key for key in stored if key.startswith("aside/")]
        new.page.goto("about:blank")
        new.open().expect_deal(5, 2)
        assert new.records("played") == ["0"]
        assert old.errors + new.errors == []

"""A smoke test in Firefox and WebKit, for the site and the one file: `tests/run engines`."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from solitaire._site.build import DIST
from tests.browser.player import link, serving


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.mark.parametrize("edition", ["site", "one file"])
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_start_drag_review_solvable_deal_and_reload(engine, edition, tmp_path):
    with serving(DIST) as site, engine() as driver:

        def find(selector):
            return WebDriverWait(driver, 90).until(
                lambda _: driver.find_element(By.CSS_SELECTOR, selector)
            )

        def settle():
            still = "return !document.getAnimations().length"
            WebDriverWait(driver, 90).until(lambda _: driver.execute_script(still))

        def press(name):
            settle()
            driver.find_element(By.XPATH, f"//button[normalize-space() = '{name}']").click()

        def wait_for_moves(count):
            WebDriverWait(driver, 90).until(
                lambda _: find('[data-stat="moves"]').text == str(count)
            )

        driver.get(
            (site if edition == "site" else (DIST / "solitaire.html").as_uri())
            + link("klondike", deal=1)
        )
        find('[data-state="playing"]')
        settle()
        ace, home = find('[data-card="AS"]'), find('[data-pile="S"]')
        drag = webdriver.ActionChains(driver).click_and_hold(ace).move_by_offset(-10, -20)
        drag.move_to_element(home).release().perform()
        find('[data-card="AS"][data-at="S"]')
        wait_for_moves(1)
        settle()
        driver.save_screenshot(tmp_path / "table.png")

        for name in ("Games", "History"):
            press(name)
        find('[data-does="review"]').click()
        find("dialog[aria-label=Review] .primary").click()
        WebDriverWait(driver, 90).until(lambda _: "No mistakes" in find(".panel.review").text)
        find(".panel.review .close").click()
        find('[data-mode="playing"]')

        find('[data-tool="settings"]').click()
        settle()
        find("dialog [type=checkbox]").click()
        find("dialog .close").click()
        find('[data-tool="new"]').click()
        deal = find('[data-state="playing"][data-solvable]').get_attribute("data-deal")
        settle()
        find('[data-pile="s"]').click()
        wait_for_moves(1)

        driver.refresh()
        assert find('[data-state="playing"][data-solvable]').get_attribute("data-deal") == deal
        wait_for_moves(1)

"""Firefox and WebKit, which Selenium drives where Playwright cannot."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import game
from tests.programs import program

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    driver_path = program("WebKitWebDriver")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(
                next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
            )
            options.add_argument("--automation")
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            driver = webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(driver_path, env=environment)
            )
            yield driver
            driver.quit()
        finally:
            screen.terminate()


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_it_loads_plays_reloads_and_runs_offline(request, server, engine):
    driver = request.getfixturevalue(engine)

    def wait_for(selector):
        return WebDriverWait(driver, 90, 0.05).until(
            lambda _: driver.find_element("css selector", selector)
        )

    def drag(card, pile):
        source, target = wait_for(f'[data-card="{card}"]'), wait_for(f'[data-pile="{pile}"]')
        webdriver.ActionChains(driver).click_and_hold(source).move_to_element(
            target
        ).release().perform()

    driver.set_window_size(1200, 850)
    driver.get(f"{server.url}rushdike/?deal=1")
    wait_for('body[data-state="playing"]')
    drag("3C", "t4")
    wait_for('[data-pile="t4"] [data-card="3C"]')
    wait_for('[data-card="AS"]').click()
    wait_for('[data-pile="f2"][aria-label$="ace of spades"]')
    wait_for("body.offline-ready")
    driver.refresh()
    wait_for('body[data-state="playing"] [data-pile="t4"] [data-card="3C"]')

    server.stop()
    driver.get(f"{server.url}queenie/?deal=7")
    wait_for('body[data-state="playing"] [data-pile="stock"]').click()
    dealt = game.deal("queenie", 7).to_dict()["stock"][0]
    wait_for(f'[data-pile="t1"] [data-card="{dealt}"]')
    wait_for('[data-do="statistics"]').click()
    assert wait_for('dialog[open] [data-stat="played"]').text == "1"

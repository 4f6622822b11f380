"""Firefox and WebKit, which Selenium drives where Playwright cannot."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import game
from tests.programs import program
from tests.tools.made_up import saved_game
from tests.tools.pages_server import offline_bytes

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


def test_at_500_kbit_firefox_fetches_each_file_once_and_ends_up_ready_offline(
    firefox, server, site
):
    server.bytes_per_second = 500_000 / 8
    firefox.get(f"{server.url}rushdike/")

    def is_ready(_):
        assert "could not be saved" not in firefox.find_element("id", "notice").text
        return firefox.find_elements("css selector", "body.offline-ready")

    WebDriverWait(firefox, 400, 0.5).until(is_ready)
    assert sum(size for _, size in server.sent) < offline_bytes(site) + 300_000


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_win_shows_its_panel(request, server, engine):
    driver = request.getfixturevalue(engine)
    line = game.solve(game.deal("rushdike", 1)).moves
    driver.get(f"{server.url}credits/")
    store = "localStorage.setItem(`yukon-solitaire:${arguments[0]}`, arguments[1])"
    driver.execute_script(store, *saved_game("rushdike", 1, line[:-1]))
    driver.get(f"{server.url}rushdike/")
    wait = WebDriverWait(driver, 90, 0.05).until
    wait(
        lambda _: driver.find_element("css selector", '[data-state="playing"] [data-card]')
    ).click()
    wait(lambda _: driver.find_element("css selector", "#victory:not([hidden]) .figures dd"))

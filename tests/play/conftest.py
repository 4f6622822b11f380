import pytest

from tests.play.driver import Browser


@pytest.fixture(scope="session")
def node(site, tmp_path_factory):
    browser = Browser(site, tmp_path_factory.mktemp("node"))
    yield browser
    browser.close()


@pytest.fixture
def browser(node):
    return node.start()


@pytest.fixture
def tab(browser):
    return browser.device()

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import launch_options
from benchmarks.pages_server import PagesServer
from tests.browser.player import Player

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    browser = chromium.launch(**launch_options())
    yield browser
    browser.close()


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.fixture
def complaints():
    """Console errors and outside requests. A test that expects some clears the list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def seat(browser, chromium, server, complaints):
    """Seats a player in a new browser profile, or in a second tab `beside` another."""
    contexts = []

    def seat(size=(1280, 800), touch=False, beside=None, profile=None, **options):
        options |= {"viewport": {"width": size[0], "height": size[1]}, "has_touch": touch}
        if beside:
            context = beside.page.context
        elif profile:
            context = chromium.launch_persistent_context(profile, **launch_options(), **options)
        else:
            context = browser.new_context(**options)
        if not beside:
            contexts.append(context)
            context.on(
                "console", lambda said: said.type == "error" and complaints.append(said.text)
            )
            context.on("weberror", lambda error: complaints.append(str(error.error)))
            ours = (server.url, "blob:")
            context.on(
                "request", lambda asked: asked.url.startswith(ours) or complaints.append(asked.url)
            )
        return Player(context.new_page(), server.url, touch)

    yield seat
    for context in contexts:
        context.close()


@pytest.fixture
def player(seat):
    return seat()

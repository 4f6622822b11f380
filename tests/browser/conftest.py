from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import DESK, PATIENCE, PHONE, Player, viewport
from tests.tools.chromium import launch_options
from tests.tools.pages_server import PagesServer

expect.set_options(timeout=PATIENCE)
# Optimising Pyodide takes more of the processor than a short test wins back.
LAUNCH = launch_options() | {"args": ["--js-flags=--liftoff-only"]}
PLACE = {"timezone_id": "UTC", "locale": "en-GB"}
# The later slices of a job have no action, and are let through, or a search would never end.
LAG = """(lag) => {
    const [{ postMessage }, { fetch }] = [Worker.prototype, window];
    const pause = () => new Promise((resolve) => setTimeout(resolve, lag));
    Worker.prototype.postMessage = async function (message) {
        if (message.text?.startsWith('{"action"')) await pause();
        postMessage.call(this, message);
    };
    window.fetch = (...request) => pause().then(() => fetch(...request));
}"""


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    browser = chromium.launch(**LAUNCH)
    yield browser
    browser.close()


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def heard():
    """Console errors and outside requests, from every page."""
    return []


@pytest.fixture
def complaints(request, heard):
    """A test names those that it expects with `tolerates`."""
    heard.clear()
    yield heard
    expected = [word for mark in request.node.iter_markers("tolerates") for word in mark.args]
    assert [text for text in heard if not any(word in text for word in expected)] == []


def listen(context, server, heard):
    ours = (server.url, "blob:")
    context.on("console", lambda said: said.type == "error" and heard.append(said.text))
    context.on("weberror", lambda error: heard.append(str(error.error)))
    context.on("request", lambda asked: asked.url.startswith(ours) or heard.append(asked.url))
    return context


def without_service_worker(context):
    """A worker that is only blocked would be tried again, and warned of once the page is old."""
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    return context


def with_lag(context, request):
    if lag := request.config.getoption("lag"):
        context.add_init_script(f"({LAG})({lag})")
    return context


def motion_for(request):
    """With no GPU, animation takes most of a test's time, so a test asks for it."""
    return "no-preference" if request.node.get_closest_marker("animated") else "reduce"


@pytest.fixture
def seat(request, browser, chromium, server, complaints):
    """Seats a player in a new browser profile, or in a second tab `beside` another."""
    contexts = []
    usual = {"reduced_motion": motion_for(request), **PLACE}

    def seat(size=DESK, touch=False, beside=None, profile=None, **options):
        if beside:
            return Player(beside.page.context.new_page(), server.url, touch)
        options = usual | options | {"viewport": viewport(size), "has_touch": touch}
        in_profile = partial(chromium.launch_persistent_context, profile, **LAUNCH)
        context = (in_profile if profile else browser.new_context)(**options)
        if not request.node.get_closest_marker("offline"):
            without_service_worker(context)
        contexts.append(listen(with_lag(context, request), server, complaints))
        return Player(context.new_page(), server.url, touch)

    yield seat
    for context in contexts:
        context.close()


@pytest.fixture
def player(seat):
    return seat()


@pytest.fixture(scope="session")
def running(request, browser, site, heard):
    """Gives a page whose Python is already up. Starting it takes longer than most tests."""
    server = PagesServer(site)

    @cache
    def running(touch):
        context = without_service_worker(browser.new_context(has_touch=touch, **PLACE))
        listen(with_lag(context, request), server, heard)
        return Player(context.new_page(), server.url, touch, stays=True).visit("")

    yield running
    server.stop()


@pytest.fixture
def desk(request, running, complaints):
    """A player with a mouse and no records, for a test that does not depend on how the page starts."""
    return running(False).start_over(DESK, motion_for(request))


@pytest.fixture
def phone(request, running, complaints):
    """Like `desk`, with a touch screen."""
    return running(True).start_over(PHONE, motion_for(request))

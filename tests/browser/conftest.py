import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.tools.chromium import launch_options
from tests.tools.pages_server import PagesServer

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
def complaints(request):
    """Console errors and outside requests. A test names those that it expects with `tolerates`."""
    found = []
    yield found
    expected = [word for mark in request.node.iter_markers("tolerates") for word in mark.args]
    assert [text for text in found if not any(word in text for word in expected)] == []


@pytest.fixture
def seat(request, browser, chromium, server, complaints):
    """Seats a player in a new browser profile, or in a second tab `beside` another.

    With no GPU, animation and the offline copy take most of a test's time, so a test asks for them.
    """
    contexts = []
    wants = request.node.get_closest_marker
    usual = {
        "reduced_motion": "no-preference" if wants("animated") else "reduce",
        "service_workers": "allow" if wants("offline") else "block",
    }

    def seat(size=(1280, 800), touch=False, beside=None, profile=None, **options):
        options = (
            usual
            | options
            | {"viewport": {"width": size[0], "height": size[1]}, "has_touch": touch}
        )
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

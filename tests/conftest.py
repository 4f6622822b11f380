import fcntl
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from yukon.build import build_site, is_current

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--lag",
        type=int,
        default=0,
        metavar="MS",
        help="hold up each question to Python and each fetch, to expose a test that does not wait",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        if (sampled := item.get_closest_marker("sampled")) and not item.get_closest_marker("slow"):
            cases[item.function] += 1
            if (cases[item.function] - 1) % sampled.args[0]:
                item.add_marker("slow")
    # While one worker builds the site, another can run the tests that do not need it.
    items.sort(key=lambda item: "site" not in item.fixturenames)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The built site, which all workers share. Tests that change it take a copy."""
    own = tmp_path_factory.getbasetemp()
    out = (own if worker_id == "master" else own.parent) / "site"
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_current(out):
            build_site(out)
    return out

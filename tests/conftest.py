import fcntl
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from yukon.build import build_site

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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Tests that change it take a copy."""
    out = tmp_path_factory.mktemp("built") / "site"
    # One worker at a time, so that the others find the slow steps in the build's cache.
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        build_site(out)
    return out

import pytest
from hypothesis import HealthCheck, settings

from tests.page import Page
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site. Tests that change it take a copy."""
    out = tmp_path_factory.mktemp("built") / "site"
    build_site(out)
    return out


@pytest.fixture
def tab():
    return Page()

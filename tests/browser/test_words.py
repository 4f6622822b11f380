"""In a made-up language and in each real one, no English is left and no control is clipped."""

import json
import re

import pytest

from tests.browser.player import PHONE
from tests.browser.tour import NOT_WORDS, Tour
from tests.tools.pages_server import PagesServer
from tests.tools.stretched import build_stretched
from yukon.build.languages import LANGUAGES, TRANSLATED

pytestmark = [pytest.mark.slow, pytest.mark.tolerates("404")]

OWN_NAMES = {language.name for language in LANGUAGES.values()}
# None of these is a word of another of our languages.
ENGLISH_WORDS = re.compile(
    r"\b(the|and|your?|with|this|that|cards?|moves|games?|deals?|won|wins?|play|column|of|Mon|January)\b",
    re.IGNORECASE,
)


def matching(pattern, texts):
    return sorted(text for text in texts - OWN_NAMES if re.search(pattern, NOT_WORDS.sub("", text)))


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_game_is_won_and_a_puzzle_solved_in_each_language(seat, code):
    tour = Tour(seat(PHONE, locale=LANGUAGES[code].locale), LANGUAGES[code].folder).everywhere()
    tour.every_game()
    assert len(tour.heard) > 1000
    assert (matching(ENGLISH_WORDS, tour.heard), tour.faults) == ([], {})


class TestInAMadeUpLanguage:
    @pytest.fixture
    def server(self, site, tmp_path):
        server = PagesServer(build_stretched(tmp_path))
        yield server
        server.stop()

    def test_no_plain_letter_is_met(self, seat, server):
        tour = Tour(seat(PHONE)).everywhere()
        tour.every_game()
        manifest = json.loads((server.site / "manifest.webmanifest").read_bytes())
        tour.heard |= {manifest[name] for name in ("name", "short_name", "description")}
        tour.heard |= {each["label"] for each in manifest["screenshots"]}
        assert len(tour.heard) > 1000
        assert (matching("[A-Za-z]{2}", tour.heard), tour.faults) == ([], {})

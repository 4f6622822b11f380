"""A game's address: `GAME/`, with `?rules=A,B`, `?deal=N` or `?daily=YYYY-MM-DD`, and perhaps a challenge.

Only `read_address` says what one means. `exercises.py` reads those of the puzzles' page.
"""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from game.dates import Moment, read_day
from game.deals.daily import daily_deal
from game.errors import GameError
from game.links.challenge import is_challenge
from game.messages import message
from game.records.games.game import Game
from game.rules.catalog import rules_of
from game.rules.house_rules import with_rules
from game.rules.shuffle import deal_number

_EARLIEST_ZONE = 14 * 3_600_000  # UTC+14, in milliseconds.
_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()


class Address(NamedTuple):
    variant: str
    deal: str | None = None  # A daily's too.
    daily: str | None = None
    challenge: str = ""  # A friend's fragment, which may be damaged.
    wants_unfinished: bool = False  # `?next` passes over a game that lies won.

    @property
    def path(self) -> str:
        game, *rules = self.variant.split("+")
        cards = f"daily={self.daily}" if self.daily else f"deal={self.deal}" if self.deal else ""
        query = "&".join(filter(None, (f"rules={','.join(rules)}" if rules else "", cards)))
        return f"{game}/?{query}" if query else f"{game}/"


def read_address(game: str, query: str, fragment: str, now: Moment) -> Address:
    """Read what follows the `?` and the `#`. It raises GameError for a deal that cannot be had."""
    asked = read_query(query)
    variant = with_rules(
        rules_of(game), re.findall(r"\w[\w-]*", asked.get("rules", "").lower())
    ).slug
    # Some apps escape the #, which makes the challenge a part of the query.
    value, *escaped = re.split(
        "(?:#|%23)(?=[#\\s]*[cC])", asked.get("daily", asked.get("deal", "")), maxsplit=1
    )
    challenge = next(filter(is_challenge, map(_tidied, (*escaped, fragment))), "")
    if "daily" in asked:
        return daily_address(variant, without_punctuation(value), now)._replace(challenge=challenge)
    if "deal" in asked:
        return Address(variant, deal_number(without_punctuation(value)), None, challenge)
    if challenge:
        raise GameError(message("link-without-deal"))
    return Address(variant, wants_unfinished="next" in asked)


def read_query(query: str) -> dict[str, str]:
    """Some apps escape the whole of it. Of two parts with one name, the first counts."""
    query = re.sub("(?i)(?<![^&])(deal|daily|puzzle|lesson|rules)%3D", r"\1=", query)
    query = re.sub("(?i)(?:%26|&amp;)deal(?:=|%3D)", "&deal=", query)
    query = re.sub("%(?:25)?23v1-[^&]*", "", query)  # So is the # of a glimpse, at times.
    return dict(reversed(parse_qsl(query, keep_blank_values=True)))


def daily_address(variant: str, text: str, now: Moment) -> Address:
    day = daily_date(text, now)
    return Address(variant, str(daily_deal(variant, day)), str(day))


def link_to(game: Game) -> str:
    return Address(game.variant, game.deal, game.daily).path


def address_of(game: Game) -> str:
    """Show the link only for a game that the player asked for by number or date."""
    was_asked_for = game.daily or game.status == "lost" or (game.counts and game.origin != "dealt")
    return link_to(game) if was_asked_for else Address(game.variant).path


def _tidied(fragment: str) -> str:
    """Undo what apps do to a fragment: escapes, a second #, a space, or a capital at the start."""
    bare = unquote(fragment).lstrip("# \t\r\n")
    return bare[:1].lower() + bare[1:]


def without_punctuation(value: str) -> str:
    """Drop what a link picks up at the end of a sentence or a bracket."""
    bare = value.strip().rstrip(".,;:!?)]}>_~`*'\"\u2019\u201d\u00bb\u2026")
    return bare if bare[-1:].isdigit() or bare == "today" else value.strip()


def daily_date(text: str, now: Moment) -> date:
    """Read the date that an address asks for. A friend's link may be a day ahead of the player."""
    if text in ("", "today"):
        return now.today
    day = read_day(text)
    newest = _EPOCH + (now.stamp + _EARLIEST_ZONE) // _DAY
    if day.toordinal() > max(newest, now.today.toordinal()):
        raise GameError(message("daily-not-begun", day=text))
    return day

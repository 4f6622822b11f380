"""Reading an address, whatever a chat app or a mail program has done to it."""

import re
from datetime import date
from string import punctuation
from urllib.parse import parse_qsl, unquote

from game.dates import Moment, read_day
from game.errors import GameError
from game.messages import message
from game.rules.catalog import rules_of, standard_rules_of
from game.rules.house_rules import with_rules
from game.rules.shuffle import deal_number

from .address import (
    PUZZLES,
    Address,
    Daily,
    DailyPuzzle,
    Deal,
    DueDrill,
    ExerciseAddress,
    FriendsGame,
    Lesson,
    RatedPuzzle,
    Resume,
    Rush,
    SharedPuzzle,
    Today,
)
from .challenge import is_challenge, read_challenge
from .starts import read_start

_EARLIEST_ZONE = 14 * 3_600_000  # UTC+14, in milliseconds.
_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()


def read_address(page: str, query: str, fragment: str, now: Moment) -> Address | Today:
    """Read what follows the `?` and the `#`. It raises GameError if they name nothing."""
    asked = _read_query(query)
    if page == PUZZLES:
        is_today = "daily" in asked and _means_today(asked["daily"])
        return Today(page) if is_today else _exercise_address(asked, now)
    house_rules = re.findall(r"\w[\w-]*", asked.get("rules", "").lower())
    variant = with_rules(rules_of(page), house_rules).slug
    # Some apps escape the #, which makes the challenge a part of the query.
    value, *escaped = re.split(
        "(?:#|%23)(?=[#\\s]*[cC])", asked.get("daily", asked.get("deal", "")), maxsplit=1
    )
    challenge = next(filter(is_challenge, map(_tidied, (*escaped, fragment))), "")
    cards: Deal | Daily
    if "daily" in asked:
        cards = Daily(standard_rules_of(variant).slug, _daily_date(value, now))
        if _means_today(value) and not challenge:
            return Today(cards.variant)
    elif "deal" in asked:
        cards = Deal(variant, deal_number(_without_punctuation(value)))
    elif challenge:
        raise GameError(message("link-without-deal"))
    else:
        return Resume(variant, skips_won="next" in asked)
    return _friends_game(cards, challenge) if challenge else cards


def _exercise_address(asked: dict[str, str], now: Moment) -> ExerciseAddress:
    if "daily" in asked:
        return DailyPuzzle(_daily_date(asked["daily"], now))
    if "puzzle" in asked:
        return SharedPuzzle(read_start("".join(asked["puzzle"].split())))
    if "lesson" in asked:
        step = re.fullmatch("[0-9]", _without_punctuation(asked.get("step", "")))
        return Lesson(asked["lesson"].strip(punctuation), int(step[0]) if step else None)
    if "rush" in asked:
        return Rush(timed=not asked["rush"].startswith("untimed"))
    return DueDrill() if "drill" in asked else RatedPuzzle()


def _friends_game(cards: Deal | Daily, fragment: str) -> FriendsGame:
    try:
        return FriendsGame(cards, read_challenge(cards.variant, cards.number, fragment))
    except GameError as error:
        return FriendsGame(cards, None, error.message)


def _means_today(written: str) -> bool:
    return _without_punctuation(written) in ("", "today")


def _daily_date(written: str, now: Moment) -> str:
    """A friend's link may be a day ahead of the player, so any date that has begun will do."""
    if _means_today(written):
        return str(now.today)
    text = _without_punctuation(written)
    newest = _EPOCH + (now.stamp + _EARLIEST_ZONE) // _DAY
    if read_day(text).toordinal() > max(newest, now.today.toordinal()):
        raise GameError(message("daily-not-begun", day=text))
    return text


def _read_query(query: str) -> dict[str, str]:
    """Some apps escape the whole of it. Of two parts with one name, the first counts."""
    query = re.sub("(?i)(?<![^&])(deal|daily|puzzle|lesson|rules)%3D", r"\1=", query)
    query = re.sub("(?i)(?:%26|&amp;)deal(?:=|%3D)", "&deal=", query)
    query = re.sub("%(?:25)?23v1-[^&]*", "", query)  # So is the # of a glimpse, at times.
    return dict(reversed(parse_qsl(query, keep_blank_values=True)))


def _tidied(fragment: str) -> str:
    """Undo what apps do to a fragment: escapes, a second #, a space, or a capital at the start."""
    bare = unquote(fragment).lstrip("# \t\r\n")
    return bare[:1].lower() + bare[1:]


def _without_punctuation(value: str) -> str:
    """Drop what a link picks up at the end of a sentence or a bracket."""
    bare = value.strip().rstrip(".,;:!?)]}>_~`*'\"\u2019\u201d\u00bb\u2026")
    return bare if bare[-1:].isdigit() or bare == "today" else value.strip()

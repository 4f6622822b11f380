"""The kinds of address. A `path` is written from the site's root."""

from typing import NamedTuple, TypeAlias

from game.dates import read_day
from game.deals.daily import daily_deal
from game.messages import Message
from game.rules.variants import game_of, house_rules_of

from .challenge import Challenge
from .starts import Start

PUZZLES = "puzzles"  # The page of puzzles, lessons and drills. Each game is a page too.


class Resume(NamedTuple):
    """A game's own page, where the player left it."""

    variant: str  # If it names no house rules, a game with any will do.
    skips_won: bool = False

    @property
    def path(self) -> str:
        return _game_path(self.variant)


class Deal(NamedTuple):
    variant: str
    number: str
    skips_won: bool = False

    @property
    def path(self) -> str:
        return _game_path(self.variant, f"deal={self.number}")


class Daily(NamedTuple):
    variant: str
    day: str

    @property
    def number(self) -> str:
        return str(daily_deal(self.variant, read_day(self.day)))

    @property
    def path(self) -> str:
        return _game_path(self.variant, f"daily={self.day}")


class Today(NamedTuple):
    """The daily of a game, or the daily puzzle, of whatever day the address is opened on."""

    page: str


class FriendsGame(NamedTuple):
    """A deal with a friend's moves. If the moves are damaged, the deal still opens."""

    cards: Deal | Daily
    challenge: Challenge | None
    damage: Message | str = ""


class RatedPuzzle(NamedTuple):
    """The puzzle that the player has begun, or else a new one at their rating."""

    is_new: bool = False

    @property
    def path(self) -> str:
        return f"{PUZZLES}/"


class DailyPuzzle(NamedTuple):
    day: str

    @property
    def path(self) -> str:
        return f"{PUZZLES}/?daily={self.day}"


class SharedPuzzle(NamedTuple):
    start: Start

    @property
    def path(self) -> str:
        return f"{PUZZLES}/?puzzle={self.start.code()}"


class Lesson(NamedTuple):
    name: str
    step: int | None = (
        None  # 0 is its demonstration. With no such step, it opens where the player is.
    )

    @property
    def path(self) -> str:
        return f"{PUZZLES}/?lesson={self.name}" + (
            f"&step={self.step}" if self.step is not None else ""
        )


class DueDrill(NamedTuple):
    after: str | None = None  # The code of a drill that the player has just left.

    @property
    def path(self) -> str:
        return f"{PUZZLES}/?drill"


class Rush(NamedTuple):
    """The rush that is being played, or else a new one."""

    timed: bool = True

    @property
    def path(self) -> str:
        return f"{PUZZLES}/?rush" + ("" if self.timed else "=untimed")


ExerciseAddress: TypeAlias = RatedPuzzle | DailyPuzzle | SharedPuzzle | Lesson | DueDrill | Rush
Address: TypeAlias = Resume | Deal | Daily | FriendsGame | ExerciseAddress


def _game_path(variant: str, *parts: str) -> str:
    rules = ",".join(house_rules_of(variant))
    query = "&".join((f"rules={rules}", *parts) if rules else parts)
    return f"{game_of(variant)}/?{query}" if query else f"{game_of(variant)}/"

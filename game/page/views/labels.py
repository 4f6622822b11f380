"""What the page calls a game, a day and an outcome."""

from datetime import date

from ...catalog import GAMES
from ...daily import is_proven
from ...records.fields import read_day
from ...records.game import Game, Line
from ...records.results import Result
from ..protocol import WayBack

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
# Each level's name, and its promise.
LEVELS = {
    "easy": ("Easy", "Nearly any sensible play wins."),
    "medium": ("Medium", "The hints, which see only what you see, win it with no undo."),
    "hard": ("Hard", "The hints win it too, but careless play loses."),
    "winnable": ("Solvable", "It can be won, but you may need Undo."),
    "any": ("Any", "Random. It may be impossible."),
}
OUTCOMES = {"won": "Won", "lost": "Lost", "played_out": "Solver"}


def short_day(text: str, today: date | None = None) -> str:
    """Write a date as "5 Jan 2027". The year is left out if it is that of `today`."""
    day = read_day(text)
    short = f"{day.day} {MONTHS[day.month - 1][:3]}"
    return short if today and today.year == day.year else f"{short} {day.year}"


def month_name(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def group_of(game: Game | Result) -> str:
    """Sort a game under the level that it was dealt at, or else under "daily" or "chosen"."""
    if game.origin == "dealt" and game.level:
        return game.level
    return "daily" if game.daily else "chosen"


def level_name(kind: str) -> str:
    return LEVELS[kind][0] if kind in LEVELS else {"daily": "Daily"}.get(kind, "Chosen")


def title_of(game: Game, today: date) -> str:
    if game.origin == "rescue":
        return "Rescue"
    if game.challenge and not game.daily and game.counts:
        return "Challenge"
    if not game.counts:
        return "Practice"
    if not game.daily:
        return f"{level_name(group_of(game))} deal"
    title = f"Daily, {short_day(game.daily, today)}"
    if game.level and game.level != "any":
        # A phone has no room for both the date and the level, and today's date can be spared.
        return f"{'Daily' if game.daily == str(today) else title} · {LEVELS[game.level][0]}"
    return title if is_proven(read_day(game.daily)) else f"{title} (unproven)"


def name_of(game: Game, today: date) -> str:
    """Name a game among the others of its variant."""
    if not game.counts:
        return f"Practice #{game.deal}"
    return f"Daily, {short_day(game.daily, today)}" if game.daily else f"#{game.deal}"


def full_name_of(game: Game | Result, today: date | None) -> str:
    variant = GAMES[game.variant].name
    if game.daily:
        return f"{variant} daily, {short_day(game.daily, today)}"
    return f"{variant} #{game.deal}"


def way_back_to(game: Game, today: date, line: Line | None = None) -> WayBack:
    if line:
        return {"id": game.id, "line": line.id, "label": f"Go back to move {game.moves_to(line)}"}
    return {"id": game.id, "line": None, "label": f"Go back to {name_of(game, today)}"}

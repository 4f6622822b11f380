"""The player's seat at the table: the open game, and what each action does to it."""

from collections.abc import Mapping
from datetime import date

from ..automatic import followers
from ..cards import TEXT, name, parse_card
from ..catalog import rules_of
from ..coach.oracle import Oracle
from ..daily import daily_deal
from ..dealer import find_deal
from ..errors import GameError, NewerVersion
from ..moves import DEAL, FOUNDATION, Move
from ..records.fields import Record
from ..records.play import Moment, Play
from ..records.salvage import Salvage, read_slot
from ..records.slot import Slot, slot_key
from ..shuffle import deal_number
from ..slices import Sliced
from ..words import counted, narrate
from .address import daily_date
from .view import marked, relatives, slot_view


class Seat:
    def __init__(self, slot: Slot, saving: bool = True) -> None:
        self.slot = slot
        self.saving = saving  # not over a record from a newer version
        self.oracle = Oracle()

    def reply(self, say: str = "") -> Record:
        """The view, and all that the page must store."""
        slot = self.slot
        filed, slot.unfiled = slot.unfiled, []
        return {
            "view": slot_view(slot),
            "say": say,
            "save": slot.to_text() if self.saving else None,
            "results": [result.to_text() for result, _ in filed],
            "replays": [replay for _, replay in filed],
        }

    def deal(self, now: Moment, safe_home: bool = False) -> Record:
        return self.make(DEAL, now, safe_home)

    def make(self, move: Move, now: Moment, safe_home: bool) -> Record:
        history = self.slot.current.history
        before = history.position
        position = before.play(move)
        automatic = followers(position, safe_home)
        self.slot.play([move, *automatic], now)
        said = narrate(before, move)
        following = []
        for follower in automatic:
            following.append(TEXT[position.lifted(follower)[0]])
            position = position.play(follower)
        if automatic:
            said += f" {counted(len(automatic), 'card')} went home."
        if position.won:
            said += " The solver has finished." if self.slot.current.shown else " You won!"
        return self.reply(said) | {"following": following}

    def drop(self, now: Moment, card: str, pile: str, safe_home: bool = False) -> Record:
        """Move a card with its tail to a pile. A refusal says why."""
        lifted = parse_card(card)
        for source, column in enumerate(self.slot.current.history.position.columns):
            if lifted in column:
                target = FOUNDATION if pile[0] == "f" else int(pile[1:]) - 1
                move = Move(source, target, len(column) - column.index(lifted))
                return self.make(move, now, safe_home)
        raise GameError(f"The {name(lifted)} is not on the table.")

    def explain(self, now: Moment, card: str) -> Record:
        return relatives(self.slot.current.history.position, parse_card(card))

    def undo(self, now: Moment) -> Record:
        history = self.slot.current.history
        if self.slot.just_left:
            return self.take_back(now, 0)
        self.slot.go_to(history.cursor - 1, now)
        return self.after_going_back("Undone.")

    def after_going_back(self, say: str) -> Record:
        history = self.slot.current.history
        reply = self.reply(say)
        reply["view"]["marked"] = marked(history, history.cursor, history.cursor)
        return reply

    def redo(self, now: Moment) -> Record:
        history = self.slot.current.history
        before = history.position
        self.slot.go_to(history.cursor + 1, now)
        return self.reply(f"Redone. {narrate(before, history.moves_of(history.cursor - 1)[0])}")

    def restart(self, now: Moment) -> Record:
        self.slot.restart(now)
        return self.reply("Back at the start of the deal.") | {"takeBack": "Restarted."}

    def take_back(self, now: Moment, index: int) -> Record:
        try:
            self.slot.take_back(index, now)
        except GameError as error:
            if index >= len(self.slot.shelf):
                raise
            del self.slot.shelf[index]
            self.slot.just_left = False
            return self.reply() | _damaged(str(error))
        return self.reply(f"Back in deal {self.slot.current.deal}.")

    def switch_to(self, play: Play, now: Moment) -> Record:
        left = self.slot.current
        self.slot.replace(play, now)
        self.oracle = Oracle()
        reply = self.reply(f"{rules_of(play.game).name}, deal {play.deal}.")
        return reply | ({"takeBack": f"You left deal {left.deal}."} if left.in_progress else {})


def sit_down(
    now: Moment,
    game: str,
    saves: Mapping[str, str],
    deal: str | None = None,
    daily: str | None = None,
    difficulty: str = "winnable",
    fresh: bool = False,
    slot: str | None = None,
    on_show: str | None = None,
    clocks: Mapping[str, int] | None = None,
) -> Sliced[tuple[Seat, Record]]:
    """Open a game at the deal or daily asked for, or else where the player left it.

    `fresh` starts anew even so. `slot` resumes whatever is stored under that key, as when another
    tab has played. `on_show` is a winnable deal that the page has already drawn.
    `clocks` holds the page's last reading for each game's id, which may be later than its save.
    """
    rules_of(game)
    extras: Record = {}
    number = day = None
    try:
        day = None if daily is None else daily_date(daily, now)
        number = str(daily_deal(game, day)) if day else None if deal is None else deal_number(deal)
    except GameError as error:
        if fresh:
            raise
        extras["refused"] = str(error)

    key, saving = slot or slot_key(game, day is not None), True
    try:
        salvage = read_slot(key, saves.get(key))
    except NewerVersion as error:
        salvage, saving = Salvage(), False
        extras["warning"] = (
            f"Your saved game is left untouched. {error} Until you update, this game is not saved."
        )
    if salvage.damage:
        extras |= _damaged(salvage.damage)

    current = salvage.current
    if current and clocks:
        current.read_clock(clocks.get(current.id, 0))
    if current and not fresh and number in (None, current.deal):
        if not current.started:
            current.dealt = now.today.isoformat()  # only looked at: it is dealt anew today
        seat = Seat(salvage.around(current), saving)
        return seat, seat.reply() | extras

    if key != slot_key(game, day is not None):
        return (yield from sit_down(now, game, saves, daily="today"))  # the daily has gone
    play = yield from _deal(game, number, day, difficulty, None if current else on_show, now)
    seat = Seat(salvage.around(current or play), saving)
    return seat, seat.switch_to(play, now) | extras


def _deal(
    game: str,
    number: str | None,
    day: date | None,
    difficulty: str,
    on_show: str | None,
    now: Moment,
) -> Sliced[Play]:
    if number:
        return Play.new(game, number, "daily" if day else "chosen", now, day)
    if on_show:
        return Play.new(game, deal_number(on_show), "winnable", now)
    found = yield from find_deal(game, difficulty, now.seed)
    return Play.new(game, str(found), difficulty, now)


def _damaged(cause: str) -> Record:
    return {
        "setAside": True,
        "warning": f"A saved game was damaged, and has been set aside. {cause} "
        "Your statistics and other games are safe.",
    }

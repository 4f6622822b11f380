"""The player's seat at the table: the open game, and what each action does to it."""

from ..automatic import followers
from ..cards import TEXT, name, parse_card
from ..catalog import rules_of
from ..coach.verdicts import VerdictCache
from ..errors import GameError
from ..moves import DEAL, FOUNDATION, Move
from ..records.fields import Record
from ..records.play import Moment, Play
from ..records.slot import Slot
from ..words import counted, narrate
from .view import marked, relatives, slot_view


class Seat:
    def __init__(self, slot: Slot, saving: bool = True) -> None:
        self.slot = slot
        self.saving = saving  # not over a record from a newer version
        self.verdicts = VerdictCache()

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

    def make(self, move: Move, now: Moment, safe_home: bool, by_solver: bool = False) -> Record:
        history = self.slot.current.history
        before = history.position
        position = before.play(move)
        automatic = followers(position, safe_home)
        self.slot.play([move, *automatic], now, by_solver)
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
            return self.reply() | damaged(str(error))
        self.verdicts = VerdictCache()
        return self.reply(f"Back in {_named(self.slot.current)}.")

    def switch_to(self, play: Play, now: Moment) -> Record:
        left = self.slot.current
        self.slot.replace(play, now)
        self.verdicts = VerdictCache()
        reply = self.reply(f"{rules_of(play.game).name}, deal {play.deal}.")
        return reply | ({"takeBack": f"You left {_named(left)}."} if left.in_progress else {})


def _named(play: Play) -> str:
    return f"the daily of {play.daily}" if play.daily else f"deal {play.deal}"


def damaged(cause: str) -> Record:
    return {
        "setAside": True,
        "warning": f"A saved game was damaged, and has been set aside. {cause} "
        "Your statistics and other games are safe.",
    }

"""The story of a game that has ended: where it turned, and what would have won."""

from ..coach.hints import hint_in_slices
from ..coach.verdicts import Timeline, VerdictCache
from ..records.fields import Record
from ..records.play import Moment, Play
from ..records.slot import Slot
from ..slices import Sliced
from ..words import counted, describe, sentence
from .coaching import advice
from .seat import Seat
from .view import table_view


class Review:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.history = play.history
        if not self.history.cursor:  # restarted: the story is in the moves that were taken back
            self.history.go_to(len(self.history.turns))
        self.verdicts = VerdictCache()
        self.timeline = Timeline(self.history.positions[: self.history.cursor + 1], self.verdicts)

    def progress(self) -> Record:
        """What the analysis has settled so far."""
        timeline = self.timeline
        return {
            "turns": len(timeline.positions) - 1,
            "lastWinnable": timeline.last_winnable,
            "firstLost": timeline.first_lost,
            "turningPoint": timeline.turning_point,
        }

    def analyse(self) -> Sliced[Record]:
        yield from self.timeline.analyse()
        return self.progress() | {"story": (yield from self._story())}

    def show(self, turn: int) -> Record:
        timeline = self.timeline
        turn = max(0, min(turn, len(timeline.positions) - 1))
        position = timeline.positions[turn]
        made = "The deal"
        if turn:
            move, *followers = self.history.moves_of(turn - 1)
            made = f"Move {self.history.move_counts[turn - 1] + 1}: "
            made += describe(timeline.positions[turn - 1], move)
            made += f", and {len(followers)} went home" if followers else ""
        standing = "Lost." if turn >= timeline.first_lost else "Not sure."
        if turn <= timeline.last_winnable:
            standing = "Won." if position.won else "Can be won."
        table = table_view(self.history, turn, turn - 1)
        reply: Record = {"table": table, "caption": f"{standing} {made}."}
        if turn == timeline.turning_point:
            reply["advice"] = advice(position, self.verdicts.line(position)[0], "")
        return reply

    def play_on(self, seat: Seat, turn: int, now: Moment) -> Seat:
        """The game on the table goes back to `turn`. Any other is copied to the practice table."""
        current = seat.slot.current
        if current.id != self.play.id or current.history.text != self.history.text:
            return Seat(Slot(self.play.as_practice(turn, now)))
        seat.slot.go_to(turn, now)
        return seat

    def _story(self) -> Sliced[str]:
        timeline, history = self.timeline, self.history
        if history.position.won:
            return (yield from self._story_of_a_win())
        if timeline.first_lost == 0:
            return "This deal could not be won by anyone, even with every card known."
        if timeline.last_winnable == len(timeline.positions) - 1:
            return "The game could still be won where it stopped."
        turn = timeline.turning_point
        if turn is None:
            return "The solver could not prove where this game turned."
        position, played = timeline.positions[turn], history.moves_of(turn)[0]
        story = (
            f"Move {history.move_counts[turn] + 1} lost the game: {describe(position, played)}. "
            f"This would have won: {describe(position, self.verdicts.line(position)[0])}."
        )
        if not position.hides_cards:
            return story
        fair = yield from hint_in_slices(position, timeline.positions[:turn])
        if fair and fair.move == played:
            return f"{story} You could not have known: our own hint plays as you did."
        return f"{story} Some cards were still hidden, so there may have been no way to know."

    def _story_of_a_win(self) -> Sliced[str]:
        start, moves = self.timeline.positions[0], counted(self.history.move_count, "move")
        told = sentence(f"{'the solver finished' if self.play.shown else 'you won'} in {moves}")
        if (yield from self.verdicts.judge(start)) != "winnable":
            return f"{told} The solver found no win at all."
        return f"{told} The solver, which sees every card, takes {len(self.verdicts.line(start))}."


def begin_review(seat: Seat, now: Moment, replay: object) -> tuple[Review, Record]:
    """Of a stored game, or else of the one on the table. It is help, if the game can go on."""
    play = seat.slot.current.copy() if replay is None else Play.from_record(replay)
    review = Review(play)
    seat.slot.count_hint(now, play.id)
    return review, seat.reply() | review.progress() | {"deal": play.deal}

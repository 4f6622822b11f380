"""The story of a game that has ended: where it turned, and what would have won."""

from ..coach.hints import hint_in_slices
from ..coach.oracle import Oracle, Timeline
from ..records.fields import Record
from ..records.play import Moment, Play
from ..slices import Sliced
from ..words import counted, describe, sentence
from .coaching import advice
from .view import table_view


class Review:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.history = play.history
        self.oracle = Oracle()
        self.timeline = Timeline(self.history.positions[: self.history.cursor + 1], self.oracle)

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
        made = "The deal."
        if turn:
            move = describe(timeline.positions[turn - 1], self.history.moves_of(turn - 1)[0])
            made = f"Move {self.history.move_counts[turn - 1] + 1}: {move}."
        standing = (
            "Can be won."
            if turn <= timeline.last_winnable
            else "Lost."
            if turn >= timeline.first_lost
            else "Not sure."
        )
        table = table_view(self.history, turn, turn - 1)
        reply: Record = {"table": table, "caption": f"{standing} {made}"}
        if turn == timeline.turning_point:
            reply["advice"] = advice(position, self.oracle.line(position)[0], "")
        return reply

    def practice(self, turn: int, now: Moment) -> Play:
        """A copy to play on from. It counts for nothing, so the game's result stands."""
        record = self.play.to_record() | {"id": now.seed, "stamp": now.stamp, "cursor": turn}
        return Play.from_record(
            record | {"kind": "practice", "daily": None, "finished": True}
        ).replayed()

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
            f"This would have won: {describe(position, self.oracle.line(position)[0])}."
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
        if (yield from self.oracle.judge(start)) != "winnable":
            return f"{told} The solver found no win at all."
        return f"{told} The solver, which sees every card, takes {len(self.oracle.line(start))}."

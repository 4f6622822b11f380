"""Going through a game afterwards, to see where it could still be won."""

from collections.abc import Generator
from typing import TypedDict

from ..coach.hints import hint_in_slices
from ..coach.verdicts import Timeline
from ..errors import GameError
from ..records.fields import Record
from ..records.game import Game
from ..slices import Sliced
from ..words import briefly, plural
from .context import Context
from .messages import Advice, TableView, Update
from .open_game import OpenGame
from .opening import start
from .piles import advice, table_view
from .view import update


class Analysis(TypedDict):
    """What has been settled so far."""

    turns: int
    last_winnable: int
    first_lost: int
    turning_point: int | None
    story: str


class Step(TypedDict):
    table: TableView
    caption: str
    advice: Advice | None


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        replayed = OpenGame(game)
        self.history, self.keys, self.verdicts = replayed.history, replayed.keys, replayed.verdicts
        if not self.history.cursor:  # After a restart, the story is in the moves taken back.
            self.history.go_to(len(self.history.turns))
        self.timeline = Timeline(self.history.positions[: self.history.cursor + 1], self.verdicts)

    def analysis(self, story: str = "") -> Analysis:
        timeline = self.timeline
        return {
            "turns": len(timeline.positions) - 1,
            "last_winnable": timeline.last_winnable,
            "first_lost": timeline.first_lost,
            "turning_point": timeline.turning_point,
            "story": story or f"Looking at every card of deal {self.game.deal}…",
        }

    def step(self, turn: int) -> Step:
        timeline = self.timeline
        turn = max(0, min(turn, len(timeline.positions) - 1))
        position = timeline.positions[turn]
        made = "The deal."
        if turn:
            move, *followers = self.history.moves_of(turn - 1)
            number = self.history.move_counts[turn - 1] + 1
            made = f"Move {number}: {briefly(timeline.positions[turn - 1], move)}."
            if followers:
                made += " " + plural(len(followers), "1 card went home.", "{} cards went home.")
        verdict = "Lost." if turn >= timeline.first_lost else "Not sure."
        if turn <= timeline.last_winnable:
            verdict = "Won." if position.won else "Can be won."
        better = None
        if turn == timeline.turning_point:
            better = advice(position, self.keys, self.verdicts.line(position)[0], "")
        table = table_view(self.history, self.keys, turn, turn - 1)
        return {"table": table, "caption": f"{verdict} {made}", "advice": better}

    def story(self) -> Sliced[str]:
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
            f"Move {history.move_counts[turn] + 1} lost the game: {briefly(position, played)}. "
            f"This would have won: {briefly(position, self.verdicts.line(position)[0])}."
        )
        if not position.hides_cards:
            return story
        fair = yield from hint_in_slices(position, timeline.positions[:turn])
        if fair and fair.move == played:
            return f"{story} You could not have known: our own hint plays as you did."
        return f"{story} Some cards were still hidden, so there may have been no way to know."

    def _story_of_a_win(self) -> Sliced[str]:
        first, moves = self.timeline.positions[0], self.history.move_count
        told = f"You won in {moves} moves."
        if self.game.line.solver_played:
            told = f"The solver finished in {moves} moves."
        if (yield from self.verdicts.judge(first)) != "winnable":
            return f"{told} The solver found no win at all."
        return f"{told} The solver, which sees every card, takes {len(self.verdicts.line(first))}."


def begin_review(context: Context, replay: Record | None) -> Analysis:
    """Review a stored game, or else the one on the table.

    Reviewing an unfinished game counts as a hint.
    """
    game = context.on_table().game if replay is None else Game.from_record(replay)
    context.memory.review = None  # This frees the last review before the next is built.
    context.memory.review = Review(game)
    context.games(game.variant).count_hint(game.id)
    return context.memory.review.analysis()


def analyse(context: Context) -> Generator[Analysis, None, Analysis]:
    review = _review(context)
    for _ in review.timeline.analyse():
        yield review.analysis()
    work = review.story()
    while True:
        try:
            next(work)
        except StopIteration as finished:
            return review.analysis(finished.value)
        yield review.analysis()


def review_step(context: Context, turn: int) -> Step:
    return _review(context).step(turn)


def play_from(context: Context, turn: int) -> Update:
    """Take the unfinished game on the table back to `turn`. Any other goes on as practice."""
    reviewed, table = _review(context).game, context.on_table()
    game = table.game
    if game.finished or (game.id, game.line.turns) != (reviewed.id, reviewed.line.turns):
        return start(context, reviewed.as_practice(context.now, turn))
    if turn != game.line.cursor:
        table.go_to(turn, context.today)
        context.save(table)
    return update(context, table, "Playing on.")


def _review(context: Context) -> Review:
    if not context.memory.review:
        raise GameError("No game is under review.")
    return context.memory.review

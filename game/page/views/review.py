"""Going through a game afterwards: what was luck, what was a mistake, and what was better."""

from typing import Literal, TypedDict

from ...coach.luck import MISTAKE, Luck, what_it_does
from ...coach.verdicts import Timeline
from ...history import History
from ...moves import Move
from ...narration import briefly, plural, sentence
from ...position import Position
from ...records.game import Game
from ...records.open_game import OpenGame
from ...slices import Sliced
from ..protocol import Advice, TableView
from .share import Share, share_loss
from .table import advice, table_view

LONGEST_GRAPH = 1000  # Turns. A longer game gets its verdict alone.


class Analysis(TypedDict):
    """What has been settled so far."""

    turns: int
    heading: str
    verdict: str
    opens_at: int | None  # The turn that the verdict is about.
    chances: list[tuple[float, float] | None]  # The least and the most, as far as is proven.
    mistakes: list[int]
    turning_point: int | None  # In hindsight.
    rescue: Share | None  # Sends a friend the last position that could be won.
    summary: str
    done: bool


class Step(TypedDict):
    table: TableView
    caption: str
    advice: Advice | None
    kind: Literal["move", "mistake", "better"]
    steps: int  # The length of the better line.


class Attempt(TypedDict):
    found: bool
    text: str


def percent(share: float) -> str:
    return f"{share:.0%}"


class Review:
    def __init__(self, game: Game) -> None:
        self.game = game
        replayed = OpenGame(game)
        self.history, self.keys, self.verdicts = replayed.history, replayed.keys, replayed.verdicts
        if not self.history.cursor:  # After a restart, the story is in the moves taken back.
            self.history.go_to(len(self.history.turns))
        self.positions = self.history.positions[: self.history.cursor + 1]
        self.moves = [self.history.moves_of(turn)[0] for turn in range(self.history.cursor)]
        self.timeline = Timeline(self.positions, self.verdicts)
        self.luck = Luck(self.positions, self.moves)
        self.verdict: tuple[str, str] | None = None
        self.rescue: Share | None = None
        self.done = False

    @property
    def first_lost(self) -> Position | None:
        """Give the position that the verdict has shown the player to be lost, if it has."""
        turn = self.timeline.first_lost
        return self.positions[turn] if self.verdict and turn < len(self.positions) else None

    @property
    def progress(self) -> int:
        return self.luck.progress + bool(self.verdict)

    def analyse(self) -> Sliced[None]:
        self.verdict = yield from self._judge()
        if self.first_lost and self.timeline.last_winnable >= 0:
            self.rescue = share_loss(self.game, self.history, self.timeline.last_winnable)
        yield 0
        if len(self.moves) <= LONGEST_GRAPH:
            yield from self.luck.follow()
        self.done = True

    def analysis(self) -> Analysis:
        heading, verdict = self.verdict or ("Reviewing…", "Was it luck, or a mistake?")
        mistakes, turning_point = self.luck.mistakes, self.timeline.turning_point
        summary = (
            plural(len(mistakes), "1 mistake", "{} mistakes") if mistakes else "no mistakes found"
        )
        if len(self.moves) > LONGEST_GRAPH:
            summary = "too long to graph"
        return {
            "turns": len(self.moves),
            "heading": heading,
            "verdict": verdict,
            "opens_at": turning_point if self.verdict else None,
            "chances": [
                each and (each.won / each.worlds, (each.won + each.undecided) / each.worlds)
                for each in self.luck.tallies
            ],
            "mistakes": mistakes,
            "turning_point": turning_point,
            "rescue": self.rescue,
            "summary": f"Chance of a win · {summary}" if self.done else "Working out your chances…",
            "done": self.done,
        }

    def step(self, turn: int) -> Step:
        """Show the table before a turn, and say what was played from it."""
        turn = max(0, min(turn, len(self.moves)))
        position, tally = self.positions[turn], self.luck.tallies[turn]
        table = table_view(self.history, self.keys, turn, turn - 1)
        step: Step = {"table": table, "caption": "", "advice": None, "kind": "move", "steps": 0}
        if turn == len(self.moves):
            step["caption"] = "The game is won." if position.won else "The game stopped here."
            return step
        said = [f"Move {self._number(turn)}: {self._name(turn)}."]
        if turn in self.luck.mistakes:
            compared = self.luck.comparisons[turn]
            before, after = percent(compared.best.chance), percent(compared.played.chance)
            said.append(f"It cut your chance from {before} to {after}. Can you find a better move?")
            step["kind"] = "mistake"
        elif turn == self.timeline.turning_point:
            winner = self.verdicts.line(position)[0]
            said.append(f"In hindsight it lost, and {briefly(position, winner)} would have won.")
            step["advice"] = advice(position, self.keys, winner, "")
        elif tally:
            said.append(f"Your chance here was {percent(tally.chance)}.")
        step["caption"] = " ".join(said)
        return step

    def attempt(self, turn: int, move: Move) -> Sliced[Attempt]:
        """Judge the player's try at a better move."""
        compared = yield from self.luck.compare(turn)
        tally = yield from self.luck.followed_up(turn, move)
        if move == self.moves[turn]:
            return {"found": False, "text": "That is the move that you made. Try another."}
        found = compared.best.chance - tally.chance < MISTAKE / 2
        if found:  # The better line then starts with the player's own find.
            self.luck.comparisons[turn] = compared._replace(rival=move)
        text = (
            f"{sentence(briefly(self.positions[turn], move))[:-1]} leaves {percent(tally.chance)}."
        )
        return {"found": found, "text": "Well found!" if found else f"{text} Try another."}

    def better(self, turn: int, played: int) -> Sliced[Step]:
        """Show the better line from a mistake, after some of its moves have been played."""
        position, rival = self.positions[turn], (yield from self.luck.compare(turn)).rival
        move = rival or self.moves[turn]
        outcome = yield from self.verdicts.judge(position.play(move))
        line = [move, *(self.verdicts.line(position.play(move)) if outcome == "winnable" else ())]
        played = max(0, min(played, len(line)))
        history = History(position)
        for each in line[:played]:
            history.play([each])
        here, pointer = history.position, None
        if played < len(line):
            pointer = advice(here, self.keys, line[played], "")
            caption = f"Then {briefly(here, line[played])}."
        else:
            caption = {
                "winnable": "That wins.",
                "unwinnable": "As the hidden cards lay, this would have lost too.",
                "unknown": "The search found no win from here, but there may be one.",
            }[outcome]
        if not played:
            chance = percent((yield from self.luck.followed_up(turn, move)).chance)
            fact = what_it_does(position, move, self.moves[turn])
            caption = f"Better was {briefly(position, move)}, with a chance of {chance}. {fact}"
        table = table_view(history, self.keys, played, played - 1)
        return {
            "table": table,
            "caption": caption.strip(),
            "advice": pointer,
            "kind": "better",
            "steps": len(line),
        }

    def _judge(self) -> Sliced[tuple[str, str]]:
        """Find the move that lost in hindsight, and ask whether it could have been seen to."""
        timeline = self.timeline
        if self.positions[-1].won:
            return (yield from self._judge_a_win())
        yield from timeline.analyse()
        if timeline.first_lost == 0:
            return "Bad luck", "Nobody could have won this deal, even with every card known."
        if timeline.last_winnable == len(self.moves):
            return "Not lost", "The game could still be won where it stopped."
        turn = timeline.turning_point
        if turn is None:
            return "Not sure", "The search could not prove which move decided this game."
        compared = yield from self.luck.compare(turn)
        lost = f"Move {self._number(turn)}, {self._name(turn)}, lost the game."
        played, best = percent(compared.played.chance), percent(compared.best.chance)
        if compared.is_mistake:
            return "A mistake", f"{lost} It left a chance of {played}, where another kept {best}."
        if not compared.is_sure:
            return "Not sure", f"{lost} The search could not tell whether you might have seen that."
        if compared.best.chance <= compared.played.chance:
            return (
                "Bad luck",
                f"{lost} From what you could see, it was as good as any, with a chance of {played}.",
            )
        close = f"From what you could see, it was too close to call: a chance of {played}, against {best} for another move."
        return "Bad luck", f"{lost} {close}"

    def _judge_a_win(self) -> Sliced[tuple[str, str]]:
        moves = self.history.move_count
        heading = f"You won in {moves} moves"
        if self.game.line.solver_played:
            heading = f"The solver finished in {moves} moves"
        if (yield from self.verdicts.judge(self.positions[0])) != "winnable":
            return heading, "The solver found no win at all."
        length = len(self.verdicts.line(self.positions[0]))
        return heading, f"The solver, which sees every card, takes {length}."

    def _number(self, turn: int) -> int:
        return self.history.move_counts[turn] + 1

    def _name(self, turn: int) -> str:
        return briefly(self.positions[turn], self.moves[turn])

"""Going through a game afterwards: what was luck, what was a mistake, and what was better."""

from typing import Literal, TypeAlias, TypedDict

from ...coach.luck import MISTAKE, Luck, what_it_does
from ...coach.verdicts import Timeline
from ...history import History
from ...messages import Message, message
from ...moves import Move
from ...narration import move_naming
from ...position import Position
from ...records.game import Game
from ...records.open_game import OpenGame
from ...slices import Sliced
from ..protocol import Advice, TableView
from .share import Share, share_loss
from .table import advice, table_view

LONGEST_GRAPH = 1000  # Turns. A longer game gets its verdict alone.


_Verdict: TypeAlias = tuple[Message, list[Message]]  # A heading, and what follows it.


class Analysis(TypedDict):
    """What has been settled so far."""

    turns: int
    heading: Message
    verdict: list[Message]
    opens_at: int | None  # The turn that the verdict is about.
    chances: list[tuple[float, float] | None]  # The least and the most, as far as is proven.
    mistakes: list[int]
    turning_point: int | None  # In hindsight.
    rescue: Share | None  # Sends a friend the last position that could be won.
    summary: Message
    done: bool


class Step(TypedDict):
    table: TableView
    caption: list[Message]
    advice: Advice | None
    kind: Literal["move", "mistake", "better"]
    steps: int  # The length of the better line.


class Attempt(TypedDict):
    found: bool
    text: Message


def percent(share: float) -> int:
    return round(100 * share)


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
        self.verdict: _Verdict | None = None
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
        heading, verdict = self.verdict or _verdict("working", message("verdict-pending"))
        mistakes, turning_point = self.luck.mistakes, self.timeline.turning_point
        summary = message("graph-summary", count=len(mistakes))
        if len(self.moves) > LONGEST_GRAPH:
            summary = message("graph-too-long")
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
            "summary": summary if self.done else message("graph-pending"),
            "done": self.done,
        }

    def step(self, turn: int) -> Step:
        """Show the table before a turn, and say what was played from it."""
        turn = max(0, min(turn, len(self.moves)))
        position, tally = self.positions[turn], self.luck.tallies[turn]
        table = table_view(self.history, self.keys, turn, turn - 1)
        step: Step = {"table": table, "caption": [], "advice": None, "kind": "move", "steps": 0}
        if turn == len(self.moves):
            step["caption"] = [message("step-won") if position.won else message("step-stopped")]
            return step
        said = [
            message(
                "step-move", number=self._number(turn), **move_naming(position, self.moves[turn])
            )
        ]
        if turn in self.luck.mistakes:
            compared = self.luck.comparisons[turn]
            before, after = percent(compared.best.chance), percent(compared.played.chance)
            said.append(message("step-mistake", before=before, after=after))
            step["kind"] = "mistake"
        elif turn == self.timeline.turning_point:
            winner = self.verdicts.line(position)[0]
            said.append(message("step-hindsight", **move_naming(position, winner)))
            step["advice"] = advice(position, self.keys, winner, [])
        elif tally:
            said.append(message("step-chance", chance=percent(tally.chance)))
        step["caption"] = said
        return step

    def attempt(self, turn: int, move: Move) -> Sliced[Attempt]:
        """Judge the player's try at a better move."""
        compared = yield from self.luck.compare(turn)
        tally = yield from self.luck.followed_up(turn, move)
        if move == self.moves[turn]:
            return {"found": False, "text": message("try-same")}
        found = compared.best.chance - tally.chance < MISTAKE / 2
        if found:  # The better line then starts with the player's own find.
            self.luck.comparisons[turn] = compared._replace(rival=move)
        missed = message("try-missed", chance=percent(tally.chance))
        return {"found": found, "text": message("try-found") if found else missed}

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
            pointer = advice(here, self.keys, line[played], [])
            caption = [message("better-then", **move_naming(here, line[played]))]
        else:
            caption = [message("better-ends", outcome=outcome)]
        if not played:
            chance = percent((yield from self.luck.followed_up(turn, move)).chance)
            fact = what_it_does(position, move, self.moves[turn])
            caption = [message("better-move", chance=chance, **move_naming(position, move))]
            caption += [fact] if fact else []
        table = table_view(history, self.keys, played, played - 1)
        return {
            "table": table,
            "caption": caption,
            "advice": pointer,
            "kind": "better",
            "steps": len(line),
        }

    def _judge(self) -> Sliced[_Verdict]:
        """Find the move that lost in hindsight, and ask whether it could have been seen to."""
        timeline = self.timeline
        if self.positions[-1].won:
            return (yield from self._judge_a_win())
        yield from timeline.analyse()
        if timeline.first_lost == 0:
            return _verdict("luck", message("verdict-never-winnable"))
        if timeline.last_winnable == len(self.moves):
            return _verdict("not-lost", message("verdict-not-lost"))
        turn = timeline.turning_point
        if turn is None:
            return _verdict("unsure", message("verdict-unproven"))
        compared = yield from self.luck.compare(turn)
        position, move = self.positions[turn], self.moves[turn]
        lost = message(
            "verdict-losing-move", number=self._number(turn), **move_naming(position, move)
        )
        played, best = percent(compared.played.chance), percent(compared.best.chance)
        if compared.is_mistake:
            return _verdict("mistake", lost, message("verdict-mistake", played=played, best=best))
        if not compared.is_sure:
            return _verdict("unsure", lost, message("verdict-unsure"))
        if compared.best.chance <= compared.played.chance:
            return _verdict("luck", lost, message("verdict-as-good", played=played))
        return _verdict("luck", lost, message("verdict-too-close", played=played, best=best))

    def _judge_a_win(self) -> Sliced[_Verdict]:
        heading = message("verdict-won", count=self.history.move_count)
        if self.game.line.solver_played:
            heading = message("verdict-played-out", count=self.history.move_count)
        if (yield from self.verdicts.judge(self.positions[0])) != "winnable":
            return heading, [message("solver-found-no-win")]
        length = self.history.move_counts[0] + len(self.verdicts.line(self.positions[0]))
        return heading, [message("solver-takes", count=length)]

    def _number(self, turn: int) -> int:
        return self.history.move_counts[turn] + 1


def _verdict(kind: str, *sentences: Message) -> _Verdict:
    return message("verdict-heading", verdict=kind), [*sentences]

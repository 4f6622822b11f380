"""A review as the page shows it: its verdict, its list of moves, and the table at each."""

from functools import partial
from itertools import accumulate
from operator import mul
from typing import Literal, TypeAlias, TypedDict

from game.links.address import Lesson
from game.messages import Message, message
from game.page.friends.share import Share, share_loss
from game.page.protocol import Advice, TableView
from game.page.table.piles import advice, ends_of, table_view
from game.records.games.marks import with_marks
from game.rules.moves import Move
from game.rules.narration import move_naming, telling_apart

from .game_review import GameReview

LONGEST_LIST = 1000  # Turns. A longer game lists only those that mattered.

# "lost" is a move that lost in hindsight, where the search could not tell luck from a mistake.
MoveLabel: TypeAlias = Literal[
    "fine", "risky", "mistake", "unlucky", "lost", "advised", "hopeless", "key"
]


class ListedMove(TypedDict):
    turn: int
    number: int
    name: Message
    mark: MoveLabel | None  # None until the turn has been looked at.
    remark: Message | None


class Analysis(TypedDict):
    """What has been settled so far."""

    turns: int
    heading: Message
    opens_at: int | None  # The turn with the most to teach, once there is a verdict.
    moves: list[ListedMove]
    kept: list[tuple[int, float]]  # Each turn that cost some of the win, and the share left.
    surveyed: int  # The turns before this one have been looked at.
    mistakes: list[int]
    moments: list[int]  # The mistakes, and the key moves.
    turning_point: int | None  # In hindsight.
    rescue: Share | None  # Sends a friend the last position that could be won.
    summary: list[Message]
    can_look_longer: bool
    done: bool


class Scene(TypedDict):
    table: TableView
    advice: Advice | None  # The move that comes next.
    named: list[int]  # The cards that the caption speaks of.
    wrong: list[int | str]  # The card and the pile of a mistake or a trap.


class Lines(TypedDict):
    """The player's own game, as far on as the better line that is shown."""

    own: Scene
    name: Message  # Of the better line.
    wins: bool
    steps: int
    difference: int | None  # The step at which the two plainly part.


class ReviewStep(Scene):
    caption: list[Message]
    has_better: bool  # A better line starts here.
    lesson: str | None  # The address of the lesson on a mistake's kind.
    lines: Lines | None


def analysis_of(review: GameReview) -> Analysis:
    study, timeline = review.study, review.study.timeline
    costs = {turn: each.kept for turn, each in study.choices.items() if each.kept < 1}
    can_be_saved = review.first_lost and timeline.last_winnable >= 0
    return {
        "turns": len(review.moves),
        "heading": _heading(review),
        "opens_at": _first_lesson(review) if study.verdict else None,
        "moves": _listed_moves(review),
        "kept": [*zip(costs, accumulate(costs.values(), mul), strict=True)],
        "surveyed": study.surveyed,
        "mistakes": [*study.mistakes],
        "moments": study.moments,
        "turning_point": timeline.turning_point if study.verdict else None,
        "rescue": _rescue(review) if can_be_saved else None,
        "summary": _summary(review) if review.done else [message("accuracy-pending")],
        "can_look_longer": review.done and study.can_look_longer and not review.is_looking_longer,
        "done": review.done,
    }


def step_at(review: GameReview, turn: int) -> ReviewStep:
    """Show the table before a turn, and say what was played from it."""
    turn = max(0, min(turn, len(review.moves)))
    study, scene = review.study, scene_at(review, turn)
    mistake = study.mistakes.get(turn)
    caption = _caption(review, turn) + [message("find-better")] * bool(mistake and mistake.answer)
    reason = mistake.reason if mistake else None
    if turn in study.key_moves:
        trap, reason = study.traps[turn]
        scene["wrong"] = _marking(review, turn, trap)
    has_lost_here = study.better and turn == study.timeline.turning_point
    return {
        **scene,
        "named": [review.keys[card] for card in reason.cards] if reason else [],
        "caption": caption,
        "has_better": bool(has_lost_here or (mistake and mistake.answer)),
        "lesson": Lesson(reason.kind).path if reason else None,
        "lines": None,
    }


def scene_at(review: GameReview, turn: int) -> Scene:
    """A mistake is marked as one, and never drawn as a hint is."""
    table = table_view(review.history, review.keys, turn, turn - 1)
    scene: Scene = {"table": table, "advice": None, "named": [], "wrong": []}
    if turn in review.study.mistakes:
        scene["wrong"] = _marking(review, turn, review.moves[turn])
    elif turn < len(review.moves):
        scene["advice"] = advice(review.positions[turn], review.keys, review.moves[turn], [])
    return scene


def _marking(review: GameReview, turn: int, move: Move) -> list[int | str]:
    return ends_of(review.positions[turn], review.keys, move)


def _summary(review: GameReview) -> list[Message]:
    study, par = review.study, review.game.par or review.par
    said = [message("mistake-count", count=len(study.mistakes))]
    if study.key_moves:
        said = [message("key-move-count", found=len(study.key_moves), count=len(study.moments))]
    if review.game.saw_solver_moves:
        return said
    if study.is_telling:
        return [message("accuracy-of", accuracy=study.accuracy), *said]
    if par and study.verdict == "won":
        return [message("moves", count=review.history.move_count), message("par", moves=par)]
    return said


def _rescue(review: GameReview) -> Share | None:
    found = review.findings
    game = review.game._replace(
        marks=with_marks(review.game.marks, found.marks),
        key_moves=found.key_moves if review.done else None,
    )
    return share_loss(game, review.history, review.study.timeline.last_winnable)


def _heading(review: GameReview) -> Message:
    verdict = "working" if review.is_looking_longer else review.study.verdict or "working"
    if verdict == "won" and review.game.line.solver_played:
        return message("verdict-heading", verdict="played-out")
    if verdict in ("luck", "unsure", "not lost") and review.study.mistakes:
        return message("mistakes-to-learn-from", count=len(review.study.mistakes))
    return message("verdict-heading", verdict=verdict.replace(" ", "-"))


def _first_lesson(review: GameReview) -> int:
    """Choose the move that lost, or else the first key moment."""
    study = review.study
    has_moment = study.timeline.turning_point is None and study.moments
    return study.moments[0] if has_moment else _verdict_turn(review)


def _verdict_turn(review: GameReview) -> int:
    turn = review.study.timeline.turning_point
    return len(review.moves) if turn is None or not review.study.verdict else turn


def _caption(review: GameReview, turn: int) -> list[Message]:
    study = review.study
    if turn == _verdict_turn(review):
        if not study.verdict:
            return [] if review.positions[-1].won else [message("verdict-pending")]
        if study.verdict == "won":
            has_par = review.par or review.game.par  # That is the better yardstick.
            return [message("step-won") if has_par else _against_the_solver(review)]
        return study.explanation(partial(_number, review))
    if turn == len(review.moves):
        return [message("step-stopped")]
    naming = move_naming(review.positions[turn], review.moves[turn])
    said = [message("step-move", number=_number(review, turn), **naming)]
    match _label(review, turn):
        case "mistake":
            said += study.mistakes[turn].reason.text
        case "key":
            trap, reason = study.traps[turn]
            said += [
                message("step-key", **move_naming(review.positions[turn], trap)),
                *telling_apart(review.positions[turn], trap, review.moves[turn]),
                message("had-you-played-it"),
                *reason.text,
            ]
        case "risky":
            said.append(message("step-risky", kept=round(100 * study.comparisons[turn].kept)))
        case "advised":
            said.append(message("step-advised"))
        case "hopeless":
            said.append(message("step-hopeless"))
    return said


def _against_the_solver(review: GameReview) -> Message:
    moves = review.history.move_count
    if review.solvers_moves is None:
        return message("solver-found-no-win", moves=moves)
    return message("solver-takes", moves=moves, count=review.solvers_moves)


def _label(review: GameReview, turn: int) -> MoveLabel | None:
    study, compared = review.study, review.study.comparisons.get(turn)
    if turn in study.advised:
        return "advised"
    if turn in study.mistakes:
        return "mistake"
    if study.verdict and turn == study.timeline.turning_point:
        return "unlucky" if study.verdict == "luck" else "lost"
    if turn in study.key_moves:
        return "key"
    if compared and compared.kept < 1:
        return "risky"
    if turn >= study.hopeless_from:
        return "hopeless"
    return "fine" if turn < study.surveyed else None


def _listed_moves(review: GameReview) -> list[ListedMove]:
    is_long = len(review.moves) > LONGEST_LIST
    turns = (
        sorted({*review.study.comparisons, *review.study.traps})
        if is_long
        else range(len(review.moves))
    )
    return [_listed(review, turn) for turn in turns]


def _listed(review: GameReview, turn: int) -> ListedMove:
    mark = _label(review, turn)
    remark = message("move-mark", mark=mark) if mark else None
    if mark == "mistake":
        remark = message("mistake-kind", kind=review.study.mistakes[turn].reason.kind)
    name = message("listed-move", **move_naming(review.positions[turn], review.moves[turn]))
    number = _number(review, turn)
    return {"turn": turn, "number": number, "name": name, "mark": mark, "remark": remark}


def _number(review: GameReview, turn: int) -> int:
    return review.history.move_counts[turn] + 1

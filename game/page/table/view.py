"""The game on the table, as the page shows it."""

from collections.abc import Sequence
from datetime import date

from game.messages import Message, message
from game.page.context import Context
from game.page.protocol import GoalState, RushView, TableView, TaskView, Update, View
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.games.goal import Task
from game.records.games.open_game import OpenGame
from game.records.rush import MOST_MISSED, RushRun
from game.records.store import CACHED_VIEWS, EARLY
from game.rules.house_rules import rules_that_apply
from game.rules.position import Position

from .labels import title_of
from .piles import advice, ends_of, table_view


def update(
    context: Context, open_game: OpenGame, spoken: Sequence[Message] = (), undone: bool = False
) -> Update:
    """Reply with the table. After an undo, it marks the move that was taken back."""
    left = left_for(context.list_of(open_game), open_game.game)
    return {"view": view_of(open_game, context.today, bool(left), undone), "spoken": [*spoken]}


def left_for(games: GameList, game: Game) -> Game | None:
    """Find the game to which Undo returns from an untouched deal. A setup is where Undo stops."""
    is_untouched = game.status == "new" and not game.line.cursor and not game.setup
    left = games.get(game.came_from) if is_untouched else None
    restarted = left and not game.counts and left.deal == game.deal
    return left if left and (restarted or not left.finished) else None


def view_of(
    open_game: OpenGame, today: date, can_go_back: bool = False, undone: bool = False
) -> View:
    game, goal, history = open_game.game, open_game.goal, open_game.history
    cursor, paths = history.cursor, goal.paths(game)
    place = f"{game.page}:daily" if game.daily else game.page
    task, stakes = goal.task(game, history, today), goal.stakes(game, open_game.is_met, today)
    challenge = open_game.challenge
    said_by_link = challenge and not challenge.is_from_the_deal
    to_beat = len(challenge.moves) if challenge and challenge.kind != "lost" else 0
    par = message("par", moves=game.par) if game.par else None
    table = table_view(history, open_game.keys, cursor, cursor if undone else cursor - 1)
    _withhold_moves(table, open_game)
    return {
        **table,
        "state": _state(open_game, task),
        "task": task and _task_view(open_game, task),
        "game": {
            "page": game.page,
            "variant": game.variant,
            "id": game.id,
            "line": game.line.id,
            "given_up": game.status == "lost",
        },
        "deal": game.deal,
        "title": title_of(game, today),
        "rating": game.stake.rating if game.stake else None,
        "is_at_stake": bool(game.stake and not game.stake.stamp),
        "house_rules": history.position.rules.house_rules,
        "allowed_by": _allowed_by(history.position) if goal.has_coach and not game.daily else {},
        "target": message("moves-to-beat", moves=to_beat) if to_beat else par,
        "caution": None if said_by_link else stakes.caution,
        "counts": stakes.counts,
        "moves": history.move_count,
        "milliseconds": game.milliseconds,
        "running": game.status == "playing",
        "can_coach": goal.has_coach and not open_game.is_met,
        "can_watch": bool(to_beat),
        "can_undo": cursor > 0 or game.just_restarted or can_go_back,
        "can_redo": cursor < len(history.turns),
        "can_restart": cursor > 0,
        "address": paths.shown,
        "opened_by": paths.opening,
        "link": paths.link,
        "keys": {
            "save": game.key,
            "clock": game.clock_key,
            "cached_view": CACHED_VIEWS + place,
            "early": EARLY + place,
        },
    }


def _withhold_moves(table: TableView, open_game: OpenGame) -> None:
    """Take out of the view the moves that the rules allow but the goal does not."""
    for pile in table["piles"]:
        if not open_game.goal.allows_draw and "tap" in pile:
            del pile["tap"]
            pile["locked"] = message("puzzles-have-no-draw")
        for card in pile["cards"] if open_game.is_met else ():
            card.pop("moves", None)


def _state(open_game: OpenGame, task: Task | None) -> GoalState:
    if open_game.is_met:
        return "met"
    if open_game.is_missed:
        return "missed"
    return "answering" if task and task.shown_move else "open"


def _task_view(open_game: OpenGame, task: Task) -> TaskView:
    position, move = open_game.history.position, task.shown_move
    rules = position.rules
    return {
        "text": task.text,
        "rule": message(
            "puzzle-rule", variant=rules.slug, build=rules.builds.id, space=rules.space.id
        ),
        "level": message("level-name", level=task.level) if task.level else None,
        "story": task.story,
        "length": task.length,
        "made": open_game.history.cursor,
        "remark": task.remark,
        "next_label": task.next_label,
        "advice": advice(position, open_game.keys, move, []) if move else None,
        "wrong": ends_of(position, open_game.keys, task.wrong_move) if task.wrong_move else [],
        "named": [open_game.keys[card] for card in task.named],
        "heading": task.heading,
        "rush": _rush_view(task.rush) if task.rush else None,
    }


def _rush_view(run: RushRun) -> RushView:
    return {
        "solved": run.solved,
        "missed": run.missed,
        "most_missed": MOST_MISSED,
        "left": run.left,
        "since": run.seen if run.seen and not run.is_over else None,
        "is_over": run.is_over,
    }


def _allowed_by(position: Position) -> dict[str, str]:
    rules = {"home-for-good": "returns", "space-takes-a-king": "open-spaces"}
    rules |= {"stock-used-up": "free-passes"} if position.waste else {}
    return {
        refusal: rule for refusal, rule in rules.items() if rule in rules_that_apply(position.rules)
    }

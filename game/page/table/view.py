"""The game on the table, as the page shows it."""

from collections.abc import Sequence
from datetime import date

from game.messages import Message, message
from game.page.context import Context
from game.page.exercises.view import as_exercise
from game.page.opening.address import Address, address_of, link_to
from game.page.protocol import Update, View
from game.records.games.game import Game
from game.records.games.game_list import GameList
from game.records.games.open_game import OpenGame
from game.records.log.stats import is_on_time
from game.records.store import CACHED_VIEWS, EARLY
from game.rules.house_rules import rules_that_apply
from game.rules.position import Position

from .labels import title_of
from .piles import table_view


def update(
    context: Context, open_game: OpenGame, spoken: Sequence[Message] = (), undone: bool = False
) -> Update:
    """Reply with the table. After an undo, it marks the move that was taken back."""
    left = left_for(context.list_of(open_game), open_game.game)
    view = view_of(open_game, context.today, bool(left), undone)
    if open_game.game.exercise:
        view = as_exercise(view, open_game, context.drills, context.today)
    return {"view": view, "spoken": [*spoken]}


def left_for(games: GameList, game: Game) -> Game | None:
    """Find the game to which Undo returns from an untouched deal. A setup is where Undo stops."""
    is_untouched = game.status == "new" and not game.line.cursor and not game.setup
    left = games.get(game.came_from) if is_untouched else None
    restarted = left and not game.counts and left.deal == game.deal
    return left if left and (restarted or not left.finished) else None


def view_of(
    open_game: OpenGame, today: date, can_go_back: bool = False, undone: bool = False
) -> View:
    game, history = open_game.game, open_game.history
    cursor, address = history.cursor, address_of(game)
    place = f"{game.page}:daily" if game.daily else game.page
    not_counted = _why_it_does_not_count(game, open_game.won)
    given_up = message("caution-given-up") if game.status == "lost" else None
    challenge = open_game.challenge
    said_by_link = challenge and not challenge.is_from_the_deal
    to_beat = len(challenge.moves) if challenge and challenge.kind != "lost" else 0
    par = message("par", moves=game.par) if game.par else None
    return {
        **table_view(history, open_game.keys, cursor, cursor if undone else cursor - 1),
        "won": open_game.won,
        "exercise": None,
        "game": {
            "page": game.page,
            "variant": game.variant,
            "id": game.id,
            "line": game.line.id,
            "given_up": game.status == "lost",
        },
        "deal": game.deal,
        "title": title_of(game, today),
        "house_rules": history.position.rules.house_rules,
        "allowed_by": {} if game.daily or game.exercise else _allowed_by(history.position),
        "target": message("moves-to-beat", moves=to_beat) if to_beat else par,
        "can_watch": bool(to_beat),
        "caution": None if said_by_link else not_counted or given_up or _about_a_daily(game, today),
        "counts": not not_counted,
        "moves": history.move_count,
        "milliseconds": game.milliseconds,
        "running": game.status == "playing",
        "can_undo": cursor > 0 or game.just_restarted or can_go_back,
        "can_redo": cursor < len(history.turns),
        "can_restart": cursor > 0,
        "address": address,
        "opened_by": _addresses_that_open(game),
        "link": link_to(game),
        "keys": {
            "save": game.key,
            "clock": game.clock_key,
            "cached_view": CACHED_VIEWS + place,
            "early": EARLY + place,
        },
    }


def _allowed_by(position: Position) -> dict[str, str]:
    rules = {"home-for-good": "returns", "space-takes-a-king": "open-spaces"}
    rules |= {"stock-used-up": "free-passes"} if position.waste else {}
    return {
        refusal: rule for refusal, rule in rules.items() if rule in rules_that_apply(position.rules)
    }


def _addresses_that_open(game: Game) -> list[str]:
    if not game.daily and game.status != "lost":
        plain = [*dict.fromkeys((f"{game.page}/", Address(game.variant).path))]
        return [*plain, link_to(game)] if game.counts else plain
    return [link_to(game)]


def _why_it_does_not_count(game: Game, won: bool) -> Message | None:
    if not game.counts and game.daily:
        return message("caution-daily-practice")
    if not game.counts:
        return message("caution-practice")
    if game.finished:
        return None if won else message("caution-finished")
    if game.line.solver_played:
        return message("caution-solver")
    return None


def _about_a_daily(game: Game, today: date) -> Message | None:
    if not game.daily or game.finished:
        return None
    is_late = not is_on_time(game.daily, game.started or str(today), str(today))
    # A quick player may have made a move or two while the daily was being rated.
    if game.level in ("winnable", "any") and len(game.line.turns) < 3:
        luck = message("caution-luck", level=game.level)
        return message("caution-luck-and-late", luck=luck) if is_late else luck
    return message("caution-late") if is_late else None

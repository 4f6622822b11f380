"""Making drills of a review's mistakes, and judging the moves that are tried in one."""

from collections.abc import Iterator

from game.coach.review.rivals import Comparison, winnable_worlds
from game.coach.review.tries import judge_try
from game.coach.worlds import Tally, Worlds
from game.errors import GameError
from game.links.starts import MOST_MOVES, Start
from game.messages import message
from game.page.context import Context
from game.page.review.view import GameReview
from game.records.drills import Drill
from game.records.games.open_game import OpenGame
from game.rules.history import moves_in
from game.rules.moves import Move
from game.slices import Sliced


def drills_from(context: Context, review: GameReview) -> Iterator[Drill]:
    game, study, today = review.game, review.study, str(context.today)
    result = context.log().by_id.get(game.id)
    played = game.started if game.started == (result.ended if result else today) else None
    for place, (turn, reason) in enumerate(study.mistakes.items()):
        start = Start(game.variant, game.deal, game.setup + moves_in(review.history.turns[:turn]))
        compared = study.comparisons[turn]
        if len(start.moves) <= MOST_MOVES:
            yield Drill(
                start=start.code(),
                stamp=context.now.stamp + place,
                found=today,
                played=played,
                mistake=review.moves[turn],
                kind=reason.kind,
                better=compared.better[0],
                worlds=compared.played.worlds,
                kept=compared.played.not_lost,
                best=compared.best,
                nodes=study.worlds_at(turn).nodes,
            )


def drill_of(context: Context, current: OpenGame) -> Drill:
    if drill := context.drills.get(current.code):
        return drill
    raise GameError(message("drill-not-kept"))


def check_try(context: Context, move: Move) -> Sliced[None]:
    """Refuse a move that is no better than the mistake, as the review would."""
    current = context.open_game()
    if current.won:
        return
    drill, position = drill_of(context, current), current.history.position
    better = (drill.better,)
    compared = Comparison(Tally(drill.kept, 0, drill.worlds), drill.best, better=better)
    mistake, worlds = drill.mistake, _worlds(context, current)
    outcome = (yield from judge_try(position, mistake, compared, move, worlds)).outcome
    if outcome in ("same", "missed"):
        current = context.open_game()
        context.list_of(current).note_attempt(current, "missed")
    if outcome != "found":
        raise GameError(message("tried", outcome=outcome))


def warm_up(context: Context, current: OpenGame) -> Sliced[None]:
    """Lay out the hidden cards while the player thinks, which is most of the work of judging."""
    yield from winnable_worlds(current.history.positions[0], _worlds(context, current))


def _worlds(context: Context, current: OpenGame) -> Worlds:
    return context.worlds_for(current.game).setdefault(1, Worlds(drill_of(context, current).nodes))

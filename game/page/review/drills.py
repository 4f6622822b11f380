"""Making drills of the mistakes that a review has found."""

from collections.abc import Iterator

from game.links.starts import MOST_MOVES, Start
from game.page.context import Context
from game.records.drills import Drill
from game.rules.history import moves_in

from .view import GameReview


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

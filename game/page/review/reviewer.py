"""The one owner of reviews. Whoever asks for one, it keeps what it finds as soon as it finds it."""

from collections.abc import Iterator

from game.coach.review.notes import Notes
from game.coach.review.study import Study
from game.dates import latest_stamp
from game.errors import GameError
from game.links.starts import MOST_MOVES, Start
from game.page.context import Context
from game.records.drills import Drill
from game.records.games.game import Game
from game.records.games.open_game import OpenGame
from game.rules.history import moves_in
from game.slices import Sliced

from .game_review import GameReview


class Reviewer:
    """It holds two reviews at most, since each takes much memory."""

    def __init__(self) -> None:
        self.opened: GameReview | None = None  # The last that the player has opened.
        self._other: GameReview | None = None  # The last that was begun in an idle moment.
        self._is_opened_saved = True
        # For one game: what has been worked out, and how many turns are weighed.
        self._game_id, self._notes, self._weighed = "", Notes(), 0

    def open(self, game: Game) -> GameReview:
        review = self._begun(game)
        self.opened = None  # This frees the last review before the next is built.
        self.opened, self._is_opened_saved = (
            review or GameReview(game, self._notes_of(game)),
            False,
        )
        return self.opened

    def work_on(self, context: Context, review: GameReview, longer: bool = False) -> Sliced[None]:
        """Yield a number that rises whenever the review has more to show."""
        result, found = context.log().by_id.get(review.game.id), list[int]()
        ended = result.ended if result else str(context.today)
        for progress in review.look_longer() if longer else review.analyse():
            if (mistakes := [*review.study.mistakes]) != found:
                found = mistakes
                context.drills.add(_drills_from(review, ended, context))
            yield progress
        context.drills.add(_drills_from(review, ended, context))
        if review.done and review.game.gets_a_review:
            log = yield from context.latest_log()  # The result may have been erased meanwhile.
            context.games(review.game.variant).note_review(review.game, review.findings, log)
        self._is_opened_saved |= review is self.opened and review.done

    def catch_up(self, context: Context) -> Sliced[bool]:
        """Finish one review that is still to be done, and say whether there was any."""
        review = self._unfinished(context)
        if review:
            yield from self.work_on(context, review)
        return bool(review)

    def look_ahead(self, current: OpenGame) -> Sliced[None]:
        """Weigh the moves so far while the player thinks, so that a win's accuracy comes at once."""
        game, history = current.game, current.history
        if not game.finished and not game.saw_solver_moves:
            moves = [turn.move for turn in history.turns[: history.cursor]]
            study = Study(history.positions[: len(moves) + 1], moves, notes=self._notes_of(game))
            self._weighed = yield from study.survey_ahead(min(self._weighed, len(moves)))

    def _unfinished(self, context: Context) -> GameReview | None:
        """Take the game on the table first, since its win is waiting to show its accuracy."""

        def needs_review(game: Game) -> bool:
            is_shown = game.counts or (game.status == "won" and game.id == context.current_id)
            return game.gets_a_review and not game.is_reviewed and is_shown

        waiting = [game.as_it_ended() for game in context.all_games() if needs_review(game)]
        waiting.sort(key=lambda game: (game.id != context.current_id, -game.opened))
        opened = None if self._is_opened_saved else self.opened
        is_stored = opened and context.games(opened.game.variant).get(opened.game.id)
        if is_stored and all(game.id != context.current_id for game in waiting):
            return opened
        for game in waiting:
            try:
                self._other = self._begun(game) or GameReview(game, self._notes_of(game))
                return self._other
            except GameError as error:
                context.games(game.variant).set_aside(game, error)
        return None

    def _begun(self, game: Game) -> GameReview | None:
        return next(
            (each for each in (self.opened, self._other) if each and each.is_of(game)), None
        )

    def _notes_of(self, game: Game) -> Notes:
        if self._game_id != game.id:
            self._game_id, self._notes, self._weighed = game.id, Notes(), 0
        return self._notes


def _drills_from(review: GameReview, ended: str, context: Context) -> Iterator[Drill]:
    game, study = review.game, review.study
    # Only the latest drills are kept, so a new one must be the latest whatever the clock says.
    stamp = max(context.now.stamp, latest_stamp(each.stamp for each in context.drills.all()) + 1)
    for place, (turn, (reason, answer)) in enumerate(study.mistakes.items()):
        start = Start(game.variant, game.deal, game.setup + moves_in(review.history.turns[:turn]))
        compared = study.comparisons[turn]
        # The losing line of a puzzle is no game of the player's own.
        if answer and len(start.moves) <= MOST_MOVES and game.origin != "lesson":
            yield Drill(
                start=start.code(),
                stamp=stamp + place,
                found=str(context.today),
                played=game.started if game.started == ended else None,
                mistake=review.moves[turn],
                kind=reason.kind,
                better=answer.way[0],
                worlds=compared.played.worlds,
                kept=compared.played.not_lost,
                best=answer.wins,
                nodes=study.worlds_at(turn).nodes,
            )

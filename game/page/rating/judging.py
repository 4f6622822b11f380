"""Which event settled a rated game, and how. The review decides between luck and a mistake."""

from game.coach.review.notes import Notes
from game.coach.review.study import Study
from game.coach.unseen import unseen_cards
from game.records.games.stake import Event, Stake
from game.records.log.rated import RatedOutcome
from game.rules.history import positions_after
from game.rules.position import Position
from game.slices import Sliced


def judged(start: Position, stake: Stake) -> Sliced[Stake]:
    notes = Notes()
    for event in stake.events:
        if loss := (yield from _loss_before(start, event, notes)):
            return stake.settled(loss, event) if loss == "mistake" else stake.settled(loss)
        if event.kind != "undone":
            return stake.settled(event.kind)
    return stake.settled("unsure")


def _loss_before(start: Position, event: Event, notes: Notes) -> Sliced[RatedOutcome | None]:
    """Say how the game had been lost by then, if it had."""
    positions = [start, *positions_after(start, event.turns)]
    if event.kind in ("undone", "left"):  # A mistake is free until another card shows.
        unseen = unseen_cards(positions[-1])
        while len(positions) > 1 and unseen_cards(positions[-2]) == unseen:
            positions.pop()
    if len(positions) == 1:
        return None
    study = Study(positions, [turn.move for turn in event.turns[: len(positions) - 1]], notes=notes)
    yield from study.judge()
    if study.verdict in ("mistake", "luck"):
        return study.verdict
    is_lost = study.timeline.first_lost < len(positions)
    # To give up costs only if the game is proven to have been winnable.
    return "unsure" if study.verdict == "unsure" and (is_lost or event.kind == "gave-up") else None

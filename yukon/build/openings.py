"""Winnable deals with their views, so that a first visit shows cards before Python is up."""

from datetime import date

from game.dealer import find_deal
from game.page.view import slot_view
from game.records.fields import Record
from game.records.play import Moment, Play
from game.records.slot import Slot
from game.slices import finish

OPENINGS_PER_GAME = 16


def prepared_openings(slug: str) -> list[Record]:
    views = []
    for index in range(OPENINGS_PER_GAME):
        # Fixed seeds keep the files the same from one release to the next.
        moment = Moment(0, date.min, f"{slug}{index}".encode().hex()[-32:].zfill(8))
        number = finish(find_deal(slug, "winnable", moment.seed))
        views.append(slot_view(Slot(Play.new(slug, str(number), "winnable", moment))))
    return views

"""Winnable deals with their views, so that a first visit shows cards before Python is up."""

from datetime import date

from game.dealer import find_deal
from game.page.messages import View
from game.page.open_game import OpenGame
from game.page.view import view_of
from game.records.game import Game
from game.slices import finish

OPENINGS_PER_GAME = 16


def prepared_openings(slug: str) -> list[View]:
    views = []
    for index in range(OPENINGS_PER_GAME):
        # Fixed seeds keep the files the same from one release to the next.
        number = finish(find_deal(slug, "winnable", f"{slug}{index}".encode().hex()[-32:]))
        views.append(view_of(OpenGame(Game("", slug, str(number), "winnable")), date.min))
    return views

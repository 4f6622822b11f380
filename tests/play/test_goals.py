"""A game can start from a position and end at a goal short of the win."""

import json

from game.records.game import Game


def test_a_game_ends_when_its_goal_is_met(tab):
    """In Rushdike 1, a draw turns no card up, and the ace of hearts going home does."""
    short = Game("00000001", "rushdike", "1", "review", counts=False, setup="t7>f", goal="turn")
    tab.store(short.key, json.dumps(short.to_record()))
    assert (tab.visit("rushdike/").standing, tab.play("deal").view["won"]) == (("1", 1), False)
    tab.act("play.undo")
    assert (tab.play("t6>f").view["won"], tab.game.status) == (True, "won")
    tab.do("page.session.move(null, 'stock')")
    assert (tab.said("refusal"), tab.standing) == (["This game is already won."], ("1", 2))

"""Hints. They use only the cards that the player can see."""

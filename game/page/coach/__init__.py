"""Hints, and the other questions that a player can ask during a game."""

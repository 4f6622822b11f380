"""Reviewing a game, and keeping what the review finds."""

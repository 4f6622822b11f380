"""Advice: hints, dead ends, whether a game can still be won, and the review."""

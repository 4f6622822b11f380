"""Choosing the cards: the levels, finding a deal of one, and the daily."""

"""Putting a game on the table, by its address or by a button."""

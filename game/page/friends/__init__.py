"""Sharing a game with a friend, and watching theirs."""

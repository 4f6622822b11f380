"""Advice. `hints` and `dead_ends` see only what the player sees; the rest see every card."""

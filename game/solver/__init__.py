"""Decides whether a position can be won with every card known."""

from .search import Outcome, Verdict, solve, solve_in_slices

__all__ = ["Outcome", "Verdict", "solve", "solve_in_slices"]

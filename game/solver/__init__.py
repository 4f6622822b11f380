"""Decides whether a position can be won with every card known."""

from .search import Outcome, Search, Verdict, outcome_in_slices, solve, solve_in_slices

__all__ = ["Outcome", "Search", "Verdict", "outcome_in_slices", "solve", "solve_in_slices"]

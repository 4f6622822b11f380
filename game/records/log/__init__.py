"""The log of results and attempts, and the figures that follow from it."""

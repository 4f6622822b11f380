"""The kinds of puzzle: solving, rating and finding them, and the course."""

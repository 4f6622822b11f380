### The review of a game.

review-stopped = The analysis stopped.

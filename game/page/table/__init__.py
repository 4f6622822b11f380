"""The game on the table: its moves, and how it is shown."""

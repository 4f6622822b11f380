"""What the records say about the player."""

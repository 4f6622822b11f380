"""The games that a player has begun, as they are saved."""

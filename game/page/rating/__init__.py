"""The rating for games: settling each rated game, and telling the player what it meant."""

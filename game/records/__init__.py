"""What a player keeps: games in progress, results, statistics and backups."""

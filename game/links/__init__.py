"""What a link holds: an address, a friend's moves, or a position."""

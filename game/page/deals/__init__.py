"""What the next deal will be: its level and its house rules."""

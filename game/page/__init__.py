"""The layer between the page and the rest: its actions, their views, and what they share."""

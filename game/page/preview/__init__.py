"""What lets the page show and play a game before Python is up."""

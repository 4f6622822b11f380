"""What `game.bridge` tells the page, and the actions behind it."""

"""The actions that the page can ask for through `game.bridge`, and their replies."""

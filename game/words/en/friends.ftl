### Challenges, and what is shared.

copied = Copied, with the link.

## Watching a friend's game.

stop = Stop
watch-again = Watch again

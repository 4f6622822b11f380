### The win.

win-time = Time
win-moves = Moves
first-win = First win
new-best = New best!
# $value is a time or a count of moves.
your-best = Best { $value }
friends-figure = Friend { $value }
par = Par { $moves }
reply = Reply

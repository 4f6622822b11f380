### The page of progress.

game-rating-trend-title =
    { $count ->
        [one] Your rating over { $count } game
       *[other] Your rating over { $count } games
    }
days-played = You have played on { $count } of the last { $all } days.
streak-and-best = Your streak is { $count }, and your best is { $best }.
key-moves-lately = In your latest games you found { $found } of { $count }.
what-a-key-move-is = A key move avoids a tempting mistake.
mistakes-in =
    { $count ->
        [one] In your last game:
       *[other] In your last { $count } games:
    }
no-mistakes-yet = When the coach finds a mistake in your games, it will show here, with its lesson.
# $before is the count in as many earlier games.
mistake-trend =
    { $way ->
        [fewer] Down from { $before }
        [more] Up from { $before }
       *[same] As many as before
    }

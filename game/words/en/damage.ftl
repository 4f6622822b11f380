### Records that are damaged, or too new.

game-set-aside = A saved game was damaged, and has been set aside. { $cause } Your statistics and other games are safe.
settings-set-aside = Your settings were damaged, and have been set aside. { $cause } Your games and statistics are safe.
dealt-set-aside = The list of deals that you have had could not be read, so it has been set aside. { $cause }
results-set-aside =
    { $count ->
        [1] A result was damaged, and has been set aside. { $cause } The rest of your statistics are safe.
       *[other] { $count } results were damaged, and have been set aside. The rest of your statistics are safe.
    }
early-moves-damaged = Your last few moves were damaged, and are lost. { $cause }
early-moves-refused = Your last few moves could not be played. { $cause }
newer-records = Some of your records were saved by a newer version. They are left untouched.

## The causes. “It” is the record, the file or the link.

saved-by-newer = It was saved by a newer version of { -site }.
of-unknown-game = It is of “{ $text }”, a game that this version does not have.
not-a-backup = It is not a { -site } backup.
backup-too-large = It is larger than { $megabytes } MB, the limit for a backup.
not-json = It is not JSON (line { $line }, column { $column }).
nested-too-deep = It is nested more than { $count } levels deep.
holds-too-much = It holds more than { $records } records or { $values } values.
holds-too-many-moves = It holds more than { $count } moves.
holds-too-many-lines = It holds more than { $count } earlier lines.
holds-illegal-move = Its move { $number } is illegal. { $cause }
field-missing = Its field “{ $field }” is missing.
field-wrong = Its field “{ $field }” cannot be “{ $text }”.
field-not-a-list = Its field “{ $field }” is not a list.
list-too-long = Its “{ $field }” holds more than { $count } entries.
entry-damaged = Entry { $number } of its “{ $field }” is damaged. { $cause }
games-too-long = Its unfinished games hold more than { $count } moves.
game-damaged = Its game of deal { $deal } is damaged. { $cause }
no-such-deal = There is no deal { $deal }.
is-empty = It is empty.
cut-short = It is cut short.
number-too-long = It holds a number that is far too long.
not-a-record = It is not a record of named fields.
past-last-move = It stands past its last move.
daily-mixed-up = It mixes up the daily and the ordinary game.
setup-not-single-moves = Its setup is not a list of single moves.
of-another-game = It belongs to another game.
in-wrong-place = It is stored in the place of another.
settings-not-a-list = Its settings are not a list of names and values.

game-set-aside = Eine gespeicherte Partie war beschädigt und wurde beiseitegelegt. { $cause } Deine Statistik und deine anderen Partien bleiben erhalten.
settings-set-aside = Deine Einstellungen waren beschädigt und wurden beiseitegelegt. { $cause } Deine Partien und deine Statistik bleiben erhalten.
dealt-set-aside = Die Liste deiner bisherigen Verteilungen war nicht lesbar und wurde beiseitegelegt. { $cause }
results-set-aside =
    { $count ->
        [1] Ein Ergebnis war beschädigt und wurde beiseitegelegt. { $cause } Der Rest deiner Statistik bleibt erhalten.
       *[other] { $count } Ergebnisse waren beschädigt und wurden beiseitegelegt. Der Rest deiner Statistik bleibt erhalten.
    }
early-moves-damaged = Deine letzten Züge waren beschädigt und sind verloren. { $cause }
early-moves-refused = Deine letzten Züge ließen sich nicht ausführen. { $cause }
newer-records = Einige deiner Daten wurden von einer neueren Version gespeichert. Sie bleiben unangetastet.

saved-by-newer = Die Daten wurden von einer neueren Version von { -site } gespeichert.
of-unknown-game = Die Daten gehören zu „{ $text }“, einem Spiel, das es in dieser Version nicht gibt.
not-a-backup = Das ist keine Sicherung von { -site }.
backup-too-large = Die Datei ist größer als { $megabytes } MB, die Grenze für eine Sicherung.
not-json = Das ist kein JSON (Zeile { $line }, Spalte { $column }).
nested-too-deep = Die Daten sind mehr als { $count } Ebenen tief verschachtelt.
holds-too-much = Die Daten enthalten mehr als { $records } Datensätze oder { $values } Werte.
holds-too-many-moves = Die Daten enthalten mehr als { $count } Züge.
holds-too-many-lines = Die Daten enthalten mehr als { $count } frühere Zugfolgen.
holds-illegal-move = Zug { $number } darin ist nicht erlaubt. { $cause }
field-missing = Das Feld „{ $field }“ fehlt.
field-wrong = Das Feld „{ $field }“ darf nicht „{ $text }“ sein.
field-not-a-list = Das Feld „{ $field }“ ist keine Liste.
list-too-long = „{ $field }“ enthält mehr als { $count } Einträge.
entry-damaged = Eintrag { $number } in „{ $field }“ ist beschädigt. { $cause }
games-too-long = Die offenen Partien darin enthalten mehr als { $count } Züge.
game-damaged = Die Partie mit der Spielnummer { $deal } ist beschädigt. { $cause }
no-such-deal = Die Spielnummer { $deal } gibt es nicht.
is-empty = Es steht nichts darin.
cut-short = Die Daten sind abgeschnitten.
number-too-long = Die Daten enthalten eine viel zu lange Zahl.
not-a-record = Das ist kein Datensatz mit benannten Feldern.
past-last-move = Der Spielstand liegt hinter dem letzten Zug.
daily-mixed-up = Die Daten verwechseln Tagespartie und normale Partie.
setup-not-single-moves = Der Aufbau ist keine Liste einzelner Züge.
of-another-game = Die Daten gehören zu einem anderen Spiel.
in-wrong-place = Der Datensatz ist am Platz eines anderen gespeichert.
settings-not-a-list = Die Einstellungen darin sind keine Liste aus Namen und Werten.

no-database = Dieser Browser öffnet deine Ergebnisse nicht, daher ist die Statistik unvollständig. Neue Ergebnisse werden gespeichert.
storage-refused = Deine Partien werden nicht gespeichert: Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen.
save-a-backup = Sicherung speichern
site-moved = Diese Seite ist umgezogen, und diese Kopie bekommt keine Updates mehr. Speichere hier eine Sicherung und importiere sie unter der neuen Adresse.
go-to-new-address = Zur neuen Adresse

import-raced = Inzwischen wurde in einem anderen Tab gespielt. Bitte versuch es nochmal.
import = Importieren
import-no-room = Der Speicher des Browsers ist voll oder gesperrt.
import-reading = Die Sicherung wird gelesen…
import-failed = Der Browser konnte die Datei nicht lesen oder speichern.
not-imported = { $file } wurde nicht importiert. { $cause } Nichts wurde geändert.
export-incomplete = In der Datei fehlen deine Ergebnisse: Der Browser hat sie nicht geöffnet.
file-ready = Deine Datei ist fertig.
save-file = Datei speichern
paste = Einfügen
not-pasted = Der eingefügte Text wurde nicht importiert. { $cause } Nichts hat sich geändert.
records-copied = Deine Daten sind kopiert. Drücke in der installierten App oder einem anderen Browser unter „Statistik“ auf „Einfügen“.
copy-ready = Deine Daten sind bereit zum Kopieren.
copy-now = Jetzt kopieren
copy-refused = Der Browser hat das Kopieren verweigert. Nutze stattdessen „Exportieren“.
app-starts-empty = Hast du schon im Browser gespielt? Kopiere dort unter „Statistik“ deine Daten, und füge sie hier ein.

clean = sauber
play-again = Nochmal
review-game = Analyse: { $game }
play-game-again = Nochmal spielen: { $game }
reset-one-game = Das löscht alle Ergebnisse und Tagesserien für { GAME($variant) }. Auch ihr Anteil an deiner Wertung entfällt. Nur eine Sicherung kann sie zurückbringen. Laufende Partien bleiben erhalten.
reset-all-games = Das löscht alle Ergebnisse und Tagesserien aller Spiele. Auch deine Wertung für Partien wird gelöscht. Nur eine Sicherung kann sie zurückbringen. Laufende Partien bleiben erhalten.
reset-done = Die Ergebnisse wurden gelöscht.
reset-refused = Der Browser hat es verweigert, daher wurde nichts gelöscht.
trend-spoken = Von { $first } auf { $last }
times-title = Siegzeiten in Minuten
outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[played_out] Solver
    }
group-daily = Täglich
group-chosen = Gewählt
won-of = { $won } von { $played }
trend-title = Siegquote über je { $count } Partien
time-band = { $low }–{ $high }
last-time-band = { $low }+
time-band-spoken =
    { $count ->
        [one] { $band } Minuten: { $count } Sieg
       *[other] { $band } Minuten: { $count } Siege
    }
total = Gesamt
total-time =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }

achievement =
    { $name ->
        [first] Der Anfang ist gemacht
        [gold] Gold
        [golden-week] Goldene Woche
        [month] Gewohnheitstier
        [hard] Die harte Tour
        [flawless] Makellos
        [unbeaten] Ungeschlagen
        [classics] Die Klassiker
        [family] Die ganze Familie
        [course] Ausgelernt
        [run] Guter Lauf
        [rating] Adlerauge
       *[drills] Aus Schaden klug
    }
achievement-task =
    { $name ->
        [first] Gewinne eine Partie.
        [gold] Hol eine Goldmedaille in einer Tagespartie.
        [golden-week] Hol an { $goal } Tagen in Folge eine Goldmedaille.
        [month] Halte eine Serie { $goal } Tage lang.
        [hard] Gewinne auf der Stufe „Schwer“ ohne Rücknahme und ohne Hilfe.
        [flawless] Hol { $goal } saubere Siege mit einer Genauigkeit von 100.
        [unbeaten] Gewinne { $goal } Partien in Folge.
        [classics] Gewinne Rushdike, Queenie, Yukon, Russisches Solitär und Skorpion.
        [family] Gewinne jedes der { $goal } Spiele.
        [course] Schließe alle { $goal } Lektionen des Kurses ab.
        [run] Löse { $goal } Rätsel in Folge im ersten Versuch.
        [rating] Erreiche nach mindestens 20 Rätseln eine Wertung von { $goal }.
       *[drills] Korrigiere { $goal } deiner eigenen Fehler im ersten Versuch.
    }
achievement-progress = { $got } von { $goal }
achievements-earned = Erfolge: { $got } von { $goal }
achievement-done = Erreicht
earned = Du hast den Erfolg „{ achievement }“ erreicht.
earned-several = Du hast diese Erfolge erreicht: { LIST($names) }.

imported = Hinzugefügt: { LIST($added) }.
nothing-new = Nichts Neues: Alles aus dieser Sicherung ist schon hier.
new-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
newer-results =
    { $count ->
        [one] { $count } neueres Ergebnis
       *[other] { $count } neuere Ergebnisse
    }
new-games =
    { $count ->
        [one] { $count } offene Partie
       *[other] { $count } offene Partien
    }
new-given-up =
    { $count ->
        [one] { $count } aufgegebene Partie
       *[other] { $count } aufgegebene Partien
    }
new-settings =
    { $count ->
        [one] { $count } Einstellung
       *[other] { $count } Einstellungen
    }

site-name = { -site }

footer = Kostenlos, ohne Anmeldung, ohne Server und ohne Tracking.
site-links = Website
home = Startseite
credits = Danksagung und Lizenzen
language = Sprache
language-keep = Diese Sprache behalten
language-note = Die Übersetzungen sind maschinell erstellt und noch nicht von Muttersprachlern geprüft.

find-a-game = Spiel suchen
recently-played = Zuletzt gespielt
favourites = Favoriten
favourite = Favorit: { $game }
in-progress = Laufend
also-called = Auch { LIST($names, type: "disjunction") } genannt.

home-description = Spiele Rushdike, Queenie, Yukon, Russisches Solitär, Skorpion und ihre Verwandten kostenlos im Browser. Lösbare Verteilungen, jeden Tag eine Aufgabe, keine Anmeldung.
home-tagline = Jede offene Karte lässt sich bewegen, und gutes Spiel gewinnt.
today = Heute
play-named = { $game } spielen
import-a-backup = Sicherung importieren
home-title = { -site }: Rushdike, Queenie, Yukon und mehr, kostenlos und offline
all-games-heading = Alle { $count } Spiele

needs-javascript = Zum Spielen brauchst du JavaScript, für die Regeln unten nicht.
how-to-play-heading = So wird gespielt
odds-heading = Die Chancen
history-heading = Geschichte
version-heading = Über diese Version
other-games-heading = Weitere Spiele zum Ausprobieren
page-title = { $game } Solitär: kostenlos spielen, online oder offline
page-title-of-a-solitaire = { $game }: kostenlos spielen, online oder offline
game-description = { $tagline } Spiele { $game } kostenlos im Browser, mit lösbaren Verteilungen, unbegrenzten Rücknahmen und einer täglichen Aufgabe.
about-heading = Über { $game }
also-known-as = Es ist auch als { LIST($names, type: "disjunction") } bekannt.
odds =
    { $undecided ->
        [0] Von { $deals } Verteilungen hat unser Solver mit Kenntnis aller Karten { $share } nachgewiesen.
       *[other] Von { $deals } Verteilungen hat unser Solver mit Kenntnis aller Karten { $share } nachgewiesen; { $undecided } konnte er nicht entscheiden.
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) } % als lösbar
odds-nearly-all = über 99,9 % als lösbar
odds-interval = Der wahre Anteil liegt mit 95 % Sicherheit zwischen { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) } % und { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) } %.
house-odds =
    { $undecided ->
        [0] Mit der Hausregel „{ house-rule }“ hat er von { $deals } Verteilungen { odds-share } nachgewiesen.
       *[other] Mit der Hausregel „{ house-rule }“ hat er von { $deals } Verteilungen { odds-share } nachgewiesen; { $undecided } konnte er nicht entscheiden.
    }
play-with-rule = Mit dieser Regel spielen
odds-note = Für einen Sieg brauchst du vielleicht „Zurück“, denn manche Karten sind anfangs verdeckt.
version-free = Sie ist kostenlos, ohne Anmeldung und ohne Tracking. Du kannst sie als App installieren, und sie funktioniert offline.
version-fair-deals = Neue Partien lassen sich anhand der sichtbaren Karten gewinnen, sofern du keine andere Stufe wählst.
version-winnable-deals = Neue Partien sind nachweislich lösbar, sofern du keine andere Stufe wählst.
version-features = Es gibt unbegrenzte Rücknahmen, einen Coach, eine Statistik, die du sichern kannst, und eine Tagespartie, die für alle gleich ist.
version-rules = Regeln und Spielnummern sind die von PySolFC, eine Nummer ergibt also hier wie dort dieselben Karten.

not-found-heading = Diese Karte ist nicht im Spiel
not-found = Unter dieser Adresse gibt es keine Seite. Deine Partien bleiben erhalten.
see-all-games = Alle Spiele ansehen
not-found-title = Seite nicht gefunden: { -site }

licence-text = Lizenztext
credits-own = Unser eigener Code und Text stehen unter der MIT-Lizenz. Regeln und Spielnummern folgen PySolFC, dessen Code wir nicht verwenden.
credits-pyodide = Führt die Regeln in deinem Browser aus. Mozilla Public License 2.0.
credits-courts-heading = Bildkarten
credits-courts = Die Könige, Damen und Buben stammen von Adrian Kennard, wurden als gemeinfrei freigegeben (CC0) und sind hier umgefärbt. Das Paket, das sie enthält, steht unter der MIT-Lizenz.
credits-font = Die Schrift der Karten und Überschriften. Apache License 2.0.
credits-icons = Die Symbole. ISC-Lizenz.
credits-fluent = Setzt die Sätze zusammen. Apache License 2.0.
credits-idb = Speichert deine Ergebnisse in der Datenbank des Browsers. ISC-Lizenz.
credits-title = Danksagung und Lizenzen: { -site }
credits-description = Woraus { -site } besteht und unter welcher Lizenz jeder Teil steht.
credits-python = { $source } sind öffentlich. Es enthält CPython und einen Teil von dessen Standardbibliothek, Copyright Python Software Foundation, unter der { $licence }, und ist mit { $emscripten } (MIT) erstellt.
credits-source-link = Quelltext und Lizenz
credits-psf-link = PSF-Lizenz

app-short-name = Yukon
app-description = Rushdike, Queenie, Yukon und ihre Verwandten. Kostenlos, offline und mit lösbaren Verteilungen.
app-on-a-phone = Eine Partie auf dem Handy
app-on-a-desktop = Eine Partie am Computer
progress = Fortschritt
progress-title = Dein Fortschritt: { -site }
progress-note = Sieh deine Wertungen, deine häufigsten Fehler und deine Erfolge.
game-rating = Wertung für Partien
game-rating-invitation = Beende eine Partie, und du hast eine Wertung. Die Verteilungen werden dann schwerer, wenn du besser wirst.
puzzle-rating = Wertung für Rätsel
puzzle-rating-invitation = Ein Rätsel dauert eine Minute und übt das Vorausdenken.
days-heading = Gespielte Tage
mistakes-heading = Häufigste Fehler
key-moves-heading = Schlüsselzüge
next-lesson = Nächste Lektion

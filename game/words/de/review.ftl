review-stopped = Die Analyse wurde abgebrochen.

verdict-heading =
    { $verdict ->
        [working] Analyse läuft…
        [luck] Pech
        [mistake] Ein Fehler
        [not-lost] Nicht verloren
        [won] Du hast gewonnen
        [played-out] Vom Solver beendet
       *[unsure] Unklar
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } Fehler zum Lernen
       *[other] { $count } Fehler zum Lernen
    }
verdict-pending = War es Pech oder ein Fehler?
verdict-never-winnable = Niemand hätte diese Verteilung gewinnen können, selbst mit Kenntnis aller Karten.
verdict-not-lost = In der letzten Stellung war die Partie noch zu gewinnen.
verdict-unproven = Die Suche konnte nicht beweisen, welcher Zug diese Partie entschieden hat.
verdict-losing-move = Zug { $number } ({ move-subject }) hat den Sieg gekostet.
verdict-luck = Nach dem, was du sehen konntest, war kein anderer Zug klar besser.
verdict-advised = Diesen Zug hat dir der Coach gegeben, dich trifft also keine Schuld.
verdict-unsure = Die Suche konnte nicht klären, ob du das hättest sehen können.
solver-found-no-win = Die Partie hatte { $moves } Züge. Der Solver hat gar keinen Weg zum Sieg gefunden.
solver-takes = Die Partie hatte { $moves } Züge. Der Solver, der alle Karten sieht, braucht { $count }.

reason-space =
    { $seen ->
        [hidden] { $card } war noch verdeckt und hätte diese Lücke vielleicht gebraucht.
       *[shown] { $card } brauchte diese Lücke.
    }
reason-uncovers = Der Zug dorthin legt { $card } frei.
reason-turns-up = Der Zug dorthin deckt in Spalte { $column } eine Karte auf.
reason-cell =
    { $seen ->
        [hidden] { $card } war noch verdeckt und hätte diese Zelle vielleicht gebraucht.
       *[shown] { $card } brauchte diese Zelle.
    }
reason-parent =
    { $seen ->
        [hidden] Der Zug hat { $onto } zugebaut. { $card } war noch verdeckt und hätte diesen Platz vielleicht gebraucht.
       *[shown] Der Zug hat { $onto } zugebaut, doch { $card } brauchte diesen Platz.
    }
reason-twins-parent = Der Zug baute { $onto } zu, und die andere Karte { $card } brauchte diesen Platz.
reason-other-twin = Gemeint ist die andere Karte { $card }, nicht die bewegte.
reason-cover =
    { $how ->
        [cell] Der Zug hat { $card } zugebaut, doch diese Karte musste erst in eine Zelle.
       *[home] Der Zug hat { $card } zugebaut, doch diese Karte musste erst auf die Ablage.
    }
reason-home =
    { $seen ->
        [hidden] { $card } wurde zu früh abgelegt: Die Karte wäre vielleicht noch für { LIST($cards) } (damals verdeckt) nötig gewesen.
       *[shown] { $card } wurde zu früh abgelegt: Die Karte war noch für { LIST($cards) } nötig.
    }
reason-handle = { $card } wurde zu früh abgelegt: Die Karte war noch nötig, um andere wegzutragen.
reason-draw = Das Ziehen kam zu früh. { $first }
reason-order = Die Reihenfolge war falsch. { $first }
reason-no-answer = Andere Züge waren deutlich sicherer, doch mit genau diesen Karten fand sich danach kein Sieg.
reason-blocked = Das hat einen Zug verhindert, der später nötig war: { move-subject }.
reason-instead =
    { $how ->
        [home] Stattdessen musste { $card } auf die Ablage.
        [run] Stattdessen musste { $card } samt Folge auf die Ablage.
        [cell] Stattdessen musste { $card } in eine Zelle.
        [onto] Stattdessen musste { $card } auf { $onto }.
       *[other] Stattdessen musste { $card } in eine leere Spalte.
    }
had-to-go =
    { $how ->
        [home] Zuerst musste { $card } auf die Ablage.
        [run] Zuerst musste { $card } samt Folge auf die Ablage.
        [cell] Zuerst musste { $card } in eine Zelle.
        [onto] Zuerst musste { $card } auf { $onto }.
       *[other] Zuerst musste { $card } in eine leere Spalte.
    }
reason-safer =
    { $how ->
        [draw] Sicherer war es, erst vom Talon zu ziehen.
        [redeal] Sicherer war es, erst den Abwurfstapel umzudrehen.
        [home] Sicherer war es, erst { $card } abzulegen.
        [run] Sicherer war es, erst { $card } samt Folge abzulegen.
        [cell] Sicherer war es, erst { $card } in eine Zelle zu legen.
        [onto] Sicherer war es, erst { $card } auf { $onto } zu legen.
       *[other] Sicherer war es, erst { $card } in eine leere Spalte zu legen.
    }
mistake-kind =
    { $kind ->
        [king] Der falsche König
        [space] Lücke verbraucht
        [covered] Karte zugebaut
        [home] Zu früh abgelegt
        [draw] Zu früh gezogen
       *[order] Falsche Reihenfolge
    }

accuracy = Genauigkeit
accuracy-scale = von 100
accuracy-of = Genauigkeit { $accuracy }
accuracy-pending = Wird berechnet…
mistake-count =
    { $count ->
        [0] Keine Fehler
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
key-move-count = Schlüsselzüge: { $found } von { $count }
key-moves-found =
    { $count ->
        [one] Du hast { $found } von { $count } Schlüsselzug gefunden.
       *[other] Du hast { $found } von { $count } Schlüsselzügen gefunden.
    }
accuracy-trend-title = Genauigkeit im Schnitt von je { $count } Partien
accuracy-trend-spoken = Die Genauigkeit lag anfangs bei { $first } und zuletzt bei { $last }.

listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Riskant
        [unlucky] Pech
        [advised] Mit Hilfe
        [lost] Verlustzug
        [hopeless] Zu spät
        [key] Schlüsselzug
       *[fine] Gut
    }

step-won = Die Partie ist gewonnen.
step-stopped = Bis hierher wurde gespielt.
step-move = Zug { $number }: { move-subject }.
step-key = Ein Schlüsselzug! Er umging eine Falle: { move-subject }.
had-you-played-it = Hättest du so gespielt:
step-risky = Das war etwas riskant: Es blieben { $kept } % der Siege, die der beste Zug gewahrt hätte.
step-advised = Diesen Zug hat dir der Coach gegeben, daher wird er dir nicht angelastet.
step-hopeless = Ein Sieg war nicht mehr möglich.
find-better = Findest du einen besseren Zug?
not-a-mistake = Dieser Zug war kein Fehler.
tried =
    { $outcome ->
        [found] Gut gesehen!
        [same] Das ist der Zug, den du gemacht hast. Versuch einen anderen.
        [idle] Das legt nur dieselben Karten auf einen anderen leeren Platz. Versuch einen anderen Zug.
        [postpones] Das schadet nicht, aber dieselbe Entscheidung steht noch bevor. Versuch einen anderen Zug.
        [unlucky] Nach dem, was zu sehen war, ist das ebenso gut, doch hier gewinnt ein anderer Zug. Versuch einen anderen.
       *[missed] Das ist nicht so gut wie der beste Zug. Versuch einen anderen.
    }
why-not =
    { $verdict ->
        [mistake] Das wäre ein Fehler.
        [risky] Das ist etwas riskanter als der beste Zug.
        [fine] Nach dem, was zu sehen war, war kein Zug klar besser.
       *[unsure] Die Suche konnte nicht klären, wie gut das ist.
    }
why-not-figures = Lösbare Anordnungen: { $worlds }. Dieser Zug erhält davon { $kept }, deiner { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Mit genau diesen Karten bleibt der Sieg möglich.
       *[unwinnable] Mit genau diesen Karten verliert der Zug.
    }
already-lost = Mit genau diesen Karten war die Partie hier schon verloren.

better-move =
    { $how ->
        [draw] Besser war es, vom Talon zu ziehen.
        [redeal] Besser war es, den Abwurfstapel umzudrehen.
        [home] Besser war es, { $card } abzulegen.
        [run] Besser war es, { $card } samt Folge abzulegen.
        [cell] Besser war es, { $card } in eine Zelle zu legen.
        [a-space] Besser war es, { $card } in eine leere Spalte zu legen.
        [the-space] Besser war es, { $card } in die leere Spalte zu legen.
       *[onto] Besser war es, { $card } auf { $onto } zu legen.
    }
better-by =
    { $worlds ->
        [1] Damit bleibt die Partie lösbar, mit deinem Zug nicht.
       *[other] Von { $worlds } lösbaren Anordnungen der verdeckten Karten gewinnt dieser Zug { $best }, deiner { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] Das gewinnt.
       *[lost] Das war der sicherere Weg, doch mit genau diesen Karten fand sich danach kein Sieg.
    }
win-began = Wer alle Karten kennt, beginnt den Sieg mit einem anderen Zug: { move-subject }.
nothing-gave-it-away = Nichts auf dem Tisch hat das verraten.
winning-line = Siegweg
better-line = Besserer Weg
line-step = { $line }, { $number } von { $count }:
between-columns = Gemeint ist der Zug von Spalte { $source } nach Spalte { $target }.
own-line-goes-on = In deiner Partie: { move-subject }.
own-line-stopped = Deine Partie war hier schon zu Ende.
difference-turns-up =
    { $proof ->
        [proven] Hier wird { $card } aufgedeckt. Nach deinem Zug war die Karte für immer begraben.
       *[seen] Hier wird { $card } aufgedeckt. In deiner Partie blieb die Karte verdeckt.
    }
difference-goes-home =
    { $proof ->
        [proven] Hier kommt { $card } auf die Ablage. Nach deinem Zug war das nie mehr möglich.
       *[seen] Hier kommt { $card } auf die Ablage. In deiner Partie geschah das nie.
    }

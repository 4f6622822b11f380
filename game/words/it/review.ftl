review-stopped = L’analisi si è interrotta.
verdict-heading =
    { $verdict ->
        [working] Analisi in corso…
        [luck] Sfortuna
        [mistake] Un errore
        [not-lost] Non era persa
        [won] Hai vinto
        [played-out] Ha finito il risolutore
       *[unsure] Non si sa
    }
mistakes-to-learn-from =
    { $count ->
        [one] { $count } errore da cui imparare
       *[other] { $count } errori da cui imparare
    }
verdict-pending = È stata sfortuna o un errore?
verdict-never-winnable = Nessuno avrebbe potuto vincere questa mano, neanche conoscendo tutte le carte.
verdict-not-lost = Nel punto in cui si è fermata, la partita si poteva ancora vincere.
verdict-unproven = La ricerca non è riuscita a dimostrare quale mossa ha deciso la partita.
verdict-losing-move = La mossa { $number } ({ move-subject }) è costata la partita.
verdict-luck = Per quel che potevi vedere, nessun’altra mossa era chiaramente migliore.
verdict-advised = Quella mossa te l’ha data il coach, quindi non è colpa tua.
verdict-unsure = La ricerca non ha saputo dire se avresti potuto accorgertene.
solver-found-no-win = Ci sono volute { $moves } mosse. Il risolutore non ha trovato alcun modo di vincere.
solver-takes = Ci sono volute { $moves } mosse. Il risolutore, che vede tutte le carte, ne impiega { $count }.
reason-space =
    { $seen ->
        [hidden] { $card } non si vedeva ancora, e avrebbe potuto aver bisogno di quello spazio.
       *[shown] { $card } aveva bisogno di quello spazio.
    }
reason-uncovers = Quella mossa libera { $card }.
reason-turns-up = Quella mossa scopre una carta nella colonna { $column }.
reason-cell =
    { $seen ->
        [hidden] { $card } non si vedeva ancora, e avrebbe potuto aver bisogno di quella cella.
       *[shown] { $card } aveva bisogno di quella cella.
    }
reason-parent =
    { $seen ->
        [hidden] La mossa ha coperto { $onto }. { $card } non si vedeva ancora, e avrebbe potuto averne bisogno.
       *[shown] La mossa ha coperto { $onto }, che serviva a { $card }.
    }
reason-twins-parent = Ha coperto { $onto }, che serviva all’altra carta { $card }.
reason-other-twin = Si tratta dell’altra carta { $card }, non di quella spostata.
reason-cover =
    { $how ->
        [cell] La mossa ha coperto { $card }, che prima doveva andare in una cella.
       *[home] La mossa ha coperto { $card }, che prima doveva andare alla base.
    }
reason-home =
    { $seen ->
        [hidden] Era presto per mandare { $card } alla base: { LIST($cards) } non si vedeva ancora, e avrebbe potuto averne bisogno.
       *[shown] Era presto per mandare { $card } alla base: serviva a { LIST($cards) }.
    }
reason-handle = Era presto per mandare { $card } alla base: serviva a portare via altre carte.
reason-draw = Era presto per pescare. { $first }
reason-order = L’ordine era sbagliato. { $first }
reason-no-answer = Altre mosse erano nettamente più sicure, ma con queste carte non è stata trovata una vittoria dopo di esse.
reason-blocked = Ha impedito una mossa che serviva più avanti: { move-subject }.
reason-instead =
    { $how ->
        [home] Invece { $card } doveva andare alla base.
        [run] Invece { $card } doveva andare alla base con la sua scala.
        [cell] Invece { $card } doveva andare in una cella.
        [onto] Invece { $card } doveva andare su { $onto }.
       *[other] Invece { $card } doveva andare in una colonna vuota.
    }
had-to-go =
    { $how ->
        [home] Prima { $card } doveva andare alla base.
        [run] Prima { $card } doveva andare alla base con la sua scala.
        [cell] Prima { $card } doveva andare in una cella.
        [onto] Prima { $card } doveva andare su { $onto }.
       *[other] Prima { $card } doveva andare in una colonna vuota.
    }
reason-safer =
    { $how ->
        [draw] Era più sicuro pescare prima.
        [redeal] Era più sicuro rigirare prima gli scarti.
        [home] Era più sicuro mandare prima { $card } alla base.
        [run] Era più sicuro mandare prima { $card } alla base con la sua scala.
        [cell] Era più sicuro mettere prima { $card } in una cella.
        [onto] Era più sicuro spostare prima { $card } su { $onto }.
       *[other] Era più sicuro spostare prima { $card } in una colonna vuota.
    }
mistake-kind =
    { $kind ->
        [king] Il re sbagliato
        [space] Uno spazio sprecato
        [covered] Una carta sepolta
        [home] Alla base troppo presto
        [draw] Una pescata affrettata
       *[order] L’ordine sbagliato
    }
accuracy = Precisione
accuracy-scale = su 100
accuracy-of = Precisione { $accuracy }
accuracy-pending = Calcolo in corso…
mistake-count =
    { $count ->
        [0] Nessun errore
        [one] { $count } errore
       *[other] { $count } errori
    }
key-move-count = Mosse chiave: { $found } su { $count }
key-moves-found =
    { $count ->
        [one] Hai trovato { $found } su { $count } mossa chiave.
       *[other] Hai trovato { $found } su { $count } mosse chiave.
    }
accuracy-trend-title = Precisione, media su { $count } partite
accuracy-trend-spoken = La precisione è passata da { $first } a { $last }.
listed-move = { move-subject }
move-mark =
    { $mark ->
        [risky] Rischiosa
        [unlucky] Sfortuna
        [advised] Con aiuto
        [lost] Persa qui
        [hopeless] Già persa
        [key] Mossa chiave
       *[fine] Buona
    }
step-won = La partita è vinta.
step-stopped = La partita si è fermata qui.
step-move = Mossa { $number }: { move-subject }.
step-key = Una mossa chiave! Ha evitato una trappola: { move-subject }.
had-you-played-it = Se l’avessi giocata:
step-risky = Era un po’ rischiosa. Vittorie ancora possibili rispetto alla mossa migliore: { $kept }%.
step-advised = Questa mossa te l’ha data il coach, quindi non ti penalizza.
step-hopeless = Non c’era più modo di vincere.
find-better = Riesci a trovare una mossa migliore?
not-a-mistake = Quella mossa non era un errore.
tried =
    { $outcome ->
        [found] Bella mossa!
        [same] È la mossa che avevi fatto. Provane un’altra.
        [idle] Così sposti solo le stesse carte in un altro posto vuoto. Prova un’altra mossa.
        [postpones] Non fa danni, ma rimanda soltanto la stessa scelta. Prova un’altra mossa.
        [unlucky] Da ciò che si vedeva è altrettanto buona, ma qui vince un’altra mossa. Provane un’altra.
       *[missed] Non vale quanto la mossa migliore. Provane un’altra.
    }
why-not =
    { $verdict ->
        [mistake] Sarebbe un errore.
        [risky] È un po’ più rischiosa della mossa migliore.
        [fine] Da ciò che si vedeva, nessuna mossa era chiaramente migliore.
       *[unsure] La ricerca non è riuscita a valutarla.
    }
why-not-figures = Su { $worlds } disposizioni risolvibili, ne conserva { $kept } e la tua { $played }.
why-not-hindsight =
    { $outcome ->
        [winnable] Con queste carte, conserva la vittoria.
       *[unwinnable] Con queste carte, perde.
    }
already-lost = Con queste carte, la partita qui era già persa.
better-move =
    { $how ->
        [draw] Era meglio pescare.
        [redeal] Era meglio rigirare gli scarti.
        [home] Era meglio mandare { $card } alla base.
        [run] Era meglio mandare { $card } alla base con la sua scala.
        [cell] Era meglio mettere { $card } in una cella.
        [a-space] Era meglio spostare { $card } in una colonna vuota.
        [the-space] Era meglio spostare { $card } nella colonna vuota.
       *[onto] Era meglio spostare { $card } su { $onto }.
    }
better-by =
    { $worlds ->
        [1] Con questa mossa si può ancora vincere, con la tua no.
       *[other] Su { $worlds } disposizioni risolvibili delle carte nascoste, questa mossa ne vince { $best } e la tua { $played }.
    }
better-ends =
    { $outcome ->
        [winnable] Così si vince.
       *[lost] Era la via più sicura, ma con queste carte non è stata trovata una vittoria.
    }
win-began = Conoscendo tutte le carte, la vittoria iniziava con un’altra mossa: { move-subject }.
nothing-gave-it-away = Nulla sul tavolo lo lasciava intuire.
winning-line = Linea vincente
better-line = Linea migliore
line-step = { $line }, { $number } di { $count }:
between-columns = Quella mossa va dalla colonna { $source } alla colonna { $target }.
own-line-goes-on = Nella tua partita: { move-subject }.
own-line-stopped = La tua partita si era già fermata.
difference-turns-up =
    { $proof ->
        [proven] Qui si scopre { $card }. Dopo la tua mossa, quella carta era sepolta per sempre.
       *[seen] Qui si scopre { $card }. Nella tua partita quella carta è rimasta coperta.
    }
difference-goes-home =
    { $proof ->
        [proven] Qui { $card } va alla base. Dopo la tua mossa non era più possibile.
       *[seen] Qui { $card } va alla base. Nella tua partita non è mai successo.
    }

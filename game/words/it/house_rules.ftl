house-rule =
    { $rule ->
        [returns] Le carte tornano
        [open-spaces] Spazi liberi
        [two-suits] Due semi
        [one-suit] Un seme
        [turn-one] Pesca una
        [turn-three] Pesca tre
       *[free-passes] Giri liberi
    }
house-rule-meaning =
    { $rule ->
        [returns] La carta in cima a una base può tornare sul tavolo.
        [open-spaces] Qualsiasi carta può occupare una colonna vuota.
        [two-suits] I fiori diventano picche e i quadri diventano cuori.
        [one-suit] Tutte le carte diventano di picche.
        [turn-one] Ogni pescata gira una carta sugli scarti.
        [turn-three] Ogni pescata gira tre carte sugli scarti.
       *[free-passes] Gli scarti si possono rigirare senza limiti.
    }
game-with-rules = { $game } ({ LIST($rules) })
house-rules = Regole della casa
house-rules-wait = Valgono dalla prossima mano.
same-game = Con queste regole il gioco è identico a { GAME($variant) }.
house-rule-allows = La regola della casa «{ house-rule }» lo permette.
use-next-deal = Usala dalla prossima mano
house-rule-chosen = La regola «{ house-rule }» varrà dalla prossima mano. Puoi cambiarla in Regole.
no-such-rule =
    { $kind ->
        [unknown] La regola della casa «{ $text }» non esiste.
       *[unsuitable] La regola della casa «{ $text }» non si applica a { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } non ha regole della casa.
       *[other] Quelle di { GAME($variant, $game) } sono: { $rules }.
    }
rival-rules = Scegli two-suits oppure one-suit, non entrambe.
standard-rules-only = Le sfide del giorno e i rompicapi usano solo le regole standard.

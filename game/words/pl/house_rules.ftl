house-rule =
    { $rule ->
        [returns] Powrót z bazy
        [open-spaces] Nie tylko król
        [two-suits] Dwa kolory
        [one-suit] Jeden kolor
        [turn-one] Po jednej
        [turn-three] Po trzy
       *[free-passes] Bez limitu rund
    }
house-rule-meaning =
    { $rule ->
        [returns] Wierzchnia karta z bazy może wrócić na stół.
        [open-spaces] Pustą kolumnę może zająć dowolna karta.
        [two-suits] Trefle stają się pikami, a kara kierami.
        [one-suit] Każda karta staje się pikiem.
        [turn-one] Każde dobranie wykłada jedną kartę na stos odrzuconych.
        [turn-three] Każde dobranie wykłada trzy karty na stos odrzuconych.
       *[free-passes] Stos odrzuconych można odwracać bez ograniczeń.
    }
game-with-rules = { $game } ({ LIST($rules) })

house-rules = Zasady domowe
house-rules-wait = Zaczną działać od następnego rozdania.
same-game = Z tymi zasadami to ta sama gra co { GAME($variant) }.
house-rule-allows = Pozwala na to zasada domowa „{ house-rule }”.
use-next-deal = Włącz od następnego rozdania
house-rule-chosen = Zasada „{ house-rule }” zacznie działać od następnego rozdania. Możesz to zmienić w Zasadach.

no-such-rule =
    { $kind ->
        [unknown] Nie ma zasady domowej „{ $text }”.
       *[unsuitable] Zasada domowa „{ $text }” nie dotyczy gry { GAME($variant, $game) }.
    } { $count ->
        [0] { GAME($variant, $game) } nie ma zasad domowych.
       *[other] W grze { GAME($variant, $game) } dostępne są: { $rules }.
    }
rival-rules = Wybierz two-suits albo one-suit, nie obie zasady naraz.
standard-rules-only = W rozdaniach dnia i łamigłówkach obowiązują tylko zasady standardowe.

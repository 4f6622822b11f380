rule-in-a-line =
    { $build ->
        [down-in-suit] Układaj malejąco w kolorze.
        [down-in-other-colour] Układaj malejąco, na przemian czerwone i czarne.
        [down-in-other-suit] Układaj malejąco, na dowolny inny kolor.
        [down-in-any-suit] Układaj malejąco, bez względu na kolor.
        [both-ways-in-suit] Układaj rosnąco lub malejąco w kolorze.
        [both-ways-in-other-colour] Układaj rosnąco lub malejąco, na przemian czerwone i czarne.
       *[round-in-suit] Układaj malejąco w kolorze, a króla kładź na jego asa.
    } Każdą odkrytą kartę można przenieść z tym, co na niej leży.

cancel = Anuluj
choose-a-deal = Wybierz rozdanie
continue = Kontynuuj
pause = Pauza
play = Graj
reload = Odśwież
resume = Wznów
review = Analiza
share = Udostępnij
show-me = Pokaż mi
change-level = Zmień poziom
try-again = Spróbuj ponownie
see-why = Zobacz dlaczego
try-it-again = Spróbuj jeszcze raz
play-from-here = Graj stąd
undo-until-winnable = Cofaj, aż da się wygrać
watch-their-game = Obejrzyj partię
back-to-your-game = Wróć do swojej partii
install-the-app = Zainstaluj aplikację
ready-offline = Można grać offline.

working = Przetwarzanie
dismiss = Zamknij

card-can-go-to = { $card }, możliwe miejsca: { LIST($piles, type: "disjunction") }.
choose-a-card = Wybierz kartę: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = Ten stos nie przyjmuje kart.
nothing-fits = Żadna karta teraz tam nie pasuje.
pile-offered = { $pile }, może przyjąć tę kartę
card-label =
    { $card }{ $under ->
        [0] { "" }
        [one] , pod { $under } kartą
        [few] , pod { $under } kartami
       *[many] , pod { $under } kartami
    }{ $state ->
        [fits] , pasuje
        [movable] , można przenieść
       *[still] { "" }
    }

moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
moves-to-beat = Pobij { $moves }

draws-unit =
    { $count ->
        [one] dobranie
        [few] dobrania
       *[many] dobrań
    }
pass-caption =
    { $passes ->
        [0] Bez limitu
       *[other] Runda { $now }/{ $passes }
    }
redeal-sign = Od nowa
cell-sign = Komórka
king-sign = K
run-sign = K–A

stock-label =
    { $draws ->
        [one] Talia, zostało { $draws } dobranie
        [few] Talia, zostały { $draws } dobrania
       *[many] Talia, zostało { $draws } dobrań
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, bez limitu rund
       *[other] { stock-label }, runda { $now } z { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Talia, pusta, bez limitu rund. Odwróć stos odrzuconych
       *[other] Talia, pusta, runda { $now } z { $passes }. Odwróć stos odrzuconych
    }
only-pile =
    { $pile ->
        [waste] Stos odrzuconych
        [cell] Komórka
       *[reserve] Rezerwa
    }
side-pile =
    { $pile ->
        [cell] Komórka { $number }
       *[reserve] Rezerwa { $number }
    }
foundation =
    { $nth ->
        [1] Pierwsza baza { suit-name }
        [2] Druga baza { suit-name }
        [3] Trzecia baza { suit-name }
        [4] Czwarta baza { suit-name }
       *[other] Baza { suit-name }
    }
numbered-foundation = Baza { $number }
column =
    { $hidden ->
        [0] Kolumna { $number }
        [one] Kolumna { $number }, { $hidden } zakryta
        [few] Kolumna { $number }, { $hidden } zakryte
       *[many] Kolumna { $number }, { $hidden } zakrytych
    }
empty-pile = { $pile }, pusto
complete-pile = { $pile }, komplet
pile-up-to = { $pile }, do { CARD($card, case: "genitive") }
twin =
    { $nth ->
        [2] { CARD($card) }, druga taka karta w kolumnie { $column }
        [3] { CARD($card) }, trzecia taka karta w kolumnie { $column }
        [4] { CARD($card) }, czwarta taka karta w kolumnie { $column }
       *[other] { CARD($card) } w kolumnie { $column }
    }
only-last-card = Z tego stosu można zagrać tylko ostatnią kartę.

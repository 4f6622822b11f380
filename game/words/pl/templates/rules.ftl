goal-heading = Cel
goal-runs = Ułóż każdy kolor w kolumnie po kolei od króla do asa i przenieś go do bazy.
goal-cards =
    { $cards ->
        [one] Przenieś { $cards } kartę do { $foundations } baz, układając każdą bazę w jednym kolorze od asa do króla.
        [few] Przenieś wszystkie { $cards } karty do { $foundations } baz, układając każdą bazę w jednym kolorze od asa do króla.
       *[many] Przenieś wszystkie { $cards } kart do { $foundations } baz, układając każdą bazę w jednym kolorze od asa do króla.
    }

set-up-heading = Układ początkowy
set-up-picture = Karty na początku partii.
set-up-columns =
    { $cards ->
        [one] W { $columns } kolumnach rozkłada się { $cards } kartę, po { LIST($sizes) }.
        [few] W { $columns } kolumnach rozkłada się { $cards } karty, po { LIST($sizes) }.
       *[many] W { $columns } kolumnach rozkłada się { $cards } kart, po { LIST($sizes) }.
    }
set-up-face-down =
    { $count ->
        [0] Wszystkie są odkryte.
        [one] Spośród nich { $count } jest zakryta.
        [few] Spośród nich { $count } są zakryte.
       *[many] Spośród nich { $count } jest zakrytych.
    }
set-up-one-reserve =
    { $count ->
        [one] Pozostała { $count } karta leży odkryta w rezerwie.
        [few] Pozostałe { $count } karty leżą odkryte w rezerwie.
       *[many] Pozostałe { $count } kart leży odkrytych w rezerwie.
    }
set-up-reserves =
    { $count ->
        [one] Pozostała { $count } karta leży odkryta, po jednej w każdej rezerwie.
        [few] Pozostałe { $count } karty leżą odkryte, po jednej w każdej rezerwie.
       *[many] Pozostałe { $count } kart leży odkrytych, po jednej w każdej rezerwie.
    }
set-up-full-cells =
    { $count ->
        [one] Pozostała { $count } karta leży odkryta, po jednej w każdej komórce.
        [few] Pozostałe { $count } karty leżą odkryte, po jednej w każdej komórce.
       *[many] Pozostałe { $count } kart leży odkrytych, po jednej w każdej komórce.
    }
set-up-empty-cells =
    { $count ->
        [one] Na początku { $count } komórka jest pusta.
        [few] Na początku { $count } komórki są puste.
       *[many] Na początku { $count } komórek jest pustych.
    }
set-up-stock =
    { $count ->
        [0] Nie ma talii do dobierania.
        [one] Pozostała { $count } karta tworzy talię do dobierania.
        [few] Pozostałe { $count } karty tworzą talię do dobierania.
       *[many] Pozostałe { $count } kart tworzy talię do dobierania.
    }
set-up-first-draw = Pierwsze dobranie odbywa się samo.

rules-heading = Zasady
move-picture = Przykład: { CARD($card) } przechodzi na { CARD($onto, case: "accusative") } i zabiera ze sobą { CARD($carried, case: "accusative") }.
rule-lifting = Każdą odkrytą kartę w kolumnie można przenieść, choćby leżała głęboko. Zabiera ona ze sobą wszystkie karty, które na niej leżą, ułożone po kolei lub nie.
rule-landing =
    { $build ->
        [down-in-suit] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa i w tym samym kolorze.
        [down-in-other-colour] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa i przeciwnej barwy (czerwona na czarną, czarna na czerwoną).
        [down-in-other-suit] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa i w dowolnym innym kolorze.
        [down-in-any-suit] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa, w dowolnym kolorze.
        [both-ways-in-suit] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa lub niższa i w tym samym kolorze.
        [both-ways-in-other-colour] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa lub niższa i przeciwnej barwy (czerwona na czarną, czarna na czerwoną).
       *[round-in-suit] Kładzie się ją na ostatnią kartę innej kolumny. Ta musi być o jeden wyższa i w tym samym kolorze, a dla króla musi to być as w jego kolorze.
    }
rule-example = Na przykład { CARD($card) } pasuje na { LIST($parents, type: "disjunction") }.
rule-no-wrap = Król i as nie sąsiadują ze sobą.
rule-space =
    { $space ->
        [king] Pustą kolumnę może zająć tylko król, razem z tym, co na nim leży.
       *[any] Pustą kolumnę może zająć dowolna karta, razem z tym, co na niej leży.
    }
rule-turning-up = Zakryta karta odkrywa się, gdy tylko nic na niej nie leży.
rule-rows = Z talii możesz dobierać w każdej chwili. Dobranie kładzie po jednej odkrytej karcie na kolejne kolumny, także puste, dopóki starczy kart. Talię przechodzi się raz. Liczba dobieranych kart: { LIST($sizes) }.
rule-waste =
    { $count ->
        [one] Dobranie wykłada jedną kartę z talii na stos odrzuconych, z którego można zagrać wierzchnią kartę.
        [few] Dobranie wykłada { $count } karty z talii na stos odrzuconych, z którego można zagrać wierzchnią kartę.
       *[many] Dobranie wykłada { $count } kart z talii na stos odrzuconych, z którego można zagrać wierzchnią kartę.
    }
rule-passes =
    { $count ->
        [0] Gdy talia się skończy, możesz odwrócić stos odrzuconych, dowolnie wiele razy.
        [1] Talię przechodzi się raz.
        [2] Gdy talia się skończy, możesz odwrócić stos odrzuconych i przejść ją jeszcze raz.
       *[other] Talię możesz przejść { $count } razy.
    }
rule-cells = Każda z { $count } komórek mieści jedną dowolną kartę, dopóki znów jej nie zagrasz.
rule-reserves =
    { $count ->
        [one] Można zagrać ostatnią kartę z rezerwy. Nie można tam kłaść kart.
        [few] Można zagrać karty z { $count } rezerw. Nie można tam kłaść kart.
       *[many] Można zagrać karty z { $count } rezerw. Nie można tam kłaść kart.
    }
rule-cards-stay-home = Karty idą do baz pojedynczo i nigdy nie wracają.
rule-cards-come-back = Karty idą do baz pojedynczo. Wierzchnia karta z każdej bazy może wrócić.
rule-runs = Baza przyjmuje tylko cały kolor, ułożony po kolei od króla do asa na końcu kolumny. Taki sekwens schodzi ze stołu sam.
rule-runs-by-hand = Baza przyjmuje tylko cały kolor, ułożony po kolei od króla do asa na końcu kolumny. Odłożysz go, dotykając jego króla.
rule-suits =
    { $count ->
        [1] Wszystkie karty są pikami, więc każda występuje cztery razy.
       *[other] Są tylko piki i kiery, a każda karta występuje dwa razy.
    }
rule-runs-wait = Dopóki w talii są karty, sekwens czeka, a odłożysz go, dotykając jego króla.

differs-in-build =
    { $build ->
        [down-in-suit] Układa się malejąco w kolorze.
        [down-in-other-colour] Układa się malejąco, na przemian czerwone i czarne.
        [down-in-other-suit] Układa się malejąco, na dowolny inny kolor.
        [down-in-any-suit] Układa się malejąco, bez względu na kolor.
        [both-ways-in-suit] Układa się rosnąco lub malejąco w kolorze.
        [both-ways-in-other-colour] Układa się rosnąco lub malejąco, na przemian czerwone i czarne.
       *[round-in-suit] Układa się malejąco w kolorze, a króla kładzie na jego asa.
    }
differs-in-stock =
    { $count ->
        [0] Nie ma talii do dobierania.
        [one] Ma { $count } kartę do dobierania.
        [few] Ma { $count } karty do dobierania.
       *[many] Ma { $count } kart do dobierania.
    }
differs-in-waste =
    { $passes ->
        [0] Karty wykłada się po { $count } na stos odrzuconych, bez limitu rund.
        [one] Karty wykłada się po { $count } na stos odrzuconych, w jednej rundzie.
        [few] Karty wykłada się po { $count } na stos odrzuconych, w { $passes } rundach.
       *[many] Karty wykłada się po { $count } na stos odrzuconych, w { $passes } rundach.
    }
differs-in-cells =
    { $count ->
        [0] Nie ma komórek ani rezerw.
        [one] Ma komórkę.
        [few] Ma { $count } komórki.
       *[many] Ma { $count } komórek.
    }
differs-in-reserves =
    { $count ->
        [one] Ma rezerwę.
        [few] Ma { $count } rezerwy.
       *[many] Ma { $count } rezerw.
    }
differs-in-runs = Do bazy idą całe sekwensy.
differs-in-single-cards = Karty idą do bazy pojedynczo.
differs-in-decks =
    { $count ->
        [one] Gra się jedną talią.
        [few] Gra się dwiema taliami.
       *[many] Gra się dwiema taliami.
    }
differs-in-face-down =
    { $count ->
        [0] Nie ma zakrytych kart w kolumnach.
        [one] Ma { $count } zakrytą kartę w kolumnach.
        [few] Ma { $count } zakryte karty w kolumnach.
       *[many] Ma { $count } zakrytych kart w kolumnach.
    }
differs-in-space =
    { $space ->
        [king] Pustą kolumnę może zająć tylko król.
       *[any] Pustą kolumnę może zająć dowolna karta.
    }
differs-in-columns =
    { $count ->
        [one] Ma { $count } kolumnę.
        [few] Ma { $count } kolumny.
       *[many] Ma { $count } kolumn.
    }
differs-in-opening = Początkowa liczba kart w kolumnach: po { LIST($sizes) }.

family-name =
    { $family ->
        [two-decks] Dwie talie
        [runs] Skorpion i pokrewne
        [cells] Z komórkami lub rezerwą
        [waste] Ze stosem odrzuconych
        [stock] Z dobieraniem
        [in-suit] Układane w kolorze
       *[across-suits] Układane z różnych kolorów
    }
family-trait =
    { $family ->
        [two-decks] Dziesięć kolumn, osiem baz i dłuższa partia.
        [runs] Kolor idzie do bazy tylko jako cały sekwens.
        [cells] Część kart czeka obok kolumn.
        [waste] Przekładasz talię i wybierasz, co zagrać.
        [stock] Każde dobranie kładzie nowe karty na kolumny.
        [in-suit] Wszystkie karty są rozdane, a każda pasuje w niewiele miejsc.
       *[across-suits] Wszystkie karty są rozdane, a większość pasuje w kilka miejsc.
    }

card-name =
    { $case ->
        [genitive]
            { $rank ->
                [A] asa
                [J] waleta
                [Q] damy
                [K] króla
                [2] dwójki
                [3] trójki
                [4] czwórki
                [5] piątki
                [6] szóstki
                [7] siódemki
                [8] ósemki
                [9] dziewiątki
                [10] dziesiątki
               *[other] { $rank }
            }
        [accusative]
            { $rank ->
                [A] asa
                [J] waleta
                [Q] damę
                [K] króla
                [2] dwójkę
                [3] trójkę
                [4] czwórkę
                [5] piątkę
                [6] szóstkę
                [7] siódemkę
                [8] ósemkę
                [9] dziewiątkę
                [10] dziesiątkę
               *[other] { $rank }
            }
       *[plain]
            { $rank ->
                [A] as
                [J] walet
                [Q] dama
                [K] król
                [2] dwójka
                [3] trójka
                [4] czwórka
                [5] piątka
                [6] szóstka
                [7] siódemka
                [8] ósemka
                [9] dziewiątka
                [10] dziesiątka
               *[other] { $rank }
            }
    } { suit-name }
suit-name =
    { $suit ->
        [C] trefl
        [S] pik
        [H] kier
       *[D] karo
    }
card = { CARD($card) }
# Both of its lists need the accusative.
the-card = { CARD($card, case: "accusative") }

move-command =
    { $how ->
        [draw] Dobierz z talii.
        [redeal] Odwróć stos odrzuconych.
        [home] { $card } do bazy.
        [run] { $card } z sekwensem do bazy.
        [cell] { $card } do komórki.
        [a-space] { $card } do pustej kolumny.
        [the-space] { $card } do pustej kolumny.
       *[onto] { $card } na { $onto }.
    }
move-subject =
    { $how ->
        [draw] dobranie z talii
        [redeal] odwrócenie stosu odrzuconych
        [home] { $card } do bazy
        [run] { $card } z sekwensem do bazy
        [cell] { $card } do komórki
        [a-space] { $card } do pustej kolumny
        [the-space] { $card } do pustej kolumny
       *[onto] { $card } na { $onto }
    }

# A place is in the genitive, after "z" or "do".
place =
    { $pile ->
        [waste] wierzchu stosu odrzuconych
        [foundation] bazy
        [cell] komórki { $number }
        [reserve] rezerwy { $number }
       *[column] kolumny { $number }
    }
only-place =
    { $pile ->
        [cell] komórki
       *[reserve] rezerwy
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
        [one] { CARD($card) } i jeszcze { $more } karta
        [few] { CARD($card) } i jeszcze { $more } karty
       *[many] { CARD($card) } i jeszcze { $more } kart
    }
lifted-from = { $cards } z { $place }
draw-in-full =
    { $how ->
        [redeal] odwrócenie stosu odrzuconych
       *[draw] dobranie z talii
    }
move-home-in-full =
    { $how ->
        [run] { $cards } do bazy
       *[home] { $cards } do bazy
    }
move-onto-in-full = { $cards } na { CARD($onto, case: "accusative") }
move-to-in-full =
    { $how ->
        [onto] { $cards } do { $place }, na { CARD($onto, case: "accusative") }
       *[other] { $cards } do pustej { $place }
    }

moved = Ruch: { $move }.
drew = Dobrano { LIST($cards) }.
turned-waste-over = Odwrócono stos odrzuconych.
now-on-top = Na wierzchu jest tam teraz { CARD($card) }.
turned-up = Odkryto { CARD($card, case: "accusative") }.
went-home =
    { $count ->
        [one] { $count } karta poszła do bazy.
        [few] { $count } karty poszły do bazy.
       *[many] { $count } kart poszło do bazy.
    }
solver-finished = Komputer skończył.
undone = Cofnięto.
redone = Ponowiono.
playing-on = Gramy dalej.

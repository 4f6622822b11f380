move-not-numbers = Stosy i liczba kart w ruchu muszą być liczbami całkowitymi.
stock-used-up = Talia się skończyła.
no-stock = W tej grze nie ma talii do dobierania.
no-waste = W tej grze nie ma stosu odrzuconych.
face-down-cannot-move = Zakrytej karty nie można przenieść, dopóki nie zostanie odsłonięta.
already-home = Ta karta jest już w bazie.
cell-holds-one = Komórka mieści tylko jedną kartę.
name-the-foundation = W ruchu z bazy trzeba ją wskazać, na przykład f2>t3.
home-for-good = W tej grze karta odłożona do bazy już w niej zostaje.
pile-is-empty =
    { $pile ->
        [waste] Stos odrzuconych jest pusty.
        [cell] Komórka { $number } jest pusta.
        [reserve] Rezerwa { $number } jest pusta.
        [foundation] Baza { $number } jest pusta.
       *[column] Kolumna { $number } jest pusta.
    }
pile-too-short =
    { $pile ->
        [waste] Na stosie odrzuconych nie ma { $count } kart.
        [cell] W komórce { $number } nie ma { $count } kart.
        [reserve] W rezerwie { $number } nie ma { $count } kart.
        [foundation] W bazie { $number } nie ma { $count } kart.
       *[column] W kolumnie { $number } nie ma { $count } kart.
    }
pile-gives-one =
    { $pile ->
        [waste] Ze stosu odrzuconych można wziąć tylko wierzchnią kartę.
        [cell] Z komórki { $number } można wziąć tylko wierzchnią kartę.
        [reserve] Z rezerwy { $number } można wziąć tylko wierzchnią kartę.
       *[foundation] Z bazy { $number } można wziąć tylko wierzchnią kartę.
    }
pile-takes-no-cards =
    { $pile ->
        [waste] Stos odrzuconych nie przyjmuje kart.
       *[reserve] Rezerwa { $number } nie przyjmuje kart.
    }
no-such-pile =
    { $pile ->
        [cell] Nie ma komórki { $number }.
        [reserve] Nie ma rezerwy { $number }.
        [foundation] Nie ma bazy { $number }.
       *[column] Nie ma kolumny { $number }.
    }
unknown-pile = Nie ma takiego stosu.
already-there =
    { $pile ->
        [column] Te karty są już w tej kolumnie.
       *[other] Te karty są już na tym stosie.
    }
space-takes-a-king = Pustą kolumnę może zająć tylko król.
cannot-land =
    Nie można położyć { CARD($card, case: "genitive") } na { CARD($onto, case: "accusative") }. { $build ->
        [down-in-suit] Potrzebna jest karta o jeden wyższa, w tym samym kolorze.
        [down-in-other-colour] Potrzebna jest karta o jeden wyższa, przeciwnej barwy.
        [down-in-other-suit] Potrzebna jest karta o jeden wyższa, w dowolnym innym kolorze.
        [down-in-any-suit] Potrzebna jest karta o jeden wyższa, w dowolnym kolorze.
        [both-ways-in-suit] Potrzebna jest karta o jeden wyższa lub niższa, w tym samym kolorze.
        [both-ways-in-other-colour] Potrzebna jest karta o jeden wyższa lub niższa, przeciwnej barwy.
       *[round-in-suit] Potrzebna jest karta o jeden wyższa, w tym samym kolorze, a dla króla as w jego kolorze.
    }
must-go-home-first = Najpierw do bazy musi pójść { CARD($card) }.
not-a-move = „{ $text }” nie jest ruchem. Ruchy wyglądają tak: deal, t3>f lub t3>t5:4.
move-is-written = Ten ruch zapisuje się tak: { $move }.
too-many-moves =
    { $count ->
        [one] Partia może mieć najwyżej { $count } ruch. Cofnij kilka lub zacznij od nowa.
        [few] Partia może mieć najwyżej { $count } ruchy. Cofnij kilka lub zacznij od nowa.
       *[many] Partia może mieć najwyżej { $count } ruchów. Cofnij kilka lub zacznij od nowa.
    }
home-one-at-a-time = Karty odkłada się do bazy pojedynczo.
home-only-as-a-run = Baza przyjmuje tylko cały kolor od króla do asa. Aby go przenieść, chwyć króla.
nothing-to-undo = Nie ma czego cofnąć.
nothing-to-redo = Nie ma czego ponowić.
already-at-start = To już jest początek partii.
already-won = Ta partia jest już wygrana.
line-not-kept = Te ruchy nie są już przechowywane.
game-not-kept = Ta partia nie jest już przechowywana.
no-game-open = Żadna partia nie jest otwarta.
no-review-open = Żadna partia nie jest analizowana.
card-not-on-show = Tej karty nie widać.

deal-negative = Numer rozdania nie może być ujemny.
deal-zero = Nie ma rozdania zero: numery zaczynają się od 1.
not-a-deal = „{ $text }” nie jest numerem rozdania. Użyj cyfr, na przykład 12345 lub ms123.
deal-empty = Brak numeru rozdania. Użyj cyfr, na przykład 12345 lub ms123.
deal-too-long =
    { $count ->
        [one] Numer rozdania ma najwyżej { $count } cyfrę.
        [few] Numer rozdania ma najwyżej { $count } cyfry.
       *[many] Numer rozdania ma najwyżej { $count } cyfr.
    }
past-last-ms-deal = Rozdania zaczynające się od ms kończą się na ms{ $last }.
no-such-game = Nie ma gry o nazwie „{ $text }”. Do wyboru: { $games }.
no-deal-found = Nie znaleziono takiego rozdania wśród { $count } sprawdzonych. Spróbuj ponownie.
not-a-date = „{ $text }” nie jest datą. Daty wyglądają tak: 2027-01-05.
not-in-calendar = W kalendarzu nie ma daty { $text }.
daily-not-begun = Rozdanie na dzień { DAY($day) } jeszcze nigdzie się nie zaczęło. Wróć tego dnia!
bad-link = { $cause } Oto inna partia.

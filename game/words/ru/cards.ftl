card-name =
    { $case ->
        [accusative]
            { $rank ->
                [A] туза
                [J] валета
                [Q] даму
                [K] короля
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [10] десятку
               *[other] { $rank }
            }
       *[plain]
            { $rank ->
                [A] туз
                [J] валет
                [Q] дама
                [K] король
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
                [6] шестёрка
                [7] семёрка
                [8] восьмёрка
                [9] девятка
                [10] десятка
               *[other] { $rank }
            }
    } { suit-name }
suit-name =
    { $suit ->
        [C] треф
        [S] пик
        [H] червей
       *[D] бубен
    }
card = { CARD($card) }
the-card = { CARD($card, case: "accusative") }
move-command =
    { $how ->
        [draw] Возьмите из колоды.
        [redeal] Переверните сброс.
        [home] { $card } в дом.
        [run] { $card } со всей мастью в дом.
        [cell] { $card } в ячейку.
        [a-space] { $card } в пустой столбец.
        [the-space] { $card } в пустой столбец.
       *[onto] { $card } на { $onto }.
    }
move-subject =
    { $how ->
        [draw] добор из колоды
        [redeal] переворот сброса
        [home] { $card } в дом
        [run] { $card } со всей мастью в дом
        [cell] { $card } в ячейку
        [a-space] { $card } в пустой столбец
        [the-space] { $card } в пустой столбец
       *[onto] { $card } на { $onto }
    }
place =
    { $pile ->
        [waste] сброс
        [foundation] дом
        [cell] ячейка { $number }
        [reserve] резерв { $number }
       *[column] столбец { $number }
    }
only-place =
    { $pile ->
        [cell] ячейка
       *[reserve] резерв
    }
lifted-cards =
    { $more ->
        [0] { CARD($card) }
        [one] { CARD($card) } и ещё { $more } карта
        [few] { CARD($card) } и ещё { $more } карты
       *[many] { CARD($card) } и ещё { $more } карт
    }
lifted-from = { $cards } ({ $place })
draw-in-full =
    { $how ->
        [redeal] переворот сброса
       *[draw] добор из колоды
    }
move-home-in-full =
    { $how ->
        [run] { $cards } в дом
       *[home] { $cards } в свой дом
    }
move-onto-in-full = { $cards } на { CARD($onto, case: "accusative") }
move-to-in-full =
    { $how ->
        [onto] { $cards } на { CARD($onto, case: "accusative") } ({ $place })
       *[other] { $cards } на пустое место ({ $place })
    }
moved = Ход: { $move }.
drew = Вы взяли из колоды { LIST($cards) }.
turned-waste-over = Сброс перевёрнут.
now-on-top = Теперь там сверху { CARD($card) }.
turned-up = Открыта карта: { CARD($card) }.
went-home =
    { $count ->
        [one] В дом ушла { $count } карта.
        [few] В дом ушли { $count } карты.
       *[many] В дом ушло { $count } карт.
    }
solver-finished = Решатель закончил.
undone = Ход отменён.
redone = Ход возвращён.
playing-on = Игра продолжается.

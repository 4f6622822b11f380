clue-turn =
    { $count ->
        [one] В столбце { $column } можно открыть карту за { $count } ход.
        [few] В столбце { $column } можно открыть карту за { $count } хода.
       *[many] В столбце { $column } можно открыть карту за { $count } ходов.
    }
clue-home =
    { $how ->
        [run]
            { $count ->
                [one] { $card } со всей мастью может уйти в дом за { $count } ход.
                [few] { $card } со всей мастью может уйти в дом за { $count } хода.
               *[many] { $card } со всей мастью может уйти в дом за { $count } ходов.
            }
       *[home]
            { $count ->
                [one] { $card } может уйти в дом за { $count } ход.
                [few] { $card } может уйти в дом за { $count } хода.
               *[many] { $card } может уйти в дом за { $count } ходов.
            }
    }
clue-draw =
    { $count ->
        [one] До следующего добора стоит сделать { $count } ход.
        [few] До следующего добора стоит сделать { $count } хода.
       *[many] До следующего добора стоит сделать { $count } ходов.
    }
clue-win = Все карты уже известны, и путь к победе начинается с { $card }.
show-the-move = Показать ход
no-hint = Полезных ходов не найдено.
no-hint-when-lost = Тренер выяснил, что из этой позиции выиграть нельзя.
dead-end = Тупик. Никакими ходами не открыть карту и не отправить карту в дом.
try-another-deal = Другой расклад
searching = Идёт поиск…
look-longer = Искать дольше
next = Далее
step = Шаг
solver-playing = Играет решатель, поэтому победа не будет засчитана.
solver-paused = Решатель на паузе.
hint-wins = Все карты уже известны, и этот ход ведёт к победе.
hint-look-through-stock = Сначала просмотрите всю колоду: её можно будет пройти снова.
hint-nothing-better = Ничего лучше не видно.
hint-draw-buries = Сделайте это сейчас, пока добор не накрыл карту.
hint-draw-fills = Следующий добор занял бы этот столбец.
hint-draw-covers = Следующий добор накрыл бы { $card }.
hint-uncovers-for-stock = Это освобождает { $card } для карты, которая ещё в колоде.
hint-uncovers = Это освобождает { $card }.
hint-brings-back = Это возвращает карту в игру.
hint-goes-home =
    { $cards ->
        [1] Ещё одна карта в доме.
       *[other] Целая масть в доме.
    }
hint-empties =
    { $pile ->
        [cell] Это освобождает ячейку { $number }.
        [reserve] Это освобождает резерв { $number }.
       *[column] Это освобождает столбец { $number }.
    }
hint-frees-parent = Это освобождает { $onto } для { $card }.
hint-frees-space = Это освобождает столбец для { $card }.
hint-frees-to-go-home = Это открывает для { $card } путь в дом.
hint-unties = Так карта { $onto } попадёт в другой столбец, где на неё можно положить { $card }.
hint-lets-follow = Следом в дом сможет уйти { $card }.
hint-gives-a-place = Так появится место для { $card }.
hint-draws-towards = Так вы дойдёте до { $card }: этой картой и нужно ходить дальше.
then-move =
    { $how ->
        [draw] Затем возьмите из колоды.
        [redeal] Затем переверните сброс.
       *[other] Затем { move-subject }.
    }
hint-turns-a-card =
    { $count ->
        [0] Этот ход открывает карту.
        [one] В столбце { $column } откроется карта ещё через { $count } ход.
        [few] В столбце { $column } откроется карта ещё через { $count } хода.
       *[many] В столбце { $column } откроется карта ещё через { $count } ходов.
    }
hint-suit-home =
    { $count ->
        [0] Целая масть в доме.
        [one] { $card } со всей мастью уйдёт в дом ещё через { $count } ход.
        [few] { $card } со всей мастью уйдёт в дом ещё через { $count } хода.
       *[many] { $card } со всей мастью уйдёт в дом ещё через { $count } ходов.
    }
hint-card-home =
    { $count ->
        [0] Ещё одна карта в доме.
        [one] { $card } уйдёт в дом ещё через { $count } ход.
        [few] { $card } уйдёт в дом ещё через { $count } хода.
       *[many] { $card } уйдёт в дом ещё через { $count } ходов.
    }
hint-was-shown = Тренер уже показал вам, что это ведёт к победе.
tutorial-first-move = Чтобы сделать ход, нажмите на карту или перетащите её. Попробуйте { $card }.
tutorial-any-card = Ходить можно любой открытой картой: всё, что на ней лежит, пойдёт с ней. Попробуйте { $card }.
outlook-label =
    { $outcome ->
        [winnable] Победа есть
        [unwinnable] Победы нет
       *[unknown] Неясно
    }
outlook =
    { $outcome ->
        [winnable] Да, выиграть ещё можно.
        [unwinnable] Нет. Из этой позиции выиграть нельзя.
       *[unknown] Неясно. Поиск не нашёл победы, но, возможно, она есть.
    }
outlook-exhausted = Неясно. Поиск дошёл до своего предела и не нашёл победы.
starts-a-win =
    { $count ->
        [1] Этот ход выигрывает партию.
        [one] Этот ход ведёт к победе за { $count } ход.
        [few] Этот ход ведёт к победе за { $count } хода.
       *[many] Этот ход ведёт к победе за { $count } ходов.
    }
went-back =
    { $count ->
        [one] Вы вернулись на { $count } ход назад. Отсюда можно выиграть.
        [few] Вы вернулись на { $count } хода назад. Отсюда можно выиграть.
       *[many] Вы вернулись на { $count } ходов назад. Отсюда можно выиграть.
    }
move-that-lost = К поражению привёл ход: { move-subject }.
never-winnable = Этот расклад нельзя было выиграть с самого начала.
no-earlier-win = Ни из одной прежней позиции победы не найдено.
still-winnable = Отсюда ещё можно выиграть.
goes-on = { $card } кладётся на { LIST($parents, type: "disjunction") }.
fills-a-space = { $card } может занять пустой столбец.
parents-are =
    { $place ->
        [beneath] Эта карта уже лежит на { LIST($cards) }.
        [above]
            { $count ->
                [one] Поверх неё самой лежит { LIST($cards) }.
                [few] Поверх неё самой лежат { LIST($cards) }.
               *[many] Поверх неё самой лежат { LIST($cards) }.
            }
        [unseen] { LIST($cards) } пока не видно.
        [aside]
            { $count ->
                [one] { LIST($cards) } пока не в столбце.
                [few] { LIST($cards) } пока не в столбцах.
               *[many] { LIST($cards) } пока не в столбцах.
            }
        [home]
            { $count ->
                [one] { LIST($cards) } уже в доме.
                [few] { LIST($cards) } уже в домах.
               *[many] { LIST($cards) } уже в домах.
            }
       *[covered]
            { $count ->
                [one] { LIST($cards) } лежит под другими картами.
                [few] { LIST($cards) } лежат под другими картами.
               *[many] { LIST($cards) } лежат под другими картами.
            }
    }

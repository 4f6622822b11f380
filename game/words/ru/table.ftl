rule-in-a-line =
    { $build ->
        [down-in-suit] Кладите по убыванию в масть.
        [down-in-other-colour] Кладите по убыванию, чередуя цвета.
        [down-in-other-suit] Кладите по убыванию на любую другую масть.
        [down-in-any-suit] Кладите по убыванию на любую масть.
        [both-ways-in-suit] Кладите по возрастанию или убыванию в масть.
        [both-ways-in-other-colour] Кладите по возрастанию или убыванию, чередуя цвета.
       *[round-in-suit] Кладите по убыванию в масть, а короля — на его туза.
    } Любая открытая карта ходит со всеми картами на ней.
cancel = Отмена
choose-a-deal = Выбрать расклад
continue = Продолжить
pause = Пауза
play = Играть
reload = Перезагрузить
resume = Продолжить
review = Разбор
share = Поделиться
show-me = Показать ход
change-level = Сменить уровень
try-again = Ещё раз
see-why = Узнать почему
try-it-again = Попробовать снова
play-from-here = Играть отсюда
undo-until-winnable = Назад к выигрышной позиции
watch-their-game = Партия друга
back-to-your-game = К вашей партии
install-the-app = Установить приложение
ready-offline = Можно играть без интернета.
working = Подождите
dismiss = Скрыть
card-can-go-to = { $card }. Куда можно положить: { LIST($piles, type: "disjunction") }.
choose-a-card = Выберите карту: { LIST($cards, type: "disjunction") }.
pile-takes-nothing = В эту стопку нельзя класть карты.
nothing-fits = Сейчас сюда не подходит ни одна карта.
pile-offered = { $pile }, можно положить сюда
card-label =
    { $card }{ $under ->
        [0] { "" }
       *[other] , карт сверху: { $under }
    }{ $state ->
        [fits] , подходит
        [movable] , есть ход
       *[still] { "" }
    }
moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
moves-to-beat = У друга { $moves }
draws-unit =
    { $count ->
        [one] добор
        [few] добора
       *[many] доборов
    }
pass-caption =
    { $passes ->
        [0] Без лимита
       *[other] Проход { $now }/{ $passes }
    }
redeal-sign = Снова
cell-sign = Ячейка
king-sign = K
run-sign = K–A
stock-label =
    { $draws ->
        [one] Колода, остался { $draws } добор
        [few] Колода, осталось { $draws } добора
       *[many] Колода, осталось { $draws } доборов
    }
stock-with-passes =
    { $passes ->
        [0] { stock-label }, проходы не ограничены
       *[other] { stock-label }, проход { $now } из { $passes }
    }
stock-to-redeal =
    { $passes ->
        [0] Колода, пусто, проходы не ограничены. Перевернуть сброс
       *[other] Колода, пусто, проход { $now } из { $passes }. Перевернуть сброс
    }
only-pile =
    { $pile ->
        [waste] Сброс
        [cell] Ячейка
       *[reserve] Резерв
    }
side-pile =
    { $pile ->
        [cell] Ячейка { $number }
       *[reserve] Резерв { $number }
    }
foundation =
    { $nth ->
        [1] Первый дом { suit-name }
        [2] Второй дом { suit-name }
        [3] Третий дом { suit-name }
        [4] Четвёртый дом { suit-name }
       *[other] Дом { suit-name }
    }
numbered-foundation = Дом { $number }
column =
    { $hidden ->
        [0] Столбец { $number }
       *[other] Столбец { $number }, закрытых карт: { $hidden }
    }
empty-pile = { $pile }, пусто
complete-pile = { $pile }, собран
pile-up-to = { $pile }, сверху { CARD($card) }
twin =
    { $nth ->
        [2] { CARD($card) }, вторая такая карта в столбце { $column }
        [3] { CARD($card) }, третья такая карта в столбце { $column }
        [4] { CARD($card) }, четвёртая такая карта в столбце { $column }
       *[other] { CARD($card) } в столбце { $column }
    }
only-last-card = Из этой стопки можно ходить только последней картой.

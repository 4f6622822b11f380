win-time = Время
win-moves = Ходы
first-win = Первая победа
new-best = Рекорд!
your-best = Рекорд { $value }
friends-figure = У друга { $value }
par = Норма { $moves }
reply = Ответить
streak-days =
    { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
streak-games =
    { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
you-won = Вы выиграли!
daily-won = Расклад дня выигран!
solver-won = Выиграл решатель
clean-win = Чистая победа: без отмен и подсказок.
you-used = На вашем счету { LIST($help) }.
medal =
    { $medal ->
        [gold] Золотая медаль
        [silver] Серебряная медаль
        [bronze] Бронзовая медаль
       *[none] Без медали
    }
undo-forgiven = В этом раскладе может понадобиться отмена, поэтому золота она не лишает.
win-was-shown =
    { $kind ->
        [daily] Решатель показывал вам ходы, поэтому за эту победу нет ни медали, ни рекорда. Серия сохраняется.
       *[other] Решатель показывал вам ходы, поэтому эта победа не идёт в рекорды.
    }
win-was-watched = Вы видели, как выигрывается этот расклад, поэтому эта победа не станет рекордом.
helped-before = В одной из прошлых партий вам помогали с этим раскладом.
friends-medal =
    { $medal ->
        [gold] У друга золото 🥇.
        [silver] У друга серебро 🥈: с отменой или перезапуском.
        [bronze] У друга бронза 🥉: с помощью тренера.
       *[none] Решатель показывал другу ходы.
    }
friend-practised = Друг выиграл на тренировке.
friend-used = На счету друга { LIST($help) }.
undos =
    { $count ->
        [one] { $count } отмена
        [few] { $count } отмены
       *[many] { $count } отмен
    }
restarts =
    { $count ->
        [one] { $count } перезапуск
        [few] { $count } перезапуска
       *[many] { $count } перезапусков
    }
hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
beat-friend =
    { $count ->
        [one] Вы обошли друга на { $count } ход!
        [few] Вы обошли друга на { $count } хода!
       *[many] Вы обошли друга на { $count } ходов!
    }
friend-took-fewer =
    { $count ->
        [one] У друга на { $count } ход меньше.
        [few] У друга на { $count } хода меньше.
       *[many] У друга на { $count } ходов меньше.
    }
tied-with-friend = По числу ходов у вас с другом ничья.
saved-the-game = Вы спасли партию!
win-by-solver = Партия, которую доиграл решатель, не считается победой.
win-in-practice = Тренировка не учитывается в статистике.
win-erased = Этот результат стёрт вместе с вашей статистикой.
win-again = У этой партии уже был результат, поэтому победа не засчитана.

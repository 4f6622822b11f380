-site = Пасьянс Юкон
level-name =
    { $level ->
        [matched] По рейтингу
        [easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [winnable] Решаемый
       *[any] Любой
    }
go-back = Вернуться
link-to-no-game = Эта ссылка не ведёт ни к одному из наших пасьянсов.
no-such-name = Пасьянса с таким названием нет.
dealing = Ищем расклад вашего уровня…
game-of-the-day = Пасьянс дня
your-progress = Ваши успехи
rating-now = Рейтинг { $rating }
rating-lately =
    { $way ->
        [up] Недавно вырос на { $change }
        [down] Недавно снизился на { $change }
       *[level] Без изменений
    }
drills-waiting = Упражнения: { $count }
daily-state =
    { $state ->
        [started] Начат
       *[won] Победа
    }
badge-spoken = Значок за { $month }
daily-heading = { GAME($variant) }: расклад дня
play-today = Сыграть расклад дня, { DAY($day) }
won-today = Расклад дня выигран. Открыть снова
daily-rating =
    { $level ->
        [winnable] Может понадобиться удача или отмена · Норма { $par }
       *[other] { level-name } · Норма { $par }
    }
streak-of-days =
    { $count ->
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[many] Серия: { $count } дней
    }
streak-rule = Проходите каждый день любой расклад дня или задачу дня, чтобы шла серия.
open-streak =
    { $count ->
        [one] Серия: { $count } день, ещё не прервана
        [few] Серия: { $count } дня, ещё не прервана
       *[many] Серия: { $count } дней, ещё не прервана
    }
streak-is-open = Серия ещё не прервана: чтобы сохранить её, доиграйте расклад за { DAY($day) } сегодня.
yesterdays-daily = Это вчерашнее задание. Завершите его сегодня, и оно продлит серию.
daily-stakes = Чистая победа приносит золото. Отмена может его лишить, а подсказка лишает всегда.
todays-instead = Сыграть сегодняшнее
day = { DAY($day) }
month = { MONTH($day) }
calendar-medal = { $day }. { medal }
calendar-day =
    { $mark ->
        [won] { DAY($day, year: "always") }, выигран
        [late] { DAY($day, year: "always") }, выигран позже
        [started] { DAY($day, year: "always") }, начат
       *[none] { DAY($day, year: "always") }
    }
level-promise =
    { $level ->
        [easy] К победе ведёт почти любая разумная игра.
        [medium] По подсказкам выигрывается без отмен, а они видят не больше вас.
        [hard] По подсказкам тоже выигрывается, но небрежности не прощает.
        [winnable] Выиграть можно, но может понадобиться отмена ходов.
       *[any] Случайный расклад. Может оказаться нерешаемым.
    }
fair-promise =
    { $level ->
        [matched] Каждый расклад подбирается под ваш рейтинг.
        [easy] К победе ведёт почти любая разумная игра.
        [medium] Нужна внимательность, а невезение редко решает исход.
       *[hard] Небрежная игра часто проигрывает, но редко из-за невезения.
    }
level-dealt = { level-name }. { $promise }
level-ran-out = Новый расклад вашего уровня ещё не готов, поэтому выбран ближайший.
title =
    { $group ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [winnable] Решаемый
        [any] Любой
       *[chosen] Выбранный
    }
title-glimpse = От друга
title-rescue = Спасение
title-practice = Тренировка
title-challenge = Вызов
title-rated-today = Сегодня · { level-name }
title-rated-daily = За { DAY($day) } · { level-name }
title-unproven-daily = За { DAY($day) } (без гарантии)
caution-daily-practice = Это тренировка на раскладе дня. Победа не будет засчитана.
caution-practice = Это тренировка. Победа не будет засчитана.
caution-finished = У этой партии уже есть результат. Новая победа не будет засчитана.
caution-solver = Здесь ходил решатель. Победа не будет засчитана, если не отменить его ходы.
caution-given-up = В этой партии вы сдались. Любой ход снимет поражение.
caution-helped-before = В этом раскладе вам уже помогали, поэтому победа не будет чистой.
caution-luck =
    { $level ->
        [winnable] Этот расклад дня можно выиграть, но может понадобиться удача или отмена ходов. Здесь отмена не лишает золота.
       *[any] Этот расклад дня может оказаться нерешаемым: победа не найдена.
    }
caution-luck-and-late = { $luck } { caution-late }
caution-late = Это расклад за один из прошлых дней. Победа будет засчитана, но серию не продлит.
game-name =
    { $kind ->
        [daily] Расклад за { DAY($day) }
        [practice] Тренировка #{ $deal }
       *[deal] #{ $deal }
    }
game-full-name =
    { $kind ->
        [daily] { GAME($variant) }, расклад дня ({ DAY($day) })
        [practice] { GAME($variant) } #{ $deal }, тренировка
       *[deal] { GAME($variant) } #{ $deal }
    }
go-back-to =
    { $kind ->
        [daily] Вернуться к раскладу за { DAY($day) }
        [practice] Вернуться к тренировке #{ $deal }
       *[deal] Вернуться к #{ $deal }
    }
game-paused =
    { $kind ->
        [daily] Ваш расклад за { DAY($day) } на паузе.
        [practice] Ваша тренировка #{ $deal } на паузе.
       *[deal] Ваша партия #{ $deal } на паузе.
    }
gave-up =
    { $kind ->
        [daily] В раскладе за { DAY($day) } вы сдались.
        [practice] В тренировке #{ $deal } вы сдались.
       *[deal] В партии #{ $deal } вы сдались.
    }
given-up-elsewhere =
    { $kind ->
        [daily] Расклад за { DAY($day) } брошен в другой вкладке или на другом устройстве.
        [practice] Тренировка #{ $deal } брошена в другой вкладке или на другом устройстве.
       *[deal] Партия #{ $deal } брошена в другой вкладке или на другом устройстве.
    }
game-opened = { game-full-name }.
back-at-start = Вы снова в начале партии.
go-back-to-move = Вернуться к ходу { $number }
unfinished =
    { $state ->
        [earlier] Прежняя попытка · { moves }
        [lost] Брошена · { moves }
       *[playing] На паузе · { moves }
    }

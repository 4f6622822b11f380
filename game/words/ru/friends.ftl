copied = Скопировано вместе со ссылкой.
stop = Стоп
watch-again = Смотреть снова
link-changed = Ссылка по пути обрезалась или изменилась.
link-untrue = Ходы в ссылке не дают заявленного результата.
link-without-deal = В ссылке на этот вызов потеряна часть, где указан расклад.
link-too-new = Ссылка создана более новой версией приложения «{ -site }».
link-too-long =
    { $count ->
        [one] Ссылка длиннее { $count } символа.
        [few] Ссылка длиннее { $count } символов.
       *[many] Ссылка длиннее { $count } символов.
    }
glimpse-untrue = Эта ссылка показала не те карты. Теперь на столе настоящие.
challenge-damaged = Вот расклад, но результата и ходов друга нет. { $cause }
friend-won =
    { $kind ->
        [practice]
            { $count ->
                [one] Друг выиграл этот расклад на тренировке за { $count } ход, время — { TIME($seconds) }.
                [few] Друг выиграл этот расклад на тренировке за { $count } хода, время — { TIME($seconds) }.
               *[many] Друг выиграл этот расклад на тренировке за { $count } ходов, время — { TIME($seconds) }.
            }
       *[won]
            { $count ->
                [one] Друг выиграл этот расклад за { $count } ход, время — { TIME($seconds) }.
                [few] Друг выиграл этот расклад за { $count } хода, время — { TIME($seconds) }.
               *[many] Друг выиграл этот расклад за { $count } ходов, время — { TIME($seconds) }.
            }
    }
beat-that = Сможете лучше?
own-win-took =
    { $count ->
        [one] Вы сами выиграли за { $count } ход, время — { TIME($seconds) }.
        [few] Вы сами выиграли за { $count } хода, время — { TIME($seconds) }.
       *[many] Вы сами выиграли за { $count } ходов, время — { TIME($seconds) }.
    }
friend-lost = Друг проиграл партию из этой позиции. Сможете её спасти? Это тренировка.
own-loss = Это ваша собственная партия перед самым проигрышем. Это тренировка.
friend-saved =
    { $count ->
        [one] Друг спас эту партию и выиграл за { $count } ход, время — { TIME($seconds) }. Это тренировка.
        [few] Друг спас эту партию и выиграл за { $count } хода, время — { TIME($seconds) }. Это тренировка.
       *[many] Друг спас эту партию и выиграл за { $count } ходов, время — { TIME($seconds) }. Это тренировка.
    }
own-link = Это ссылка на вашу собственную победу.
watch-start =
    { $count ->
        [one] В партии друга { $count } ход.
        [few] В партии друга { $count } хода.
       *[many] В партии друга { $count } ходов.
    }
watch-move = Ход { $number } из { $count }: { move-subject }.
nothing-to-watch = Друзья не присылали эту партию.
shared-game =
    { $kind ->
        [daily] { GAME($variant) }, расклад дня ({ DAY($day, year: "always") })
       *[other] { GAME($variant) } #{ $deal }
    }
share-won =
    { $kind ->
        [practice]
            { $count ->
                [one] { shared-game }: моя победа на тренировке за { $count } ход, время — { TIME($seconds) }.
                [few] { shared-game }: моя победа на тренировке за { $count } хода, время — { TIME($seconds) }.
               *[many] { shared-game }: моя победа на тренировке за { $count } ходов, время — { TIME($seconds) }.
            }
       *[other]
            { $count ->
                [one] { shared-game }: моя победа за { $count } ход, время — { TIME($seconds) }.
                [few] { shared-game }: моя победа за { $count } хода, время — { TIME($seconds) }.
               *[many] { shared-game }: моя победа за { $count } ходов, время — { TIME($seconds) }.
            }
    }
share-shown = Решатель показывал мне ходы.
share-par = Норма: { $par }.
share-saved =
    { $count ->
        [one] { shared-game }: мне удалось спасти вашу партию и выиграть за { $count } ход, время — { TIME($seconds) }.
        [few] { shared-game }: мне удалось спасти вашу партию и выиграть за { $count } хода, время — { TIME($seconds) }.
       *[many] { shared-game }: мне удалось спасти вашу партию и выиграть за { $count } ходов, время — { TIME($seconds) }.
    }
share-lost = { shared-game }: из этой позиции у меня не вышло выиграть. Сможете спасти партию?
share-invitation = { GAME($variant) }: попробуйте этот расклад.
sign-means =
    { $name ->
        [sound] { $sign } верная игра
        [mistake] { $sign } ошибка
        [help] { $sign } помощь
        [key] { $sign } ключевой ход
        [risk] { $sign } риск или отмена
        [unreviewed] { $sign } без разбора
        [missed] { $sign } промах
        [hint] { $sign } подсказка
        [shown] { $sign } показан ответ
       *[solved] { $sign } решено
    }

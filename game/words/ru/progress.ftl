mistake-trend =
    { $way ->
        [fewer] Меньше: было { $before }
        [more] Больше: было { $before }
       *[same] Столько же, сколько было
    }
game-rating-trend-title =
    { $count ->
        [one] Ваш рейтинг за { $count } партию
        [few] Ваш рейтинг за { $count } партии
        [many] Ваш рейтинг за { $count } партий
       *[other] Ваш рейтинг за { $count } партии
    }
days-played = Дней с игрой: { $count } из последних { $all }.
streak-and-best = Ваша серия: { $count }, лучшая: { $best }.
key-moves-lately = В последних партиях вы нашли { $found } из { $count }.
what-a-key-move-is = Ключевой ход позволяет избежать заманчивой ошибки.
mistakes-in =
    { $count ->
        [one] За { $count } последнюю партию:
        [few] За { $count } последние партии:
        [many] За { $count } последних партий:
       *[other] За { $count } последней партии:
    }
no-mistakes-yet = Когда тренер найдёт ошибку в ваших партиях, она появится здесь вместе с уроком.

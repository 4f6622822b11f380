house-rule =
    { $rule ->
        [returns] Возврат из дома
        [open-spaces] Не только короли
        [two-suits] Две масти
        [one-suit] Одна масть
        [turn-one] По одной
        [turn-three] По три
       *[free-passes] Без лимита
    }
house-rule-meaning =
    { $rule ->
        [returns] Верхнюю карту дома можно вернуть на стол.
        [open-spaces] В пустой столбец можно класть любую карту.
        [two-suits] Трефы становятся пиками, а бубны — червами.
        [one-suit] Все карты становятся пиками.
        [turn-one] При каждом доборе в сброс открывается одна карта.
        [turn-three] При каждом доборе в сброс открываются три карты.
       *[free-passes] Сброс можно переворачивать сколько угодно раз.
    }
game-with-rules = { $game } ({ LIST($rules) })
house-rules = Особые правила
house-rules-wait = Они начнут действовать со следующего расклада.
same-game = С этими правилами получается пасьянс «{ GAME($variant) }».
house-rule-allows = Это возможно с особым правилом «{ house-rule }».
use-next-deal = Включить со следующего расклада
house-rule-chosen = Правило «{ house-rule }» начнёт действовать со следующего расклада. Изменить это можно в разделе «Правила».
no-such-rule =
    { $kind ->
        [unknown] Особого правила «{ $text }» не существует.
       *[unsuitable] Особое правило «{ $text }» не подходит для игры «{ GAME($variant, $game) }».
    } { $count ->
        [0] В игре «{ GAME($variant, $game) }» особых правил нет.
       *[other] В игре «{ GAME($variant, $game) }» есть такие: { $rules }.
    }
rival-rules = Выберите либо two-suits, либо one-suit, но не оба сразу.
standard-rules-only = В раскладах дня и задачах действуют только стандартные правила.

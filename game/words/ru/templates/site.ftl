site-name = { -site }
footer = Бесплатно, без регистрации, сервера и слежки.
site-links = Сайт
home = Главная
credits = Авторы и лицензии
language = Язык
language-keep = Оставить этот язык
language-note = Переводы машинные, носители языка их пока не проверяли.
find-a-game = Найти пасьянс
recently-played = Недавние
favourites = Избранное
favourite = В избранное: { $game }
in-progress = В процессе
also-called = Также называется { LIST($names, type: "disjunction") }.
home-description = Играйте в «Рашдайк», «Куини», «Юкон», «Русский пасьянс», «Скорпион» и родственные пасьянсы бесплатно в браузере. Решаемые расклады, расклад дня, без регистрации.
home-tagline = Ходит любая открытая карта, а победу приносит расчёт.
today = Сегодня
play-named = Играть: { $game }
import-a-backup = Импорт резервной копии
home-title = { -site }: Рашдайк, Куини, Юкон и другие, бесплатно и без интернета
all-games-heading = Все пасьянсы ({ $count })
needs-javascript = Для игры нужен JavaScript. Правила ниже можно читать и без него.
how-to-play-heading = Как играть
odds-heading = Шансы
history-heading = История
version-heading = Об этой версии
other-games-heading = Попробуйте другие пасьянсы
page-title = Пасьянс «{ $game }»: играть бесплатно, онлайн и офлайн
page-title-of-a-solitaire = { $game }: играть бесплатно, онлайн и офлайн
game-description = { $tagline } { $game } — бесплатно в браузере: решаемые расклады, отмена ходов без ограничений и расклад дня.
about-heading = Об игре «{ $game }»
also-known-as = Также известен как { LIST($names, type: "disjunction") }.
odds =
    { $undecided ->
        [0]
            { $deals ->
                [one] Зная все карты, наш решатель проверил { $deals } расклад и доказал, что { $share }.
                [few] Зная все карты, наш решатель проверил { $deals } расклада и доказал, что { $share }.
               *[many] Зная все карты, наш решатель проверил { $deals } раскладов и доказал, что { $share }.
            }
       *[other]
            { $deals ->
                [one] Зная все карты, наш решатель проверил { $deals } расклад и доказал, что { $share }. Раскладов, оставшихся без ответа: { $undecided }.
                [few] Зная все карты, наш решатель проверил { $deals } расклада и доказал, что { $share }. Раскладов, оставшихся без ответа: { $undecided }.
               *[many] Зная все карты, наш решатель проверил { $deals } раскладов и доказал, что { $share }. Раскладов, оставшихся без ответа: { $undecided }.
            }
    }
odds-share = { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }% можно выиграть
odds-nearly-all = более 99,9% можно выиграть
odds-interval = Истинная доля лежит между { NUMBER($low, minimumFractionDigits: 1, maximumFractionDigits: 1) }% и { NUMBER($high, minimumFractionDigits: 1, maximumFractionDigits: 1) }% с доверительной вероятностью 95%.
house-odds =
    { $undecided ->
        [0]
            { $deals ->
                [one] С особым правилом «{ house-rule }» он проверил { $deals } расклад и доказал, что { odds-share }.
                [few] С особым правилом «{ house-rule }» он проверил { $deals } расклада и доказал, что { odds-share }.
               *[many] С особым правилом «{ house-rule }» он проверил { $deals } раскладов и доказал, что { odds-share }.
            }
       *[other]
            { $deals ->
                [one] С особым правилом «{ house-rule }» он проверил { $deals } расклад и доказал, что { odds-share }. Раскладов, оставшихся без ответа: { $undecided }.
                [few] С особым правилом «{ house-rule }» он проверил { $deals } расклада и доказал, что { odds-share }. Раскладов, оставшихся без ответа: { $undecided }.
               *[many] С особым правилом «{ house-rule }» он проверил { $deals } раскладов и доказал, что { odds-share }. Раскладов, оставшихся без ответа: { $undecided }.
            }
    }
play-with-rule = Играть с этим правилом
odds-note = Для победы может понадобиться отмена ходов: часть карт поначалу не видна.
version-free = Игра бесплатна, без регистрации и слежки. Её можно установить как приложение, и она работает без интернета.
version-fair-deals = Новые партии можно выиграть, глядя только на открытые карты, если вы не выберете другой уровень.
version-winnable-deals = Для новых партий доказано, что их можно выиграть, если вы не выберете другой уровень.
version-features = Есть отмена ходов без ограничений, тренер, статистика с резервными копиями и расклад дня, общий для всех.
version-rules = Правила и номера раскладов те же, что в PySolFC, поэтому один номер даёт одни и те же карты и там, и здесь.
not-found-heading = Такой карты в колоде нет
not-found = По этому адресу страницы нет. Ваши партии в порядке.
see-all-games = Все пасьянсы
not-found-title = Страница не найдена — { -site }
licence-text = Текст лицензии
credits-own = Наши собственные код и тексты распространяются по лицензии MIT. Правила и номера раскладов следуют PySolFC, но его код мы не используем.
credits-pyodide = Выполняет правила игры в вашем браузере. Mozilla Public License 2.0.
credits-courts-heading = Фигурные карты
credits-courts = Автор королей, дам и валетов — Adrian Kennard. Они переданы в общественное достояние (CC0) и здесь перекрашены. Пакет, в который они входят, распространяется по лицензии MIT.
credits-font = Шрифт карт и заголовков. Apache License 2.0.
credits-icons = Значки. Лицензия ISC.
credits-fluent = Составляет фразы интерфейса. Apache License 2.0.
credits-idb = Хранит ваши результаты в базе данных браузера. Лицензия ISC.
credits-title = Авторы и лицензии — { -site }
credits-description = Из чего сделан «{ -site }» и какая лицензия у каждой части.
credits-python = Его { $source } открыты. Он содержит CPython и часть его стандартной библиотеки (авторские права принадлежат Python Software Foundation, { $licence }) и собран с помощью { $emscripten } (MIT).
credits-source-link = исходный код и лицензия
credits-psf-link = лицензия PSF
app-short-name = Юкон
app-description = «Рашдайк», «Куини», «Юкон» и родственные пасьянсы. Бесплатно, без интернета, с раскладами, которые можно выиграть.
app-on-a-phone = Партия на телефоне
app-on-a-desktop = Партия на компьютере
progress = Успехи
progress-title = Ваши успехи: { -site }
progress-note = Ваши рейтинги, самые частые ошибки и достижения.
game-rating = Рейтинг в партиях
game-rating-invitation = Сыграйте одну партию, и у вас появится рейтинг. Чем лучше вы играете, тем сложнее расклады.
puzzle-rating = Рейтинг в задачах
puzzle-rating-invitation = Задача занимает минуту и учит считать наперёд.
days-heading = Дни с игрой
mistakes-heading = Самые частые ошибки
key-moves-heading = Ключевые ходы
next-lesson = Следующий урок

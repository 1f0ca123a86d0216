## Faults

settings-no-home = У этого пользователя нет домашней папки. Укажите папку через --home.
settings-unreadable = Не удалось прочитать настройки, действуют исходные. { $path }: { $cause }
settings-unwritable = Не удалось сохранить настройку. { $path }: { $cause }
settings-bad-line = Строка { $line } файла настроек пропущена. { $cause } Файл: { $path }
settings-not-a-setting = Строка должна выглядеть так: text-size = 48.
settings-no-such-key = Настройки «{ $key }» нет.
settings-bad-value = { $key } не может быть «{ $text }». { $expected }
settings-expected-choice = Выберите из: { $choices }.
settings-expected-number = Нужно целое число от { $least } до { $most }.
settings-expected-colour = Нужен код цвета, например #FFEB3B.
settings-expected-window = Нужно «maximised» или четыре числа: слева, сверху, ширина и высота.
settings-no-such-chord = Клавишу «{ $text }» использовать нельзя. Попробуйте F5 или Ctrl+R.
settings-chord-taken = { $chord } уже означает «{ $command }». Выберите другую клавишу.

## Settings

setting-text-size = Размер текста
setting-theme = Цвета
setting-background-colour = Свой фон
setting-text-colour = Свой цвет текста
setting-accent-colour = Свой цвет выделения
setting-typeface = Шрифт
setting-weight = Начертание
setting-line-spacing = Интервал строк
setting-paragraph-spacing = Интервал абзацев
setting-letter-spacing = Интервал букв
setting-word-spacing = Интервал слов
setting-line-width = Длина строки
setting-reading-area = Область чтения
setting-cursor-mark = Курсор
setting-cursor-step = Шаг курсора
setting-text-view = Вид полного текста
setting-ticker-speed = Скорость бегущей строки
setting-language = Язык
setting-speech = Речь
setting-speech-rate = Скорость речи
setting-speech-pitch = Высота голоса
setting-speech-volume = Громкость
setting-voice-en = Английский голос
setting-voice-ru = Русский голос
setting-voice-vi = Вьетнамский голос
setting-summary-length = Изложение
setting-trim-asides = Убирать вводные слова
setting-grouping = Объединять
setting-order = Порядок
setting-refresh-minutes = Обновление
setting-retention-days = Хранить статьи
setting-letter-keys = Буквенные клавиши
setting-window = Окно

## Values

language-en = English
language-ru = Русский
language-vi = Tiếng Việt
unit-percent = { $count }%
unit-characters = { $count ->
    [one] { $count } знак
    [few] { $count } знака
   *[many] { $count } знаков
}
unit-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
unit-refresh-minutes = { $count ->
    [0] Только вручную
    [one] Раз в { $count } минуту
    [few] Раз в { $count } минуты
   *[many] Раз в { $count } минут
}
choice-on = Включено
choice-off = Выключено
choice-speech-auto = Если нет экранного диктора
choice-system-voice = Автоматически
choice-regular = Обычное
choice-bold = Жирное
choice-whole-window = Всё окно
choice-top = Сверху
choice-bottom = Снизу
choice-left = Слева
choice-right = Справа
choice-centre = В центре
choice-frame = Рамка
choice-bar = Полоса
choice-underline = Подчёркивание
choice-inverted = Инверсия
choice-sentence = Предложение
choice-line = Строка
choice-pages = Страницы
choice-one-sentence = Одно предложение
choice-ticker = Бегущая строка
choice-short = Краткое
choice-medium = Среднее
choice-long = Подробное
choice-group-stories = Статьи об одном событии
choice-group-copies = Только перепечатки
choice-by-coverage = Сначала главное
choice-by-time = Сначала новое
theme-night = Ночь
theme-day = День
theme-yellow-on-black = Жёлтый на чёрном
theme-black-on-yellow = Чёрный на жёлтом
theme-white-on-blue = Белый на синем
theme-paper = Бумага
theme-dim-amber = Неяркий янтарный
theme-dim-grey = Неяркий серый
theme-own = Свои
colour-black = Чёрный
colour-dark-grey = Тёмно-серый
colour-dark-blue = Тёмно-синий
colour-dark-green = Тёмно-зелёный
colour-dark-red = Тёмно-красный
colour-brown = Коричневый
colour-white = Белый
colour-cream = Кремовый
colour-light-grey = Светло-серый
colour-yellow = Жёлтый
colour-orange = Оранжевый
colour-light-green = Светло-зелёный
colour-light-blue = Голубой
colour-pink = Розовый

## Commands

command-full-text = Полный текст
command-sources = Источники
command-map = Карта
command-save = Сохранить сюжет или убрать
command-toggle-read = Прочитано или не прочитано
command-open-in-browser = Открыть в браузере
command-key-sentences = Ключевые предложения
command-back = Назад
command-refresh = Обновить
command-filter = Выбрать, что показывать
command-search = Поиск
command-speak = Читать вслух отсюда или пауза
command-listen-to-all = Слушать все непрочитанные
command-larger = Крупнее
command-smaller = Мельче
command-next-theme = Следующие цвета
command-settings = Настройки
command-feeds = Ленты
command-add-feed = Добавить ленту
command-mark-all-read = Отметить всё прочитанным
command-mark-older-read = Отметить прочитанным всё старше суток
command-undo = Отменить
command-trends = Темы
command-map-of-the-day = Карта дня
command-save-map = Сохранить карту для печати
command-open-text = Открыть свой текст
command-samples = Читать примеры новостей
command-where-am-i = Где я
command-spell = Прочитать по буквам
command-copy = Копировать
command-paste = Вставить текст или ссылки
command-next-view = Страницы, предложение или бегущая строка
command-default-size = Обычный размер текста
command-reset-look = Исходный вид или снова мой
command-full-screen = Во весь экран
command-help = Справка
command-quit = Выйти
command-menu = Меню
command-open = Открыть
command-read-on = Читать дальше
command-read-back = Вернуться в чтении
command-down = Следующий пункт или предложение
command-up = Предыдущий пункт или предложение
command-page-down = Следующая страница
command-page-up = Предыдущая страница
command-first = В начало
command-last = В конец
command-next-story = Следующий сюжет
command-previous-story = Предыдущий сюжет
setting-device = Чем перегруппировывать
choice-device-auto = Что быстрее
choice-device-cpu = Процессор
choice-device-gpu = Видеокарта
grouping-no-gpu = Видеокарта не найдена. Выберите устройство auto или cpu.

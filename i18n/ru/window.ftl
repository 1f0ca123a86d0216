## Everywhere

position = { $number } из { $count }
labelled = { $label }: { $value }
chosen = Выбрано
section = Раздел
opening = Открываю
copied = Скопировано
at-the-top = Это начало
at-the-end = Это конец
undone = Отменено: { $change }
nothing-to-undo = Отменять нечего.
internal-fault = Не получилось из-за ошибки в newsloupe. Ваши ленты и сюжеты целы.
no-story-here = Для этого нужен сюжет. Сначала перейдите к нему.
no-feeds-here = В этом окне не ваши новости. Для работы с лентами запустите newsloupe как обычно.
where-source = Источник: { $source }
where-last-message = Последнее сообщение: { $text }

## First run

first-step = Шаг { $number } из { $count }
first-guidance = Выбор стрелками. Enter — дальше
first-language = Здравствуйте. Какой язык?
first-size = Какой размер текста? Вниз — крупнее
first-sample-sentence = Вам легко это читать?
first-colours = Какие цвета?
first-voice = Включить речь?
first-feeds = Откуда брать новости?
first-start-with = Начать с этих: { $feeds }

## Lists of stories

untitled = Без заголовка
state-new = Новое
state-updated = Обновлено
state-read = Прочитано
state-saved = Сохранено
sources-count = { $count ->
    [one] { $count } источник
    [few] { $count } источника
   *[many] { $count } источников
}
shelf-samples = Вымышленные примеры
shelf-texts = Ваши тексты
filter-unread = Непрочитанное
filter-all = Все сюжеты
filter-saved = Сохранённое
filter-keyword = ключевое слово
filter-section = раздел
filter-feed = лента
list-end = { $count ->
    [one] Это конец списка: { $count } сюжет.
    [few] Это конец списка: { $count } сюжета.
   *[many] Это конец списка: { $count } сюжетов.
}
list-empty = Здесь нет сюжетов.
list-all-read = Непрочитанного здесь нет.
list-fetching = Загружаю новости.
list-no-feeds = У вас пока нет лент.
show-new-stories = { $count ->
    [one] Показать { $count } новый сюжет
    [few] Показать { $count } новых сюжета
   *[many] Показать { $count } новых сюжетов
}
marked-read = { $count ->
    [0] Непрочитанного не было
    [one] Прочитанным отмечен { $count } сюжет
    [few] Прочитанными отмечены { $count } сюжета
   *[many] Прочитанными отмечено { $count } сюжетов
}
marked-one-read = Отмечено прочитанным
marked-one-unread = Отмечено непрочитанным
unsaved = Убрано из сохранённого
search-title = Поиск: { $words }
search-nothing = По запросу «{ $words }» ничего не найдено.
search-nothing-but = Не найдено. Искать «{ $words }»
follow = Следить за темой «{ $keyword }»
unfollow = Не следить за темой «{ $keyword }»
followed = «{ $keyword }» теперь есть среди фильтров
unfollowed = «{ $keyword }» больше не фильтр
mute = Скрывать «{ $keyword }»
muted = Скрываю «{ $keyword }»
unmuted = «{ $keyword }» больше не скрывается

## Refreshing

refreshing = Загружаю новости
refresh-fetched = Загружено { $done } из { $total }
refresh-done = { $count ->
    [0] Новых сюжетов нет
    [one] { $count } новый сюжет
    [few] { $count } новых сюжета
   *[many] { $count } новых сюжетов
}
refresh-offer = { $count ->
    [one] { $count } новый сюжет. { $key } — показать
    [few] { $count } новых сюжета. { $key } — показать
   *[many] { $count } новых сюжетов. { $key } — показать
}
refresh-offline = Нет связи. Загруженное можно читать
refresh-offline-short = Нет связи
refresh-no-feeds = Загружать нечего. Сначала добавьте ленту.

## A story

story-position = Сюжет { $number } из { $count }
space-reads-on = Пробел — дальше
space-pauses = Пробел — пауза
space-runs-ticker = Пробел — пуск и стоп
story-updated = Обновлено. Новое с прошлого чтения:
story-whole-summary = Всё краткое изложение
story-full-text = { $count ->
    [one] Полный текст, { $count } минута
    [few] Полный текст, { $count } минуты
   *[many] Полный текст, { $count } минут
}
story-save = Сохранить
story-unsave = Сохранено. Убрать
story-next-unread = Следующий сюжет
story-has-no-link = У этого сюжета нет адреса в сети.
opened-in-browser = Открыто в браузере
no-browser = Не удалось запустить браузер: { $cause }
text-only-teaser = Это только начало. Остальное загрузить не удалось, но оно может открыться в браузере.
text-picture = Изображение: { $description }
text-link = Ссылка на { $site }
source-unknown = Источник не указан
source-copy = Перепечатка
source-copy-of = Перепечатка из { $source }
source-adds-nothing = Ничего своего не добавляет
source-published = Опубликовано { $time }
source-split = Это другой сюжет
source-was-split = Статья стала отдельным сюжетом
keywords = Ключевые слова
weight = Вес { $percent } из 100

## The map

map-centre = { $count ->
    [one] Центр, { $count } ветвь
    [few] Центр, { $count } ветви
   *[many] Центр, { $count } ветвей
}
map-bare-branch = Ветвь { $number } из { $of }
map-branch = { $count ->
    [one] Ветвь { $number } из { $of }, { $count } лист
    [few] Ветвь { $number } из { $of }, { $count } листа
   *[many] Ветвь { $number } из { $of }, { $count } листьев
}
map-leaf = Лист { $number } из { $of }, ветвь «{ $branch }»
map-guidance = Стрелки — ход, Enter — открыть
map-day = Новости
map-outline = Карта в виде списка
map-as-outline = Показать карту списком
map-as-picture = Показать карту рисунком, если поместится
map-no-keywords = В этом тексте нет ключевых слов, поэтому нет и карты.
map-no-stories = Нет непрочитанных сюжетов, из которых можно составить карту.
no-map-here = Сначала откройте карту: { $key }
keyword-centre = Поставить в центр
keyword-stories = Сюжеты об этом

## Trends

trends-counting = Считаю ключевые слова
trends-period = Период
trends-day = Последние сутки
trends-week = Последняя неделя
trends-ever = Всё, что хранится
trends-all = Все
trends-none = За этот период новостей нет.
trends-articles = { $count ->
    [one] { $count } статья
    [few] { $count } статьи
   *[many] { $count } статей
}
trends-rising = { $count ->
    [one] { $count } статья, растёт
    [few] { $count } статьи, растёт
   *[many] { $count } статей, растёт
}

## Feeds

feeds-count = { $count ->
    [one] { $count } лента
    [few] { $count } ленты
   *[many] { $count } лент
}
feeds-in-trouble = { $count ->
    [one] Сбой у { $count } ленты
    [few] Сбой у { $count } лент
   *[many] Сбой у { $count } лент
}
feed-since = Началось { $time }
feed-favourite = Избранная
feed-stories = Её сюжеты
feed-favour = Добавить в избранные
feed-unfavour = Убрать из избранных
feed-favoured = Её сюжеты теперь идут первыми
feed-unfavoured = Больше не избранная
feed-rename = Переименовать
feed-renamed = Новое название: { $feed }
feed-move = Перенести в раздел
feed-moved = Перенесено: { $section }
feed-no-section = Без раздела
feed-remove = Удалить эту ленту
feed-dismiss = Скрыть это сообщение
feed-dismissed = Сообщение скрыто
feed-gone = Эта лента удалена.
subscribed-to = Добавлена лента { $feed }
subscribed-many = { $count ->
    [one] Добавлена { $count } лента
    [few] Добавлены { $count } ленты
   *[many] Добавлено { $count } лент
}
subscribed-already = Вы уже подписаны
subscribe-all = Добавить все: { $count }
unsubscribed = Удалена лента { $feed }
choice-of-site = { $count ->
    [one] На этом сайте { $count } лента
    [few] На этом сайте { $count } ленты
   *[many] На этом сайте { $count } лент
}
choice-of-file = { $count ->
    [one] В этом файле { $count } лента
    [few] В этом файле { $count } ленты
   *[many] В этом файле { $count } лент
}
opml-import = Импорт из файла OPML
opml-export = Экспорт в файл OPML
muted-words = Скрытые слова
enter-unmutes = Enter — больше не скрывать

## The catalogue

catalogue-open = Выбрать из каталога
catalogue-title = Каталог
catalogue-guidance = Enter — добавить или убрать
catalogue-subscribed = Вы подписаны
catalogue-unreadable = Не удалось прочитать каталог. { $cause } Файл: { $path }
catalogue-not-unicode = Сохраните его в кодировке UTF-8.
catalogue-bad-header = В первой строке через табуляцию должны стоять названия столбцов: { $columns }.
catalogue-bad-address = В строке { $line } нет адреса.
section-top = Главное
section-world = Мир
section-national = Страна
section-politics = Политика
section-business = Экономика
section-society = Общество
section-health = Здоровье
section-science = Наука
section-technology = Технологии
section-education = Образование
section-culture = Культура
section-sport = Спорт

## Files

files-folder = Папка: { $name }
files-a-folder = папка
files-up = Вверх, в { $name }
files-none = В этой папке нет подходящих файлов.
files-save-here = Сохранить в эту папку
files-saved = Сохранено как { $name }
files-fault = Папку { $name } нельзя использовать: { $cause }

## Fields

prompt-guidance = Введите и нажмите Enter
prompt-address = Адрес сайта или ленты
prompt-search = Что искать
prompt-name = Новое название
prompt-section = Новый раздел
prompt-mute = Скрывать слово
prompt-own-text = Текст или адреса страниц
prompt-colour = Код цвета, например #FFEB3B
prompt-add = Добавить
prompt-done = Готово
prompt-paste = Вставить
prompt-file = Выбрать файл
prompt-empty = Поле пустое. Сначала введите текст.
prompt-looking = Ищу ленту
own-text-empty = Открывать нечего. Сначала скопируйте текст.
field-too-long = Слишком длинно: в это поле входит { $count } знаков.
echo-space = пробел
echo-deleted = Удалено: { $text }
echo-empty = Пусто

## Settings and keys

settings-guidance = Влево и вправо — изменить
contrast = Контраст { $ratio } к 1
contrast-low = Низкий контраст, { $ratio } к 1. { $key } — сброс
look-usual = Обычный вид. { $key } вернёт ваш
look-own = Снова ваш вид
keys-title = Клавиши
keys-press = Нажмите новую клавишу для команды: { $command }
keys-usual = Обычная клавиша
keys-none = Без клавиши
keys-taken-from = Клавиша снята с команды: { $command }

## The menu and the help

menu-find = { $menu }. Поиск команды
menu-guidance = Наберите, чтобы найти
menu-enter-runs = Enter: { $command }
menu-nothing = Такой команды нет
help-arrows = Стрелки вверх и вниз перемещают, Enter открывает, Esc возвращает. В списке сюжетов Esc открывает меню.
help-space = Чтобы прочитать все новости, просто нажимайте пробел.
help-rescue = Если экран не читается, { $key } вернёт обычные размер и цвета.

## The voice

reading-aloud = Читаю вслух
reading-paused = Пауза
no-more-unread = Это был последний непрочитанный сюжет
voice-sample = Так будут звучать новости.
speech-next-story = Следующий сюжет.
speech-off = Речь выключена. Снова включить её можно в настройках.
speech-off-first = Речь выключена. Чтобы выбрать заново, нажмите Escape.

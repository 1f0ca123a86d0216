## The library's file

library-newer = Эту библиотеку создала более новая версия newsloupe, поэтому она не тронута. Обновите newsloupe, чтобы открыть её.
library-foreign = Файл библиотеки принадлежит другой программе, поэтому он не тронут. Перенесите его или выберите другую папку.
library-damaged = Библиотека повреждена. Она будет восстановлена, когда newsloupe откроет её снова.
library-in-use = Библиотеку нужно восстановить или обновить, но она открыта в другой копии newsloupe. Закройте её и повторите.
library-busy = Библиотека занята другой копией newsloupe. Повторите позже.
library-disk-full = Диск заполнен. В библиотеке ничего не потеряно. Освободите место и повторите.
library-unwritable = Не удалось записать библиотеку: возможно, диск заполнен. В ней ничего не потеряно.
library-forbidden = Нет права на запись в папку библиотеки. Проверьте права доступа.
library-failed = Не удалось воспользоваться библиотекой: { $cause }
library-rescued = Библиотека была повреждена и собрана заново. Спасено лент: { $feeds }. Спасено сохранённых сюжетов: { $saved }. Повреждённый файл лежит здесь: { $file }
library-restored = Файл библиотеки пропал, поэтому взята запасная копия. Лент: { $feeds }. Сохранённых сюжетов: { $saved }.

## What the library holds

library-no-such-story = Сюжета { $id } нет.
library-no-such-article = Статьи { $id } нет.
library-not-subscribed = Вы не подписаны на { $address }
library-search-too-long = Слишком длинный запрос. Наибольшее число слов: { $limit }.
library-sample-takes-no-feeds = Это пример новостей. Ленты можно добавлять только в свою библиотеку.
library-host-waits = Сайт попросил подождать. Мы повторим позже.

## What the commands say

add-failed-one = Адрес { $place }: { $cause }
add-failed = Не добавлено адресов: { $count }.
add-other-feed = У сайта есть и такая лента: { $title } { $address }
remove-done = Удалено лент: { $count }.
import-done = Лент в файле: { $listed }. Добавлено новых: { $added }.
feeds-none-yet = Лент пока нет. Добавьте ленту так: newsloupe add АДРЕС
feeds-line = { $title }: { $address }
feeds-line-in-section = { $title }, раздел «{ $section }»: { $address }
feeds-trouble-line = Сбой ленты «{ $title }» начался { $since }. { $cause }
refresh-progress = Загрузка
refresh-no-network = Ни один сайт не ответил: похоже, нет сети. Всё загруженное раньше можно читать.
refresh-all-failed = Не удалось прочитать ни одну ленту.
refresh-counts = Новых статей: { $articles }. Новых сюжетов: { $stories }.
regroup-done = Статьи сгруппированы заново. Сюжетов: { $stories }.
mark-done = Изменено сюжетов: { $stories }.
list-is-empty = Список пуст.
list-no-such-section = Раздела «{ $name }» нет. Есть разделы: { $sections }
listed-new = Новое.
listed-updated = Обновлено.
listed-read = Прочитано.
listed-saved = Сохранено.
listed-facts = { $count ->
    [one] { $count } источник, { $age }. Сюжет { $id }.
    [few] { $count } источника, { $age }. Сюжет { $id }.
   *[many] { $count } источников, { $age }. Сюжет { $id }.
}
search-found-nothing = Ничего не найдено.
search-try-instead = Ничего не найдено. Попробуйте: { $words }
search-has-more = Есть и другие. Чтобы увидеть их, увеличьте --limit.
similar-none = Этого текста нет ни в одной статье библиотеки.
similar-share = Совпадает { $percent }% более короткого текста.
trends-line = { $count ->
    [one] { $keyword }: { $count } статья.
    [few] { $keyword }: { $count } статьи.
   *[many] { $keyword }: { $count } статей.
}
trends-line-rising = { $line } Растёт.

## The commands' help

help-add = Подписаться на ленту, сайт с лентой или страницу новостей
help-add-address = Веб-адрес
help-add-section = Поместить в этот раздел
help-remove = Отписаться от лент. Сохранённые сюжеты остаются
help-remove-address = Адрес ленты, как в команде feeds
help-import = Подписаться на ленты из файла OPML
help-import-file = Файл OPML. Его папки становятся разделами
help-export = Вывести ленты в формате OPML
help-feeds = Показать ленты и их сбои
help-refresh = Загрузить новости
help-refresh-no-pages = Не загружать страницы статей, которые лента даёт не целиком
help-stories = Показать непрочитанные сюжеты с кратким изложением
help-stories-all = Также и прочитанные сюжеты
help-stories-saved = Только сохранённые сюжеты
help-stories-keyword = Только сюжеты с этим ключевым словом
help-only-section = Только этот раздел
help-at-most = Показать не больше этого числа
help-mark = Отметить сюжеты прочитанными или сохранёнными либо снять отметку
help-mark-as = Отметка
help-mark-story = Номер сюжета, как в команде stories
help-search = Найти сюжеты по словам
help-search-words = Слова. Слова в кавычках должны стоять рядом
help-similar = Найти статьи с тем же текстом
help-similar-input = Веб-адрес, файл или - для стандартного ввода
help-trends = Показать ключевые слова по числу статей
help-trends-day = Только этот день по UTC, например 2027-01-04
help-regroup = Собрать все сюжеты заново. Отметки и разделения сохраняются
help-regroup-device = Чем сравнивать статьи

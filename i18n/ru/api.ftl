## The commands

help-serve = Открыть библиотеку программам этого компьютера по HTTP
help-serve-port = Номер порта. По умолчанию любой свободный
help-generate = Записать страницы man и автодополнение для оболочек
help-generate-folder = Папка share, например ~/.local/share
generate-unwritable = Не удаётся записать в { $path }: { $cause }
api-serving = Работает по адресу { $url }. Чтобы остановить, нажмите Ctrl+C.
api-cannot-listen = Не удаётся открыть порт { $port }: { $cause }
api-account-file = Не удаётся хранить токен в { $path }: { $cause }

## Refused requests

api-foreign-host = В заголовке Host должно стоять 127.0.0.1 или localhost.
api-no-token = Токена нет, или он неверен. Передайте заголовок Authorization: Bearer ТОКЕН.
api-not-the-owner = Создавать пользователей можно только с токеном владельца.
api-no-such-route = Такого маршрута нет. Все они перечислены в /openapi.json.
api-wrong-method = Этому маршруту нужен другой метод. Он указан в заголовке Allow.
api-not-found = В этой библиотеке нет: { $name }
api-body-too-large = Тело запроса больше { $limit } МиБ.
api-malformed = Запрос не удаётся прочитать. { $cause }
api-no-text = И заголовок (title), и текст (text) пусты.
api-not-a-web-address = Адрес (url) должен начинаться с http или https.
api-bad-name = Длина имени (name) должна быть от 1 до { $limit } знаков.
api-name-taken = Пользователь { $name } уже есть.
api-too-many-users = Пользователей может быть не больше { $limit }.
api-crashed = Запрос не выполнен из-за ошибки в newsloupe: { $cause }

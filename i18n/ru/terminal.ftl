terminal-unwritable = Не удалось записать результат: { $cause }
help-program = Программа чтения новостей для слабовидящих. Без команды открывает окно.
help-home = Хранить библиотеку и настройки в этой папке
help-json = Выводить JSON Lines
help-settings = Показать или изменить настройки
help-settings-key = Настройка, например text-size
help-settings-value = Новое значение

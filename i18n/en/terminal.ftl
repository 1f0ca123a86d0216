terminal-unwritable = The output could not be written: { $cause }
help-program = A news reader for people with low vision. With no command, it opens the window.
help-home = Keep the library and the settings in this folder
help-json = Print JSON Lines
help-settings = List, read or change the settings
help-settings-key = The setting, such as text-size
help-settings-value = Its new value

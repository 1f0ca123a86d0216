speech-no-program = Cannot speak: newsloupe-speech is missing. Install newsloupe again.
speech-no-library = Cannot speak: the speech library is missing. Install the package speech-dispatcher.
speech-no-service = { $system ->
    [linux] Cannot speak: the speech service does not start. Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.
   *[other] Cannot speak: the system's speech does not start. Check the system's speech settings.
}
speech-no-voices = { $system ->
    [linux] Cannot speak: there are no voices. Install the package speech-dispatcher-espeak-ng.
   *[other] Cannot speak: there are no voices. Add one in the system's speech settings.
}
speech-frozen = { $system ->
    [linux] Cannot speak: the speech service does not answer. End speech-dispatcher, or log out and in, then try again.
   *[other] Cannot speak: the system's speech does not answer. Try again, or restart the computer.
}
speech-lost = Speech stopped: the speech service went away. Try again to restart it.
speech-silenced = Speech was cut off by the speech service or another program. Try again.
speech-missing-voice = { $language ->
    [ru] There is no Russian voice.
    [vi] There is no Vietnamese voice.
   *[en] There is no English voice.
} { $system ->
    [linux] Install the package speech-dispatcher-espeak-ng.
    [windows] Add one in Windows Settings, Time and language, Speech.
   *[macos] Add one in System Settings, Accessibility, Spoken Content.
}
help-say = Speak the summaries of some texts

; A per-user installer: it asks for no rights and no choices, so there is nothing small to read.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetFont "Segoe UI" 14

Name "newsloupe"
Icon "target\package\bin\newsloupe.ico"
OutFile "target\dist\newsloupe-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\newsloupe"

LoadLanguageFile "${NSISDIR}\Contrib\Language files\English.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Russian.nlf"
LoadLanguageFile "${NSISDIR}\Contrib\Language files\Vietnamese.nlf"

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\newsloupe"

Section
  SetOutPath "$INSTDIR\manual"
  File /r "target\package\share\doc\newsloupe\*"
  SetOutPath "$INSTDIR"
  File "target\package\bin\*"
  CreateShortcut "$SMPROGRAMS\newsloupe.lnk" "$INSTDIR\newsloupew.exe" "" "$INSTDIR\newsloupe.ico"

  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "newsloupe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\newsloupe.ico"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
SectionEnd

; The library and the settings lie elsewhere, and stay.
Section "Uninstall"
  Delete "$SMPROGRAMS\newsloupe.lnk"
  Delete "$INSTDIR\newsloupe*.exe"
  Delete "$INSTDIR\newsloupe.ico"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\manual"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd

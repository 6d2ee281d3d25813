; A per-user installer: it needs no administrator and never touches the saves.
; package.sh defines APP_ID, VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Chengyu Wordle"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${APP_ID}"
!define EXTENSION_KEY "Software\Classes\.chengyu"
!define FILE_TYPE "ChengyuWordle.Assignment"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"

Name "$(LocalName)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\chengyu.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString LocalName ${LANG_ENGLISH} "${NAME}"
LangString LocalName ${LANG_SIMPCHINESE} "猜成语"
LangString LocalName ${LANG_TRADCHINESE} "猜成語"
LangString FileTypeName ${LANG_ENGLISH} "${NAME} assignment"
LangString FileTypeName ${LANG_SIMPCHINESE} "猜成语作业"
LangString FileTypeName ${LANG_TRADCHINESE} "猜成語作業"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The ${NAME} authors"

; The shortcut is named in the system's language, which may since have changed.
!macro DeleteShortcut
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" DisplayName
  Delete "$SMPROGRAMS\$0.lnk"
!macroend

; SHCNE_ASSOCCHANGED makes Explorer read the file associations again.
!macro RefreshAssociations
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  SetOutPath "$INSTDIR"
  File "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  !insertmacro DeleteShortcut
  CreateShortcut "$SMPROGRAMS\$(LocalName).lnk" "$INSTDIR\chengyu.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(LocalName)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\chengyu.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The ${NAME} authors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(FileTypeName)"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\chengyu.exe,0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\chengyu.exe" "%1"'
  !insertmacro RefreshAssociations
SectionEnd

; Files go by name, since the player may have chosen a folder that holds others.
Section Uninstall
  !insertmacro DeleteShortcut
  Delete "$INSTDIR\chengyu.exe"
  Delete "$INSTDIR\chengyu-cli.exe"
  Delete "$INSTDIR\LICENSES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ; Windows ignores an extension whose file type is gone, and another program may have claimed it since.
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  !insertmacro RefreshAssociations
SectionEnd

package i18n

import "golang.org/x/sys/windows"

// readSystemLocale returns the display language. go-locale would return the regional format, a separate setting.
func readSystemLocale() (string, error) {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if len(names) == 0 {
		return "", err
	}
	return names[0], err
}

//go:build !windows

package i18n

import "github.com/jeandeaual/go-locale"

var readSystemLocale = locale.GetLocale

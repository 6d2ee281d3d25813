// Package i18n holds every string that a player sees, in each language, as go-i18n message files.
// Fyne's own catalogue cannot switch language, and gives Taiwan Simplified text.
package i18n

import (
	"embed"
	"encoding/json/v2"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Files holds catalogues/AREA.LANGUAGE.json.
//
//go:embed catalogues/*.json
var Files embed.FS

// Language is the tag of an interface language.
type Language string

// The languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// Languages lists every language.
var Languages = []Language{English, Simplified, Traditional}

// DetectSystemLocale returns the system's locale, such as zh-TW, or "" if it has none.
var DetectSystemLocale = sync.OnceValue(func() string {
	name, err := readSystemLocale()
	if err != nil {
		return ""
	}
	return name
})

// DetectSystemLanguage returns the language that suits the system's locale.
func DetectSystemLanguage() Language { return MatchLocale(DetectSystemLocale()) }

// MatchLocale returns the language for a locale such as zh-HK.
func MatchLocale(name string) Language {
	tag := language.Make(name)
	if base, _ := tag.Base(); base.String() != "zh" {
		return English
	}
	if script, _ := tag.Script(); script.String() == "Hant" {
		return Traditional
	}
	return Simplified
}

// Catalogue translates keys into one language. It is safe for concurrent use.
type Catalogue struct{ localizer *goi18n.Localizer }

// LoadCatalogue parses a language's message files. They are embedded, so a failure is a panic.
func LoadCatalogue(lang Language) Catalogue {
	bundle := goi18n.NewBundle(language.Make(string(lang)))
	bundle.RegisterUnmarshalFunc("json", func(data []byte, value any) error { return json.Unmarshal(data, value) })
	paths, err := fs.Glob(Files, "catalogues/*."+string(lang)+".json")
	for i := 0; err == nil && i < len(paths); i++ {
		_, err = bundle.LoadMessageFileFS(Files, paths[i])
	}
	if err != nil {
		panic(fmt.Sprintf("load embedded catalogue %s: %v", lang, err))
	}
	return Catalogue{goi18n.NewLocalizer(bundle)}
}

// MissingPrefix starts the text of a key that cannot be translated, for tests to find.
const MissingPrefix = "MISSING: "

// Translate returns the text for key. args alternate between a template field's name and its value.
func (c Catalogue) Translate(key string, args ...any) string { return c.localize(key, nil, args) }

// TranslateCount is Translate for a message with plural forms, whose template field is Count.
func (c Catalogue) TranslateCount(key string, count int, args ...any) string {
	return c.localize(key, count, append([]any{"Count", count}, args...))
}

func (c Catalogue) localize(key string, pluralCount any, args []any) string {
	fields := make(map[string]any, len(args)/2)
	for pair := range slices.Chunk(args, 2) {
		fields[pair[0].(string)] = pair[1]
	}
	text, err := c.localizer.Localize(&goi18n.LocalizeConfig{MessageID: key, PluralCount: pluralCount, TemplateData: fields})
	if err != nil {
		return MissingPrefix + err.Error()
	}
	return text
}

// Package format turns the game's state into text in the player's language and script.
// The window and the terminal share it.
package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/i18n"
)

// Formatter is a catalogue with the player's choice of script and readings.
type Formatter struct {
	i18n.Catalogue
	Language    i18n.Language
	Traditional bool
	Style       pinyin.Style
	// Shuangpin applies to the parts of a syllable in Sounds, and to the keys that whole readings are typed on.
	Shuangpin pinyin.Shuangpin
	// Standard decides the readings outside a game, which has its own.
	Standard guess.Standard
}

// ApplySettings brings the formatter in line with the settings, and sets a.SystemStandard.
func (f *Formatter) ApplySettings(a *app.App) {
	lang := i18n.Language(app.Language.Get(a))
	if app.Language.Get(a) == app.System {
		lang = i18n.DetectSystemLanguage()
	}
	if lang != f.Language {
		f.Language, f.Catalogue = lang, i18n.LoadCatalogue(lang)
	}
	script := app.Script.Get(a)
	f.Traditional = script == app.Traditional || script == app.System && lang == i18n.Traditional
	a.SystemStandard = matchStandard(i18n.DetectSystemLocale(), lang)
	f.Style, f.Standard = app.Readings.Get(a), a.GetReadingStandard()
	f.Shuangpin = app.Shuangpin.Get(a)
}

// matchStandard returns Taiwan's standard for a locale in Taiwan, and for a Traditional
// interface anywhere but Hong Kong and Macau, whose schools teach the mainland's.
func matchStandard(locale string, interfaceLanguage i18n.Language) guess.Standard {
	_, _, region := language.Make(locale).Raw()
	if code := region.String(); code == "TW" || interfaceLanguage == i18n.Traditional && code != "HK" && code != "MO" {
		return guess.Taiwan
	}
	return guess.Mainland
}

// FormatWord writes an idiom in the player's script, or an English word in capitals.
func (f *Formatter) FormatWord(text string) string {
	switch {
	case !strings.ContainsFunc(text, dictionary.IsHan):
		return strings.ToUpper(text)
	case f.Traditional:
		return dictionary.DescribeText(text).Traditional
	}
	return text
}

// FormatForms returns how a tile is written: one character, or more where a key stands for several.
func (f *Formatter) FormatForms(glyph dictionary.Glyph) []string {
	if f.Traditional && dictionary.IsHan(glyph.Char) && len(glyph.Traditional) > 0 {
		return strings.Split(string(glyph.Traditional), "")
	}
	return []string{strings.ToUpper(string(glyph.Char))}
}

// FormatReadings writes each reading of a tile.
func (f *Formatter) FormatReadings(glyph dictionary.Glyph) string {
	return pinyin.Join(glyph.Readings, f.Style, "/")
}

// FormatGameName names a game.
func (f *Formatter) FormatGameName(kind guess.Kind) string {
	return f.Translate("game." + string(kind))
}

// FormatLevelName names a level.
func (f *Formatter) FormatLevelName(level guess.Level) string {
	return f.Translate("option." + string(level))
}

// FormatPuzzleTitle says which puzzle a game is: "Daily 1802 · Normal".
func (f *Formatter) FormatPuzzleTitle(record *app.Record) string {
	var name string
	switch record.Key.Mode {
	case app.Daily:
		name = f.Translate("puzzle.daily", "Number", record.Key.Number)
	case app.Review:
		return f.Translate("review.title")
	default:
		name = TruncateText(record.Game.Rules.FormatID(record.Game.Answer))
	}
	if len(record.Game.Rules.GetSpec().Levels) > 0 {
		name += " · " + f.FormatLevelName(record.Game.Level)
	}
	if record.IsPractice {
		name += " · " + f.Translate("result.practice")
	}
	return name
}

// FormatResult says how a game stands.
func (f *Formatter) FormatResult(record *app.Record) string {
	game := &record.Game
	outcome := game.GetOutcome()
	var result string
	scorer, isScored := game.Rules.(guess.Scorer)
	switch {
	case outcome.Status == guess.Playing:
		return cmp.Or(f.formatProgress(game), f.Translate("result.unfinished"))
	case outcome.Status == guess.Lost:
		result = f.Translate("result.lost")
	case isScored:
		result = f.Translate("result.score", "Score", scorer.ComputeScore(outcome))
	default:
		result = f.TranslateCount("result.won", outcome.GuessCount)
	}
	return strings.Join(append([]string{result}, f.listResultNotes(record)...), " · ")
}

// listResultNotes returns what qualifies a result: the help that was used, and that it is practice.
func (f *Formatter) listResultNotes(record *app.Record) (notes []string) {
	if progress := f.formatProgress(&record.Game); progress != "" {
		notes = append(notes, progress)
	}
	if hintCount := record.Game.GetOutcome().HintCount; hintCount > 0 {
		notes = append(notes, f.TranslateCount("result.hints", hintCount))
	}
	// At any other level the list is one of the hints.
	if record.Game.Level == guess.Learner && slices.Contains(record.SeenHelp, guess.HintIdioms) {
		notes = append(notes, f.Translate("result.idioms-seen"))
	}
	if record.IsPractice {
		notes = append(notes, f.Translate("result.practice"))
	}
	return notes
}

// FormatCountdown says how long it is until the next daily, to the minute.
func (f *Formatter) FormatCountdown(now time.Time) string {
	minutes := int((daily.GetTimeUntilNext(now) + time.Minute - 1) / time.Minute)
	return f.Translate("result.countdown", "Hours", minutes/60, "Minutes", minutes%60)
}

// FormatMonth names a month and its year.
func (f *Formatter) FormatMonth(date time.Time) string {
	return f.Translate("date.month", "Month", f.Translate(fmt.Sprint("month.", int(date.Month()))), "Year", date.Year())
}

// FormatDate writes a day's date.
func (f *Formatter) FormatDate(day daily.Number) string {
	date := day.ToDate()
	return f.Translate("date.day", "Day", date.Day(), "Month", f.Translate(fmt.Sprint("month.", int(date.Month()))), "Year", date.Year())
}

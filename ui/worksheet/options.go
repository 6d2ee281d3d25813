// Package worksheet lays out a list as printable exercises, and draws the pages as a PDF or as a preview image.
// It has no Fyne, so the window and the terminal share it.
package worksheet

import (
	"slices"

	"golang.org/x/text/language"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/format"
)

// Exercise is a part of a worksheet. Its value is a word of the command line, and the last part of catalogue keys.
type Exercise string

// The exercises.
const (
	MissingCharacters Exercise = "missing"
	Matching          Exercise = "matching"
	Sentences         Exercise = "sentences"
	Writing           Exercise = "writing"
	Crossword         Exercise = "crossword"
	Cards             Exercise = "cards"
)

// Exercises lists every exercise in the order of printing.
var Exercises = []Exercise{MissingCharacters, Matching, Sentences, Writing, Crossword, Cards}

// Paper is a page size.
type Paper string

// The page sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Papers lists every page size.
var Papers = []Paper{A4, Letter}

// GetSize returns the paper's size in points.
func (p Paper) GetSize() (width, height float64) {
	if p == Letter {
		return 612, 792
	}
	return 595.28, 841.89
}

// MaxVersionCount is the greatest Options.VersionCount.
const MaxVersionCount = 8

// Options controls Build.
type Options struct {
	Exercises    []Exercise
	HasAnswerKey bool
	Paper        Paper
	// IsTraditional selects the script. UsesEnglish selects English instructions and meanings.
	IsTraditional, UsesEnglish bool
	// Readings is the style of the idioms' readings. Writing has readings even if it is pinyin.Hidden.
	Readings pinyin.Style
	Standard guess.Standard
	// AnnotatesProse adds readings to sentences and Chinese meanings.
	AnnotatesProse bool
	// VersionCount, from 1 to MaxVersionCount, is the number of differently shuffled copies.
	VersionCount int
	// MaxIdiomCount, unless it is 0, limits the worksheet to a random sample of the list.
	MaxIdiomCount uint
	// Seed selects the sample and the shuffles.
	Seed uint64
}

// NewOptions returns the default options for the settings in formatter.
func NewOptions(formatter *format.Formatter) Options {
	options := Options{
		Exercises: []Exercise{MissingCharacters, Matching, Sentences, Writing}, HasAnswerKey: true, Paper: selectPaper(i18n.DetectSystemLocale()),
		IsTraditional: formatter.Traditional, UsesEnglish: formatter.Language == i18n.English,
		Readings: formatter.Style, Standard: formatter.Standard, VersionCount: 1,
	}
	if options.Readings == pinyin.Numbers {
		options.Readings = pinyin.Marks
	}
	return options
}

// selectPaper returns the usual paper of a locale such as en-US.
func selectPaper(locale string) Paper {
	region, confidence := language.Make(locale).Region()
	if confidence == language.Exact && slices.Contains([]string{"US", "CA", "MX", "PH"}, region.String()) {
		return Letter
	}
	return A4
}

// newFormatter returns the formatter of the printed text, whose language need not be the interface's.
func (o Options) newFormatter() *format.Formatter {
	sheetLanguage := i18n.Simplified
	switch {
	case o.UsesEnglish:
		sheetLanguage = i18n.English
	case o.IsTraditional:
		sheetLanguage = i18n.Traditional
	}
	return &format.Formatter{
		Catalogue: i18n.LoadCatalogue(sheetLanguage), Language: sheetLanguage, Traditional: o.IsTraditional, Style: o.Readings, Standard: o.Standard,
	}
}

package format

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/store"
	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/i18n"
)

// readRefusalReasons reads the constants from the source, so that a new one cannot be missed.
func readRefusalReasons(t *testing.T) (all []guess.Reason) {
	code, err := os.ReadFile("../../engine/guess/refusal.go")
	for _, match := range regexp.MustCompile(`Reason = "(.+?)"`).FindAllSubmatch(code, -1) {
		all = append(all, guess.Reason(match[1]))
	}
	require.NoError(t, err)
	require.Contains(t, all, guess.GameOver)
	return all
}

// listErrorMessages returns every error message, with text in each parameter.
func listErrorMessages(t *testing.T, b *Formatter, text string) []string {
	errs := []error{
		document.ErrTooLarge, document.ErrNotText, document.ErrLegacyOffice, document.ErrUnsupported, document.ErrDamaged,
		lists.ErrEntryText, lists.ErrReading, lists.ErrExample, lists.ErrAnnotationLength, app.ErrListNameInUse, app.ErrListBuiltin,
		app.ErrListEmpty, app.ErrListName, store.ErrNewer, store.ErrBusy,
		&fs.PathError{Path: text, Err: fs.ErrNotExist}, &fs.PathError{Path: text, Err: fs.ErrPermission}, errors.New(text),
	}
	for _, reason := range readRefusalReasons(t) {
		errs = append(errs, guess.Refusal{Reason: reason, Text: text, Number: 2})
	}
	for _, cause := range transfer.Causes {
		errs = append(errs, transfer.ImportError{Cause: cause})
	}
	var report transfer.Report
	for _, reason := range transfer.SkipReasons {
		report.Skipped = append(report.Skipped, transfer.Skip{Name: text, Reason: reason})
	}
	messages := slices.Concat(b.FormatReport(report), b.FormatProblems([]lists.Problem{{Text: text}}), []string{
		b.FormatSavingProblem(store.Health{Err: errors.New(text)}),
		b.FormatRecovery(store.Health{Recovery: store.Repaired, DamagedPaths: []string{text}}), b.FormatRecovery(store.Health{Recovery: store.Salvaged}),
	})
	for _, err := range errs {
		messages = append(messages, b.FormatError(fmt.Errorf("wrapped: %w", err), nil))
	}
	return messages
}

func TestEveryErrorHasADistinctSanitizedMessage(t *testing.T) {
	inert := func(r rune) bool { return !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl) }
	for _, lang := range i18n.Languages {
		b, _ := newTestFormatter(t, lang)
		seen := map[string]bool{}
		for _, message := range listErrorMessages(t, b, "雨\x1b[2J\r\n\u009b\u202e\u2028\x00%s") {
			assert.NotEmpty(t, message, lang)
			assert.NotContains(t, seen, message, lang)
			assert.NotContains(t, message, i18n.MissingPrefix)
			assert.NotContains(t, message, "%!")
			assert.Empty(t, strings.TrimFunc(message, inert), "%s: %q", lang, message)
			seen[message] = true
		}
	}
}

func TestRefusalsFitTheGameAndScript(t *testing.T) {
	b, a := newTestFormatter(t, i18n.English)
	app.Script.Set(a, app.Traditional)
	b.ApplySettings(a)
	chengyu, english := openPlayedGame(a, newChengyuPuzzle(guess.Normal), 0, "柳暗花明"), openPlayedGame(a, englishPuzzle, 0, "")
	for _, c := range []struct {
		game     *app.Session
		refusal  guess.Refusal
		expected string
	}{
		{chengyu, guess.Refusal{Reason: guess.TooShort, Number: 4}, "An idiom has 4 characters."},
		{english, guess.Refusal{Reason: guess.TooShort, Number: 5}, "A guess has 5 letters."},
		{chengyu, guess.Refusal{Reason: guess.MustStay, Text: "绸", Number: 3}, "Strict rule: 綢 must stay in position 3."},
		{english, guess.Refusal{Reason: guess.MustUse, Text: "l"}, "Strict rule: the guess must use L."},
		{chengyu, guess.Refusal{Reason: guess.Misspelt, Text: "走投无路"}, "Misspelt: it is written 走投無路."},
		{english, guess.Refusal{Reason: guess.NoHints}, "This game has no hints."},
	} {
		assert.Equal(t, c.expected, b.FormatError(c.refusal, c.game))
	}
}

func TestExcerptCutsBetweenCharacters(t *testing.T) {
	assert.Equal(t, strings.Repeat("雨", 40)+"…", TruncateText(strings.Repeat("雨", 41)))
}

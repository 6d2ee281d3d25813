package format

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"chengyuwordle/app"
	"chengyuwordle/app/store"
	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/guess"
)

// FormatError says what went wrong. The session is the game that refused, or nil.
func (f *Formatter) FormatError(err error, s *app.Session) string {
	const mebibyte = 1 << 20
	if refusal, ok := errors.AsType[guess.Refusal](err); ok {
		return f.formatRefusal(refusal, s)
	}
	if failure, ok := errors.AsType[transfer.ImportError](err); ok {
		return f.Translate("import."+string(failure.Cause), "Limit", transfer.MaxImportBytes/mebibyte)
	}
	if message := f.formatTeachingError(err); message != "" {
		return message
	}
	path, isPath := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, store.ErrNewer):
		return f.Translate("saves.newer")
	case errors.Is(err, store.ErrBusy):
		return f.Translate("saves.busy")
	case isPath && errors.Is(err, fs.ErrNotExist):
		return f.Translate("file.missing", "Path", SanitizeText(path.Path))
	case isPath && errors.Is(err, fs.ErrPermission):
		return f.Translate("file.forbidden", "Path", SanitizeText(path.Path))
	}
	return SanitizeText(err.Error())
}

func (f *Formatter) formatRefusal(refusal guess.Refusal, s *app.Session) string {
	text := TruncateText(refusal.Text)
	switch refusal.Reason {
	case guess.Misspelt, guess.Ambiguous:
		idioms := strings.FieldsFunc(refusal.Text, func(r rune) bool { return !unicode.IsLetter(r) })
		for i := range idioms {
			idioms[i] = f.FormatWord(idioms[i])
		}
		text = strings.Join(idioms, " / ")
	case guess.MustStay, guess.MustUse, guess.MustRepeat:
		text = f.formatKeys(s, text)
	case chain.WrongStart:
		text = f.FormatWord(text)
	case chain.WrongSound:
		text = f.formatToneless(text)
	case guess.TooShort, guess.TooLong:
		if s != nil && !s.Game.Rules.GetSpec().IsChinese() {
			return f.Translate("refusal.letters", "Text", text, "Number", refusal.Number)
		}
	}
	return f.Translate("refusal."+string(refusal.Reason), "Text", text, "Number", refusal.Number)
}

// SanitizeText takes the control characters out of a player's text, so that it stays text in a terminal.
func SanitizeText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}

// TruncateText is Plain, cut short enough to quote in a message.
func TruncateText(text string) string {
	const longest = 40
	runes := []rune(SanitizeText(text))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}

// FormatSavingProblem says why games are not being saved, or returns "".
func (f *Formatter) FormatSavingProblem(health store.Health) string {
	switch {
	case errors.Is(health.Err, store.ErrNewer):
		return f.Translate("saves.newer")
	case health.Err != nil:
		return f.Translate("saves.cannot-write", "Cause", f.FormatError(health.Err, nil))
	}
	return ""
}

// FormatRecovery says what was done about damaged saves, or returns "".
func (f *Formatter) FormatRecovery(health store.Health) string {
	var detail string
	// A file that was missing, or is in a read-only directory, has no kept copy.
	if len(health.DamagedPaths) > 0 {
		detail = f.Translate("saves.set-aside", "Path", SanitizeText(strings.Join(health.DamagedPaths, ", ")))
	}
	switch health.Recovery {
	case store.Repaired:
		return strings.TrimSpace(f.Translate("saves.repaired", "Detail", detail))
	case store.Salvaged:
		return strings.TrimSpace(f.Translate("saves.salvaged", "Detail", detail))
	}
	return ""
}

// FormatReport says what an import added, kept and skipped.
func (f *Formatter) FormatReport(report transfer.Report) []string {
	lines := []string{
		f.Translate("import.added", "Number", report.Added), f.Translate("import.updated", "Number", report.Updated), f.Translate("import.kept", "Number", report.Kept),
		f.Translate("import.extras", "Stars", report.Stars, "Lists", report.Lists), f.Translate("import.skipped", "Number", len(report.Skipped)),
	}
	if report.Studied > 0 {
		lines = slices.Insert(lines, len(lines)-1, f.Translate("import.studied", "Number", report.Studied))
	}
	for _, skip := range report.Skipped {
		lines = append(lines, f.Translate("skip."+string(skip.Reason), "Name", TruncateText(skip.Name)))
	}
	return lines
}

package format

import (
	"errors"
	"strings"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/engine/lists/homework"
)

// formatTeachingError returns "" unless err concerns a list or homework.
func (f *Formatter) formatTeachingError(err error) string {
	for _, message := range []struct {
		cause error
		key   string
		limit int
	}{
		{document.ErrTooLarge, "lists.too-large", document.MaxTextBytes >> 20},
		{document.ErrNotText, "lists.not-text", 0},
		{document.ErrLegacyOffice, "lists.legacy-office", 0},
		{document.ErrUnsupported, "lists.unsupported", 0},
		{document.ErrDamaged, "lists.damaged", 0},
		{lists.ErrEntryText, "lists.bad-entry", dictionary.MaxSayingLength},
		{lists.ErrReading, "lists.bad-reading", 0},
		{lists.ErrExample, "lists.bad-example", 0},
		{lists.ErrAnnotationLength, "lists.long-note", lists.MaxAnnotationLength},
		{homework.ErrNoItems, "homework.no-items", 0},
		{homework.ErrTooManyItems, "homework.too-many", homework.MaxItemCount},
		{homework.ErrInvalid, "homework.invalid", 0},
		{homework.ErrPupilName, "homework.bad-name", homework.MaxPupilNameLength},
		{homework.ErrQRTooLong, "homework.qr-too-long", 0},
		{app.ErrDueInPast, "homework.due-in-past", 0},
		{app.ErrNoHardest, "homework.no-hardest", 0},
		{app.ErrListEmpty, "lists.empty", 0},
		{app.ErrListName, "lists.bad-name", app.MaxListName},
		{app.ErrListNameInUse, "lists.name-in-use", 0},
		{app.ErrListBuiltin, "lists.built-in", 0},
	} {
		if errors.Is(err, message.cause) {
			return f.Translate(message.key, "Limit", message.limit, "FileLimit", document.MaxFileBytes>>20)
		}
	}
	return ""
}

// FormatListName returns a list's title.
func (f *Formatter) FormatListName(list app.List) string {
	if list.Builtin {
		return f.Translate("list." + list.Name)
	}
	return list.Name
}

// FormatListFile writes a list to hand on, in the player's script and with the teacher's notes.
func (f *Formatter) FormatListFile(list app.List) []byte {
	return lists.FormatAnnotatedFile(list.ListItems(), f.Traditional)
}

// FormatProblems says which entries of a file could not be read.
func (f *Formatter) FormatProblems(problems []lists.Problem) []string {
	lines := make([]string, len(problems))
	for index, problem := range problems {
		lines[index] = f.Translate("lists.unreadable", "Line", problem.Line, "Text", TruncateText(problem.Text))
	}
	return lines
}

// JoinIdioms writes idioms in the player's script as one enumeration.
func (f *Formatter) JoinIdioms(idioms []string) string {
	words := make([]string, len(idioms))
	for index, text := range idioms {
		words[index] = f.FormatWord(text)
	}
	return strings.Join(words, "、")
}

// FormatSkippedSayings says that texts cannot be board puzzles, or returns "" if there are none.
func (f *Formatter) FormatSkippedSayings(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return f.Translate("lists.skipped", "Text", TruncateText(f.JoinIdioms(texts)))
}

package worksheet

import (
	"slices"
	"strings"

	"chengyuwordle/ui/format"
)

// ListNotices returns what the teacher should know before printing, in formatter's language.
func (d *Document) ListNotices(formatter *format.Formatter) (notices []string) {
	joinIdioms := func(idioms []string) string {
		return strings.Join(slices.Compact(slices.Sorted(slices.Values(idioms))), " ")
	}
	if d.MissingChars != "" {
		notices = append(notices, formatter.Translate("worksheet.missing-characters", "Characters", format.SanitizeText(d.MissingChars)))
	}
	for _, exercise := range Exercises {
		if idioms := d.Omitted[exercise]; len(idioms) > 0 {
			notices = append(notices, formatter.Translate("worksheet.omitted."+string(exercise), "Idioms", joinIdioms(idioms)))
		}
	}
	if len(d.Fillers) > 0 {
		notices = append(notices, formatter.Translate("worksheet.fillers", "Idioms", joinIdioms(d.Fillers)))
	}
	return notices
}

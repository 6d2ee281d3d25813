package lists

import (
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/document"
)

// annotatedFileMarker is the first line of a file from FormatAnnotatedFile.
const annotatedFileMarker = "# Chengyu Wordle list"

// FormatAnnotatedFile writes a list as TSV that ParseFile reads back with its own entries and annotations.
// A list that has neither is written an idiom a line.
func FormatAnnotatedFile(items []Item, traditional bool) []byte {
	var plain, annotated strings.Builder
	annotated.WriteString(annotatedFileMarker + "\nIdiom\tPinyin\tMeaning\tEnglish\tExample\n")
	isPlain := true
	for _, item := range items {
		entry := item.GetEntry()
		spelling := entry.Text
		if traditional || item.Traditional != "" {
			spelling = entry.Traditional
		}
		isPlain = isPlain && !entry.IsOwn() && item.Annotation == (dictionary.Annotation{})
		plain.WriteString(spelling + "\n")
		cells := []string{spelling, entry.Reading, item.Meaning, item.English, item.Example}
		for index := range cells {
			cells[index] = escapeCell(cells[index])
		}
		annotated.WriteString(strings.Join(cells, "\t") + "\n")
	}
	if isPlain {
		return []byte(plain.String())
	}
	return []byte(annotated.String())
}

// parseAnnotatedRows reads the rows under the header of FormatAnnotatedFile. Its own entries are intended, so they are selected.
func parseAnnotatedRows(rows []document.Row) (parsed Parsed) {
	isListed := map[string]bool{}
	for _, r := range rows {
		var fields [5]string
		for _, c := range r.Cells {
			if c.Column < len(fields) {
				// escapeCell escapes the start of a formula with an apostrophe.
				if fields[c.Column] = c.Text; strings.HasPrefix(c.Text, "'") && strings.IndexAny(c.Text, "=+-@") == 1 {
					fields[c.Column] = c.Text[1:]
				}
			}
		}
		item, err := ParseItem(fields[0])
		if err == nil {
			item, err = item.Annotate(dictionary.Annotation{Reading: fields[1], Meaning: fields[2], English: fields[3], Example: fields[4]})
		}
		if err != nil {
			parsed.Problems = append(parsed.Problems, Problem{r.Cells[0].Line, CleanText(r.Cells[0].Text)})
		}
		if item.Text != "" && !isListed[item.Text] {
			candidate := Candidate{Item: item, Line: r.Cells[0].Line, IsSelected: true}
			if item.GetEntry().IsOwn() {
				candidate.Kind = Unknown
			}
			parsed.Candidates, isListed[item.Text] = append(parsed.Candidates, candidate), true
		}
	}
	return parsed
}

// escapeCell writes a cell so that a spreadsheet neither runs it as a formula nor misreads its quotes.
func escapeCell(cell string) string {
	cell = strings.Join(strings.Fields(cell), " ")
	if strings.IndexAny(cell, "=+-@") == 0 {
		cell = "'" + cell
	}
	if strings.Contains(cell, `"`) {
		cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

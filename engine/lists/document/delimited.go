package document

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// splitDelimitedText does not use encoding/csv because most lists are not CSV: there one stray
// quotation mark is an error, or else consumes the lines that follow.
func splitDelimitedText(text string) Sheet {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n").Replace(text)
	separator := detectSeparator(text)
	sheet := Sheet{Separator: string(separator), Rows: make([]Row, 0, strings.Count(text, "\n")/2)}
	var row Row
	for line := 1; text != ""; {
		field, rest := cutField(text, separator)
		if strings.TrimSpace(field) != "" {
			row.Cells = append(row.Cells, Cell{row.ColumnCount, line, stripHTML(field)})
		}
		row.ColumnCount++
		line += strings.Count(field, "\n")
		if len(rest) <= 1 || rest[0] == '\n' {
			if len(row.Cells) > 0 {
				sheet.Rows = append(sheet.Rows, row)
			}
			row = Row{}
			line++
		}
		text = rest[min(1, len(rest)):]
	}
	return sheet
}

// detectSeparator returns the separator that most lines have outside quotes.
// A tie goes to the one that prose is least likely to hold.
func detectSeparator(text string) byte {
	const candidates = "\t|;,"
	var lineCounts [len(candidates)]int
	for line := range strings.Lines(text) {
		var isSeen [len(candidates)]bool
		isQuoted := false
		for _, char := range []byte(strings.TrimLeft(line, " \t")) {
			if isQuoted = isQuoted != (char == '"'); isQuoted || char > '|' {
				continue
			}
			if index := strings.IndexByte(candidates, char); index >= 0 && !isSeen[index] {
				isSeen[index] = true
				lineCounts[index]++
			}
		}
	}
	return candidates[slices.Index(lineCounts[:], slices.Max(lineCounts[:]))]
}

// cutField returns the first field, and the rest from the separator or line break that ends it.
func cutField(text string, separator byte) (field, rest string) {
	if field, rest, isQuoted := cutQuotedField(text); isQuoted && (rest == "" || rest[0] == separator || rest[0] == '\n') {
		return strings.ReplaceAll(field, `""`, `"`), rest
	}
	end := 0
	for ; end < len(text) && text[end] != separator && text[end] != '\n'; end++ {
		// In a typed list, a comma between parentheses belongs to the note there.
		if text[end] == '(' {
			if length := strings.IndexAny(text[end+1:], "()\t\n"); length >= 0 && text[end+1+length] == ')' {
				end += length
			}
		}
	}
	return text[:end], text[end:]
}

// cutQuotedField reads a field in CSV quotes, which spaces may surround.
func cutQuotedField(text string) (field, rest string, isQuoted bool) {
	inside, isQuoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	for index := 0; isQuoted && index < len(inside); index++ {
		if strings.HasPrefix(inside[index:], `""`) {
			index++
		} else if inside[index] == '"' {
			return inside[:index], strings.TrimLeft(inside[index+1:], " "), true
		}
	}
	return "", "", false
}

// stripHTML returns the text of an HTML fragment, without ruby annotations.
func stripHTML(field string) string {
	if !strings.Contains(field, "<") || !strings.Contains(field, ">") {
		return html.UnescapeString(field)
	}
	var text strings.Builder
	isHidden := false
	for tokenizer := html.NewTokenizer(strings.NewReader(field)); ; {
		switch tokenType := tokenizer.Next(); tokenType {
		case html.ErrorToken:
			return text.String()
		case html.TextToken:
			if !isHidden {
				text.Write(tokenizer.Text())
			}
		default:
			name, _ := tokenizer.TagName()
			switch atom.Lookup(name) {
			case atom.Rt, atom.Rp, atom.Style, atom.Script:
				isHidden = tokenType == html.StartTagToken
			case atom.Ruby, atom.Rb:
				isHidden = false
			case atom.Br, atom.Div, atom.P, atom.Li, atom.Tr, atom.Td, atom.Hr:
				text.WriteRune(SoftBreak)
			}
		}
	}
}

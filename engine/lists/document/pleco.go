package document

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

func isPlecoXML(text string) bool {
	const maxPrologLength = 512
	return strings.Contains(text[:min(len(text), maxPrologLength)], "<plecoflash")
}

// readPlecoXML returns a row for each card, under a header.
func readPlecoXML(text string) ([]Sheet, error) {
	var file struct {
		Entries []struct {
			Headwords []struct {
				Charset string `xml:"charset,attr"`
				Text    string `xml:",chardata"`
			} `xml:"headword"`
			Reading    string `xml:"pron"`
			Definition string `xml:"defn"`
		} `xml:"cards>card>entry"`
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := decoder.Decode(&file); err != nil {
		return nil, errors.Join(ErrDamaged, err)
	}
	var builder sheetBuilder
	addRow := func(line int, texts ...string) {
		for column, text := range texts {
			builder.addCell(column, line, strings.ReplaceAll(text, "\n", " "))
		}
		builder.endRow()
	}
	addRow(1, "word", "pinyin", "definition")
	for index, entry := range file.Entries {
		var simplified, other string
		for _, headword := range entry.Headwords {
			if headword.Charset == "sc" {
				simplified = headword.Text
			} else {
				other = headword.Text
			}
		}
		addRow(index+1, cmp.Or(simplified, other), entry.Reading, entry.Definition)
	}
	return builder.finishSheets()
}

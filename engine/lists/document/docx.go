package document

import (
	"bytes"
	"encoding/xml"
	"strings"
)

const wordDocumentPath = "word/document.xml"

// wordReader turns each paragraph and each table row into a row. Headings and list items get Markdown's markers.
type wordReader struct {
	sheetBuilder
	// text is the paragraph or table cell so far, and marker its prefix.
	text   []byte
	marker string
	// fieldCode is the instruction of the current field.
	fieldCode                []byte
	tableDepth, column, line int
}

func (a *archive) readWordDocument() ([]Sheet, error) {
	reader := &wordReader{line: 1}
	// rt is ruby text, tabs the paragraph's tab stops, and Fallback a second copy of a text box.
	skippedNames := map[string]bool{"rt": true, "tabs": true, "Fallback": true, "moveFrom": true, "pPrChange": true}
	if err := a.walkPart(wordDocumentPath, elementHandler{reader.handleStart, reader.handleEnd, skippedNames}); err != nil {
		return nil, err
	}
	return reader.finishSheets()
}

func (r *wordReader) handleStart(element xml.StartElement) {
	switch element.Name.Local {
	case "tbl":
		if r.tableDepth++; r.tableDepth == 1 {
			r.endSheet()
		}
	case "pStyle":
		if style := getAttribute(element, "val"); strings.HasPrefix(style, "Heading") || style == "Title" {
			r.marker = "# "
		}
	case "ilvl":
		if r.marker = "1. "; getAttribute(element, "val") != "0" {
			r.marker = "  - "
		}
	case "tab":
		if r.tableDepth > 0 {
			r.text = append(r.text, ' ')
		} else {
			r.endCell()
		}
	case "br", "cr":
		r.endLine()
	case "fldChar":
		// Word's phonetic guide can be an equation field: EQ … \o\ad(\s\up 9(shǒu),守).
		if index := bytes.LastIndex(r.fieldCode, []byte("),")); index >= 0 && bytes.Contains(r.fieldCode, []byte(`\o`)) {
			r.text = append(r.text, bytes.TrimRight(r.fieldCode[index+2:], ") ")...)
		}
		r.fieldCode = r.fieldCode[:0]
	}
}

func (r *wordReader) handleEnd(name string, text []byte) {
	switch {
	case name == "t":
		r.text = append(r.text, text...)
	case name == "instrText":
		r.fieldCode = append(r.fieldCode, text...)
	case name == "p":
		r.endLine()
	case name == "tc" && r.tableDepth == 1:
		r.endCell()
	case name == "tr" && r.tableDepth == 1:
		r.startNextRow()
	case name == "tbl":
		if r.tableDepth = max(r.tableDepth-1, 0); r.tableDepth == 0 {
			r.endSheet()
		}
	}
}

func (r *wordReader) endLine() {
	if r.tableDepth > 0 {
		r.text, r.marker = append(r.text, SoftBreak), ""
		return
	}
	r.endCell()
	r.startNextRow()
}

func (r *wordReader) endCell() {
	// A tab that only indents a paragraph starts no column.
	if len(r.text) > 0 || r.tableDepth > 0 {
		r.addCell(r.column, r.line, r.marker+string(r.text))
		r.text, r.marker, r.column = r.text[:0], "", r.column+1
	}
}

func (r *wordReader) startNextRow() {
	r.endRow()
	r.marker, r.column, r.line = "", 0, r.line+1
}

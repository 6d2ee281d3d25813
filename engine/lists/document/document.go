// Package document turns text, spreadsheets, Word documents and flashcard exports into rows of cells,
// and writes a spreadsheet. It knows nothing of idioms.
package document

import (
	"bytes"
	"errors"
	"strings"
)

// The size limits, in bytes.
const (
	// MaxTextBytes bounds the text of a list in any format: over 150,000 idioms without meanings.
	MaxTextBytes = 2 << 20
	// MaxFileBytes bounds a file, which may hold pictures, and the XML that is unpacked from it.
	MaxFileBytes = 32 << 20
)

// Why a file is refused.
var (
	ErrTooLarge     = errors.New("file exceeds MaxFileBytes, or its text exceeds MaxTextBytes")
	ErrNotText      = errors.New("file is not text in the selected encoding")
	ErrLegacyOffice = errors.New("file is .xls, .doc or password-protected")
	ErrUnsupported  = errors.New("file is a PDF, RTF, or an archive other than .xlsx and .docx")
	ErrDamaged      = errors.New("file has an invalid archive or XML structure")
)

// SoftBreak separates lines of a cell that are on one line of the file.
const SoftBreak = '\v'

// Cell is a field that is not empty.
type Cell struct {
	// Column counts from 0. Line counts from 1, and is a row, paragraph or card in the formats that have no lines.
	Column, Line int
	Text         string
}

// Row is a line, or several where a quoted cell spans them. It has at least one cell.
type Row struct {
	Cells []Cell
	// ColumnCount includes the empty fields.
	ColumnCount int
}

// Sheet is rows that may share a header: a text file, a worksheet, a table, or the paragraphs between tables.
type Sheet struct {
	Rows []Row
	// Separator is what divided the cells of a text file.
	Separator string
}

// Document is the content of a file.
type Document struct {
	Sheets []Sheet
	// Encoding is empty for a format that specifies its own.
	Encoding Encoding
}

const (
	zipSignature = "PK\x03\x04"
	// compoundFileSignature starts .xls and .doc, and also .xlsx and .docx that have a password.
	compoundFileSignature = "\xd0\xcf\x11\xe0"
)

// ReadDocument detects the format of data from its content. An empty encoding is detected too.
func ReadDocument(data []byte, encoding Encoding) (Document, error) {
	if err := checkFormat(data); err != nil {
		return Document{}, err
	}
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		sheets, err := readArchive(data)
		return Document{Sheets: sheets}, err
	}
	text, encoding, err := decodeText(data, encoding)
	switch {
	case err != nil:
		return Document{Encoding: encoding}, err
	case isPlecoXML(text):
		sheets, err := readPlecoXML(text)
		return Document{Sheets: sheets}, err
	case len(data) > MaxTextBytes:
		return Document{}, ErrTooLarge
	}
	return Document{Sheets: []Sheet{splitDelimitedText(text)}, Encoding: encoding}, nil
}

// ExtractText returns the text of any file that ReadDocument reads. Plain text may have up to MaxFileBytes.
func ExtractText(data []byte) (string, error) {
	if err := checkFormat(data); err != nil {
		return "", err
	}
	if !bytes.HasPrefix(data, []byte(zipSignature)) {
		text, _, err := decodeText(data, "")
		return text, err
	}
	sheets, err := readArchive(data)
	var text strings.Builder
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			for _, cell := range row.Cells {
				text.WriteString(cell.Text + "\t")
			}
			text.WriteByte('\n')
		}
	}
	return text.String(), err
}

func checkFormat(data []byte) error {
	switch {
	case len(data) > MaxFileBytes:
		return ErrTooLarge
	case bytes.HasPrefix(data, []byte(compoundFileSignature)):
		return ErrLegacyOffice
	case bytes.HasPrefix(data, []byte("%PDF-")), bytes.HasPrefix(data, []byte(`{\rtf`)):
		return ErrUnsupported
	}
	return nil
}

// sheetBuilder collects cells, and counts their bytes against MaxTextBytes.
type sheetBuilder struct {
	sheets    []Sheet
	sheet     Sheet
	row       Row
	byteCount int
}

func (b *sheetBuilder) addCell(column, line int, text string) {
	b.row.ColumnCount = max(b.row.ColumnCount, column+1)
	if strings.TrimSpace(text) != "" && b.byteCount <= MaxTextBytes {
		b.row.Cells, b.byteCount = append(b.row.Cells, Cell{column, line, text}), b.byteCount+len(text)
	}
}

func (b *sheetBuilder) endRow() {
	if len(b.row.Cells) > 0 {
		b.sheet.Rows = append(b.sheet.Rows, b.row)
	}
	b.row = Row{}
}

func (b *sheetBuilder) endSheet() {
	if b.endRow(); len(b.sheet.Rows) > 0 {
		b.sheets = append(b.sheets, b.sheet)
	}
	b.sheet = Sheet{}
}

func (b *sheetBuilder) finishSheets() ([]Sheet, error) {
	if b.endSheet(); b.byteCount > MaxTextBytes {
		return nil, ErrTooLarge
	}
	return b.sheets, nil
}

package transfer

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxImportBytes is the size of the largest file that Import reads.
const MaxImportBytes = 256 << 20

// These bound the memory that a file of tiny or endless items can take.
const (
	maxItemCount = 2_000_000
	maxItemBytes = 2 << 20
)

// Cause is why a whole file was refused.
type Cause string

// The causes.
const (
	TooLarge    Cause = "too-large"
	EmptyFile   Cause = "empty"
	NotJSON     Cause = "not-json"
	CutOff      Cause = "cut-off"
	NotAnExport Cause = "not-an-export"
	NewerExport Cause = "newer"
)

// Causes lists every Cause.
var Causes = []Cause{TooLarge, EmptyFile, NotJSON, CutOff, NotAnExport, NewerExport}

// ImportError is the error, as a value, for a file that cannot be imported.
type ImportError struct{ Cause Cause }

func (e ImportError) Error() string { return string(e.Cause) }

var decodeOptions = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// section is a JSON array whose items are decoded singly, so that an invalid one affects no other.
type section []jsontext.Value

func (s *section) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if token, err := decoder.ReadToken(); err != nil || token.Kind() == 'n' {
		return err
	} else if token.Kind() != '[' {
		return ImportError{NotAnExport}
	}
	for *s = (section{}); decoder.PeekKind() != ']'; {
		item, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		if *s = append(*s, item.Clone()); len(*s) > maxItemCount {
			return ImportError{TooLarge}
		}
	}
	_, err := decoder.ReadToken()
	return err
}

// document has the sections of every format. Those of the other formats are empty.
type document struct {
	// Events and Drafts are format 2.
	Events, Drafts section
	// Settings, Stars, Lists and Games are format 1.
	Settings, Stars, Lists, Games section
	// Data is the web game's export.
	Data section
}

func readDocument(reader io.Reader) (document, error) {
	limited := &io.LimitedReader{R: reader, N: MaxImportBytes + 1}
	content, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	switch {
	case limited.N == 0:
		return document{}, ImportError{TooLarge}
	case err != nil:
		return document{}, err
	}
	if content = bytes.TrimSpace(content); len(content) == 0 {
		return document{}, ImportError{EmptyFile}
	}

	// The header is decoded alone, since a newer version may have changed all the rest.
	var header struct {
		Format  string
		Version float64
	}
	if err := json.Unmarshal(content, &header, decodeOptions); err != nil {
		return document{}, ImportError{classifySyntax(content)}
	}
	if header.Format == exportFormat && header.Version > exportVersion {
		return document{}, ImportError{NewerExport}
	}
	var all document
	switch err := json.Unmarshal(content, &all, decodeOptions); {
	case errors.Is(err, ImportError{TooLarge}):
		return document{}, ImportError{TooLarge}
	case err != nil:
	case header.Format == exportFormat && header.Version == exportVersion:
		return document{Events: all.Events, Drafts: all.Drafts}, nil
	case header.Format == exportFormat && header.Version == 1:
		return document{Settings: all.Settings, Stars: all.Stars, Lists: all.Lists, Games: all.Games}, nil
	case header.Format == "" && header.Version == webVersion && all.Data != nil && hasBoards(all.Data):
		return document{Data: all.Data}, nil
	}
	return document{}, ImportError{NotAnExport}
}

// classifySyntax returns why content, which has no valid header, is refused.
func classifySyntax(content []byte) Cause {
	switch err := json.Unmarshal(content, new(jsontext.Value), decodeOptions); {
	case err == nil:
		return NotAnExport
	case errors.Is(err, io.ErrUnexpectedEOF):
		return CutOff
	}
	return NotJSON
}

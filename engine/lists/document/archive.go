package document

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// archive is an Office Open XML package.
type archive struct {
	// files is keyed by lower-case path, since part names are not case-sensitive.
	files map[string]*zip.File
	// unpackedByteCount is counted against MaxFileBytes. archive/zip fails a file that is longer than it declares.
	unpackedByteCount uint64
}

func readArchive(data []byte) ([]Sheet, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.Join(ErrDamaged, err)
	}
	a := &archive{files: map[string]*zip.File{}}
	for _, file := range reader.File {
		a.files[strings.ToLower(file.Name)] = file
	}
	switch {
	case a.files[workbookPath] != nil:
		return a.readWorkbook()
	case a.files[wordDocumentPath] != nil:
		return a.readWordDocument()
	}
	return nil, ErrUnsupported
}

// elementHandler receives the elements of an XML part by local name. Any of its functions may be nil.
type elementHandler struct {
	onStart func(element xml.StartElement)
	// onEnd gets the character data since the previous start tag, which is the text of a leaf element.
	onEnd func(name string, text []byte)
	// skippedNames are the elements whose content is not reported.
	skippedNames map[string]bool
}

// walkPart streams the XML part at path through handler.
func (a *archive) walkPart(path string, handler elementHandler) (err error) {
	file := a.files[strings.ToLower(path)]
	if file == nil {
		return ErrDamaged
	}
	if a.unpackedByteCount += min(file.UncompressedSize64, MaxFileBytes+1); a.unpackedByteCount > MaxFileBytes {
		return ErrTooLarge
	}
	content, err := file.Open()
	if err != nil {
		return errors.Join(ErrDamaged, err)
	}
	defer func() { err = errors.Join(err, content.Close()) }()
	var text []byte
	skipDepth := 0
	for decoder := xml.NewDecoder(content); ; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errors.Join(ErrDamaged, err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if text = text[:0]; skipDepth > 0 || handler.skippedNames[token.Name.Local] {
				skipDepth++
			} else if handler.onStart != nil {
				handler.onStart(token)
			}
		case xml.EndElement:
			if skipDepth > 0 {
				skipDepth--
			} else if handler.onEnd != nil {
				handler.onEnd(token.Name.Local, text)
			}
		case xml.CharData:
			text = append(text, token...)
		}
	}
}

func getAttribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

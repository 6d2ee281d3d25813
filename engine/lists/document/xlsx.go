package document

import (
	"encoding/xml"
	"path"
	"strconv"
	"strings"
)

const (
	workbookPath              = "xl/workbook.xml"
	workbookRelationshipsPath = "xl/_rels/workbook.xml.rels"
	// maxColumnCount is Excel's limit.
	maxColumnCount = 1 << 14
)

// readWorkbook returns the worksheets in tab order.
func (a *archive) readWorkbook() ([]Sheet, error) {
	sheetPaths, sharedStringsPath := map[string]string{}, ""
	err := a.walkPart(workbookRelationshipsPath, elementHandler{onStart: func(element xml.StartElement) {
		target, isAbsolute := strings.CutPrefix(getAttribute(element, "Target"), "/")
		if !isAbsolute {
			target = path.Join("xl", target)
		}
		switch path.Base(getAttribute(element, "Type")) {
		case "worksheet":
			sheetPaths[getAttribute(element, "Id")] = target
		case "sharedStrings":
			sharedStringsPath = target
		}
	}})
	if err != nil {
		return nil, err
	}
	var orderedPaths, sharedStrings []string
	err = a.walkPart(workbookPath, elementHandler{onStart: func(element xml.StartElement) {
		if sheetPath := sheetPaths[getAttribute(element, "id")]; element.Name.Local == "sheet" && sheetPath != "" {
			orderedPaths = append(orderedPaths, sheetPath)
		}
	}})
	if err == nil && sharedStringsPath != "" {
		sharedStrings, err = a.readSharedStrings(sharedStringsPath)
	}
	if err != nil {
		return nil, err
	}
	var builder sheetBuilder
	for _, sheetPath := range orderedPaths {
		if err := a.readWorksheet(sheetPath, sharedStrings, &builder); err != nil {
			return nil, err
		}
	}
	return builder.finishSheets()
}

// phoneticRunName is the element of the reading that Excel shows over a cell's text.
const phoneticRunName = "rPh"

func (a *archive) readSharedStrings(partPath string) (texts []string, err error) {
	var item []byte
	err = a.walkPart(partPath, elementHandler{skippedNames: map[string]bool{phoneticRunName: true}, onEnd: func(name string, text []byte) {
		switch name {
		case "t":
			item = append(item, text...)
		case "si":
			texts, item = append(texts, convertCellBreaks(string(item))), item[:0]
		}
	}})
	return texts, err
}

func convertCellBreaks(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "_x000D_", ""), "\n", string(SoftBreak))
}

func (a *archive) readWorksheet(partPath string, sharedStrings []string, builder *sheetBuilder) error {
	var value []byte
	var rowNumber, column int
	var isShared, hasInvalidIndex bool
	err := a.walkPart(partPath, elementHandler{
		skippedNames: map[string]bool{phoneticRunName: true},
		onStart: func(element xml.StartElement) {
			// Rows and cells that have no reference follow the previous one.
			switch element.Name.Local {
			case "row":
				rowNumber, column = rowNumber+1, -1
				if number, err := strconv.Atoi(getAttribute(element, "r")); err == nil && number > 0 {
					rowNumber = number
				}
			case "c":
				value, isShared = value[:0], getAttribute(element, "t") == "s"
				column = max(column+1, parseColumnIndex(getAttribute(element, "r")))
			}
		},
		onEnd: func(name string, text []byte) {
			switch name {
			case "t", "v":
				value = append(value, text...)
			case "c":
				if !isShared || len(value) == 0 {
					builder.addCell(column, max(rowNumber, 1), convertCellBreaks(string(value)))
				} else if index, err := strconv.Atoi(string(value)); err == nil && 0 <= index && index < len(sharedStrings) {
					builder.addCell(column, max(rowNumber, 1), sharedStrings[index])
				} else {
					hasInvalidIndex = true
				}
			case "row":
				builder.endRow()
			}
		},
	})
	if hasInvalidIndex {
		return ErrDamaged
	}
	// A worksheet omits trailing empty cells, which the same table as CSV would have.
	columnCount := 0
	for _, row := range builder.sheet.Rows {
		columnCount = max(columnCount, row.Cells[len(row.Cells)-1].Column+1)
	}
	for index := range builder.sheet.Rows {
		builder.sheet.Rows[index].ColumnCount = columnCount
	}
	builder.endSheet()
	return err
}

// parseColumnIndex returns 1 for "B7", and -1 for a reference without letters.
func parseColumnIndex(reference string) int {
	number := 0
	for _, letter := range reference {
		if 'A' <= letter && letter <= 'Z' {
			number = min(number*26+int(letter-'A')+1, maxColumnCount)
		}
	}
	return number - 1
}

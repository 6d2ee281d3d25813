package document

import (
	"archive/zip"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html"
)

// CellStyle selects a format of stylesPart.
type CellStyle int

// The cell styles.
const (
	PlainStyle CellStyle = iota
	HeaderStyle
	GreenStyle
	YellowStyle
	GreyStyle
	PercentStyle
)

// OutputCell is a cell to write. It is Number if IsNumber is set, and otherwise Text, which is never a formula.
type OutputCell struct {
	Text     string
	Number   float64
	IsNumber bool
	Style    CellStyle
}

const (
	spreadsheetNamespace  = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationshipNamespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relationshipsStart    = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	contentTypePrefix     = "application/vnd.openxmlformats-officedocument.spreadsheetml."
	centered              = ` applyAlignment="1"><alignment horizontal="center"/></xf>`

	contentTypesPart = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + contentTypePrefix + `sheet.main+xml"/>` +
		`<Override PartName="/xl/sheet1.xml" ContentType="` + contentTypePrefix + `worksheet+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + contentTypePrefix + `styles+xml"/></Types>`
	// The text format (49) keeps a name such as =1+1 text even after the cell is edited.
	stylesPart = `<styleSheet ` + spreadsheetNamespace + `><fonts count="2"><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>` +
		`<fills count="5"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>` +
		`<fill><patternFill patternType="solid"><fgColor rgb="FFBFE3D0"/></patternFill></fill>` +
		`<fill><patternFill patternType="solid"><fgColor rgb="FFF6DDA9"/></patternFill></fill>` +
		`<fill><patternFill patternType="solid"><fgColor rgb="FFD6D3CE"/></patternFill></fill></fills>` +
		`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="6">` +
		`<xf/><xf fontId="1" applyFont="1" numFmtId="49" applyNumberFormat="1"/>` +
		`<xf fillId="2" applyFill="1"` + centered + `<xf fillId="3" applyFill="1"` + centered + `<xf fillId="4" applyFill="1"` + centered +
		`<xf numFmtId="9" applyNumberFormat="1"` + centered + `</cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
)

// WriteWorkbook writes an .xlsx of one worksheet, whose first row and column stay in view.
// sheetName must be valid in Excel: at most 31 characters, and none of []:*?/\.
func WriteWorkbook(output io.Writer, sheetName string, rows [][]OutputCell) error {
	formatRelationship := func(id, kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationshipNamespace, kind, target)
	}
	writer := zip.NewWriter(output)
	for _, part := range [][2]string{
		{"[Content_Types].xml", contentTypesPart},
		{"_rels/.rels", relationshipsStart + formatRelationship("rId1", "officeDocument", workbookPath) + `</Relationships>`},
		{workbookPath, fmt.Sprintf(`<workbook %s xmlns:r="%s"><sheets><sheet name="%s" sheetId="1" r:id="rId1"/></sheets></workbook>`, spreadsheetNamespace, relationshipNamespace, escapeXML(sheetName))},
		{workbookRelationshipsPath, relationshipsStart + formatRelationship("rId1", "worksheet", "sheet1.xml") + formatRelationship("rId2", "styles", "styles.xml") + `</Relationships>`},
		{"xl/styles.xml", stylesPart},
		{"xl/sheet1.xml", formatWorksheet(rows)},
	} {
		file, err := writer.Create(part[0])
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, xml.Header+part[1]); err != nil {
			return err
		}
	}
	return writer.Close()
}

// escapeXML drops the characters that XML forbids, and escapes Excel's own _xHHHH_ notation.
func escapeXML(text string) string {
	return strings.ReplaceAll(html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text)), "_x", "_x005F_x")
}

func formatWorksheet(rows [][]OutputCell) string {
	columnCount := 2
	for _, row := range rows {
		columnCount = max(columnCount, len(row))
	}
	sheet := fmt.Appendf(nil, `<worksheet %s><sheetViews><sheetView workbookViewId="0">`+
		`<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>`+
		`<cols><col min="1" max="1" width="18" customWidth="1"/><col min="2" max="%d" width="11" customWidth="1"/></cols><sheetData>`, spreadsheetNamespace, columnCount)
	for rowIndex, row := range rows {
		sheet = fmt.Appendf(sheet, `<row r="%d">`, rowIndex+1)
		for columnIndex, cell := range row {
			sheet = fmt.Appendf(sheet, `<c r="%s%d" s="%d"`, formatColumnName(columnIndex), rowIndex+1, cell.Style)
			switch {
			case cell.IsNumber:
				sheet = fmt.Appendf(sheet, `><v>%g</v></c>`, cell.Number)
			case cell.Text == "":
				sheet = append(sheet, `/>`...)
			default:
				sheet = fmt.Appendf(sheet, ` t="inlineStr"><is><t>%s</t></is></c>`, escapeXML(cell.Text))
			}
		}
		sheet = append(sheet, `</row>`...)
	}
	return string(sheet) + `</sheetData></worksheet>`
}

// formatColumnName is the inverse of parseColumnIndex.
func formatColumnName(index int) (name string) {
	for number := index + 1; number > 0; number = (number - 1) / 26 {
		name = string(rune('A'+(number-1)%26)) + name
	}
	return name
}

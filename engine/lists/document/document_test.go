package document

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func buildArchive(t testing.TB, parts map[string]string) []byte {
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	for path, text := range parts {
		file, err := writer.Create(path)
		require.NoError(t, err)
		_, err = io.WriteString(file, text)
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return content.Bytes()
}

func buildWorkbook(t testing.TB, sharedStrings, firstRows, secondRows string) []byte {
	return buildArchive(t, map[string]string{
		workbookPath: `<workbook><sheets><sheet r:id="b"/><sheet r:id="a"/></sheets></workbook>`,
		workbookRelationshipsPath: `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/a.xml"/><Relationship Id="b" Type="x/worksheet" Target="b.xml"/>` +
			`<Relationship Id="c" Type="x/sharedStrings" Target="SharedStrings.xml"/></Relationships>`,
		"xl/sharedStrings.xml": "<sst>" + sharedStrings + "</sst>", "xl/b.xml": "<sheetData>" + firstRows + "</sheetData>", "xl/a.xml": "<sheetData>" + secondRows + "</sheetData>",
	})
}

func readCells(t *testing.T, data []byte, selected Encoding) (cells []Cell) {
	t.Helper()
	file, err := ReadDocument(data, selected)
	require.NoError(t, err)
	for _, sheet := range file.Sheets {
		for _, row := range sheet.Rows {
			cells = append(cells, row.Cells...)
		}
	}
	return cells
}

func TestAWorkbookIsReadInTabOrderWithoutPhoneticRuns(t *testing.T) {
	data := buildWorkbook(t, `<si><r><t>画蛇</t></r><r><t>添足</t></r><rPh><t>huà</t></rPh></si>`,
		`<row r="3"><c r="B3" t="s"><v>0</v></c><c><f>1+1</f><v>2</v></c></row>`,
		`<row><c t="inlineStr"><is><r><t>守株</t></r><r><t>待兔&#10;wait</t></r></is></c></row>`)
	assert.Equal(t, []Cell{{1, 3, "画蛇添足"}, {2, 3, "2"}, {0, 1, "守株待兔\vwait"}}, readCells(t, data, ""))
}

func TestAWordDocumentGivesParagraphsAndTables(t *testing.T) {
	data := buildArchive(t, map[string]string{wordDocumentPath: `<w:body>` +
		`<w:p><w:pPr><w:pStyle w:val="Heading1"/><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>本周</w:t></w:r></w:p>` +
		`<w:p><w:numPr><w:ilvl w:val="0"/></w:numPr><w:ruby><w:rt><w:t>huà</w:t></w:rt><w:rubyBase><w:t>画</w:t></w:rubyBase></w:ruby>` +
		`<w:fldChar/><w:instrText>EQ \* jc2 \o\ad(\s\up 9(shé</w:instrText><w:instrText>),蛇)</w:instrText><w:fldChar/><w:delText>错</w:delText><w:t>添足</w:t><w:tab/><w:t>overdo</w:t></w:p>` +
		`<w:tbl><w:tr><w:tc><w:p/></w:tc><w:tc><w:p><w:t>守株待兔</w:t></w:p><w:p><w:t>wait</w:t></w:p></w:tc></w:tr></w:tbl></w:body>`})
	assert.Equal(t, []Cell{{0, 1, "# 本周"}, {0, 2, "1. 画蛇添足"}, {1, 2, "overdo"}, {1, 3, "守株待兔\vwait\v"}}, readCells(t, data, ""))
}

func TestEncodingsAreDetectedAndCanBeOverruled(t *testing.T) {
	const text = "畫蛇添足,守株待兔,亡羊補牢,刻舟求劍,一心一意,三心二意,大同小異,自以為是,人山人海,不可思議"
	for name, testCase := range map[string]struct {
		encoding encoding.Encoding
		selected Encoding
	}{
		"UTF-8 with a BOM": {unicode.UTF8BOM, ""}, "UTF-16LE": {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), ""}, "UTF-16BE": {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), ""},
		"GBK": {simplifiedchinese.GBK, ""}, "Big5": {traditionalchinese.Big5, ""}, "UTF-16 without a BOM": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), UTF16},
	} {
		data, err := testCase.encoding.NewEncoder().Bytes([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, "畫蛇添足", readCells(t, data, testCase.selected)[0].Text, name)
	}
}

func TestRefusals(t *testing.T) {
	longString := "<si><t>" + strings.Repeat("a", 1<<16) + "</t></si>"
	for name, testCase := range map[string]struct {
		data     []byte
		expected error
	}{
		".xls or .doc":        {[]byte(compoundFileSignature + "\xa1\xb1"), ErrLegacyOffice},
		"PDF":                 {[]byte("%PDF-1.7"), ErrUnsupported},
		"another archive":     {buildArchive(t, map[string]string{"content.xml": ""}), ErrUnsupported},
		"truncated archive":   {buildWorkbook(t, "", "", "")[:100], ErrDamaged},
		"invalid string":      {buildWorkbook(t, "", `<row><c t="s"><v>-1</v></c></row>`, ""), ErrDamaged},
		"truncated Pleco XML": {[]byte("<plecoflash><cards>"), ErrDamaged},
		"binary":              {[]byte("a\x00b"), ErrNotText},
		"long text":           {bytes.Repeat([]byte(" "), MaxTextBytes+1), ErrTooLarge},
		"large when unpacked": {buildArchive(t, map[string]string{wordDocumentPath: strings.Repeat(" ", MaxFileBytes+1)}), ErrTooLarge},
		"repeated string":     {buildWorkbook(t, longString, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 40), ""), ErrTooLarge},
	} {
		_, err := ReadDocument(testCase.data, "")
		assert.ErrorIs(t, err, testCase.expected, name)
	}
}

func TestAWrittenWorkbookKeepsTextAsText(t *testing.T) {
	row := make([]OutputCell, 28)
	row[0], row[27] = OutputCell{Text: `=HYPERLINK("a")<&`}, OutputCell{Number: 0.5, IsNumber: true}
	var content bytes.Buffer
	require.NoError(t, WriteWorkbook(&content, "Results", [][]OutputCell{row}))
	assert.Equal(t, []Cell{{0, 1, row[0].Text}, {27, 1, "0.5"}}, readCells(t, content.Bytes(), ""))
	assert.Contains(t, formatWorksheet([][]OutputCell{row}), `t="inlineStr"><is><t>=HYPERLINK`)
}

func FuzzReadOfficeXML(f *testing.F) {
	f.Add(`<row r="2"><c r="C2" t="s"><v>0</v></c></row><tbl><tr><tc><p><t>a</t></p></tc></tr></tbl>`)
	f.Fuzz(func(t *testing.T, markup string) {
		for _, data := range [][]byte{buildWorkbook(t, "<si><t>a</t></si>", markup, ""), buildArchive(t, map[string]string{wordDocumentPath: markup})} {
			if _, err := ReadDocument(data, ""); err == nil {
				for _, cell := range readCells(t, data, "") {
					assert.True(t, cell.Line >= 1 && cell.Text != "", cell)
				}
			}
		}
	})
}

package format

import (
	"html"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/i18n"
)

func newExportFormatter(isTraditional bool, style pinyin.Style) *Formatter {
	return &Formatter{Catalogue: i18n.LoadCatalogue(i18n.English), Language: i18n.English, Traditional: isTraditional, Style: style}
}

func TestAnAnkiNoteHasTheWholeEntryOnItsBack(t *testing.T) {
	file := string(newExportFormatter(true, pinyin.Hidden).FormatAnkiFile(app.List{Name: "Fables", Idioms: []string{"画蛇添足"}}))
	note, hasHeaders := strings.CutPrefix(file, "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Fables\n#columns:Front\tBack\n")
	require.True(t, hasHeaders, file)
	fields, details := strings.Split(note, "\t"), dictionary.FindEntry("画蛇添足").GetDetails()
	require.Len(t, fields, 2)
	assert.Equal(t, "畫蛇添足", fields[0])
	for _, expected := range []string{
		"huà shé tiān zú", details.Meaning.Chinese.GetText(true), details.Meaning.English, details.Example.Chinese.GetText(true),
		details.Example.English, details.Story.English, details.Similar[0].Traditional, details.Glosses[1],
	} {
		assert.Contains(t, html.UnescapeString(fields[1]), expected)
	}
}

func TestOwnTextStaysTextInAnkiAndPleco(t *testing.T) {
	list := app.List{Name: "a::b/c\n#html:false", Idioms: []string{"桌椅板凳"}, Annotations: map[string]dictionary.Annotation{
		"桌椅板凳": {Meaning: "=1+1 <img src=x> \"[sound:x]\" {{c1::y}}\uEAB2\tz"},
	}}
	formatter := newExportFormatter(false, pinyin.Marks)
	anki := strings.Split(string(formatter.FormatAnkiFile(list)), "\n")
	require.Len(t, anki, 7)
	assert.Equal(t, "#deck:a：：b/c #html:false", anki[3])
	assert.Contains(t, anki[5], "<p>=1+1 &lt;img src=x&gt; &#34;&#91;sound:x]&#34; &#123;&#123;c1::y}} z")
	pleco := strings.Split(string(formatter.FormatPlecoFile(list)), "\n")
	require.Len(t, pleco, 3)
	assert.Equal(t, "//a::b／c #html:false", pleco[0])
	assert.Contains(t, pleco[1], "桌椅板凳[桌椅板凳]\tzhuo1yi3ban3deng4\t'=1+1 <img src=x> \"[sound:x]\" {{c1::y}} z")
}

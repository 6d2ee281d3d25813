package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary/table"
)

func newReadingTable(rows ...string) readingTable {
	readings := readingTable{}
	for _, row := range rows {
		word, reading, _ := strings.Cut(row, " ")
		readings.add(word, reading)
	}
	return readings
}

// newTestCompiler returns a compiler whose references have a few characters and no words.
func newTestCompiler() *compiler {
	readings := map[rune][]string{}
	for row := range strings.FieldsSeq("老,lǎo 调,diào,tiáo 重,zhòng,chóng 弹,dàn,tán 一,yī 不,bù 长,cháng,zhǎng 得,dé,de,děi 很,hěn") {
		fields := splitCommas(row)
		readings[[]rune(fields[0])[0]] = fields[1:]
	}
	return &compiler{references: &references{standardReadings: readings}, corrections: &corrections{}, content: &content{}}
}

func newTestDirectory(t *testing.T, files map[string]string) *directory {
	t.Helper()
	d := &directory{path: t.TempDir()}
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(d.path, name)), 0o755))
		d.writeFile(name, text)
	}
	require.NoError(t, d.err)
	return d
}

func joinField(words []word, field int) string {
	var values []string
	for _, w := range words {
		values = append(values, w[field])
	}
	return strings.Join(values, "/")
}

func TestReadingTableNormalizesReadings(t *testing.T) {
	readings := newReadingTable("一不绿光 Yi2 bú  lu:4　ɡuānɡ", "一不绿光 yī bù")
	assert.Equal(t, [][]string{{"yī", "bù", "lǜ", "guāng"}}, readings["一不绿光"])
}

func TestReadingTrustsSourcesInOrder(t *testing.T) {
	const text, right, wrong = "老调重弹", "lǎo diào chóng tán", "lǎo diào zhòng dàn"
	for name, tc := range map[string]struct {
		cedict, weak, correction string
		hasConflict              bool
	}{
		"all agree":             {cedict: right, weak: right},
		"outvoted but stronger": {cedict: right, weak: wrong, hasConflict: true},
		"not a known reading":   {cedict: "lǎo diào chóng tān", weak: right, hasConflict: true},
		"only weak sources":     {weak: right, hasConflict: true},
		"corrected":             {cedict: wrong, weak: wrong, correction: right},
	} {
		c := newTestCompiler()
		c.cedict, c.zdic, c.xinhua = newReadingTable(text+" "+tc.cedict), newReadingTable(text+" "+tc.weak), newReadingTable(text+" "+tc.weak)
		c.readings = map[string]string{text: tc.correction}
		assert.Equal(t, right, c.chooseReading(text).value, name)
		assert.Equal(t, tc.hasConflict, c.chooseReading(text).conflict != "", name)
	}
}

func TestTraditionalConflictsWhenSourcesDiffer(t *testing.T) {
	c := newTestCompiler()
	c.opencc = opencc{characters: conversions{"发": {"發", "髮"}, "为": {"爲"}}, phrases: conversions{"白发": {"白髮"}}, taiwan: conversions{"爲": {"為"}}}
	c.cedictForms = map[string][]string{"发为白发": {"發爲白髮"}, "一发": {"一髮"}}
	assert.Equal(t, choice{value: "發為白髮"}, c.chooseTraditional("发为白发"))
	assert.NotEmpty(t, c.chooseTraditional("一发").conflict)
}

func TestEntriesAreClassifiedAndRanked(t *testing.T) {
	c := newTestCompiler()
	c.jieba = map[string]int{"走头无路": 900, "一心一意": 50, "长治久安": 5000, "解放思想": 999, "盗墓笔记": 9, "中华民族": 9}
	c.confirmed = map[string]bool{"走头无路": true, "一心一意": true, "盗墓笔记": true, "无人收录": true}
	c.answerMeanings = map[string]meaning{"走投无路": {english: "Cornered."}, "一心一意": {}, "解放思想": {}, "长治久安": {}}
	c.usages = map[string]usage{"一心一意": {familiarity: 5}, "走投无路": {familiarity: 3}, "长治久安": {familiarity: 3, isOfficial: true}}
	c.supplements = map[string]supplement{"五十步笑百步": {}}
	c.misspelt = map[string]string{"走头无路": "走投无路"}
	c.junk = map[string]bool{"盗墓笔记": true}
	c.labels = map[string]label{"解放思想": phrase}
	c.additions = []string{"与时俱进"}
	c.buildEntries()
	var texts []string
	for _, e := range c.entries {
		texts = append(texts, e.text)
	}
	assert.Equal(t, []string{"一心一意", "走投无路", "长治久安", "解放思想", "与时俱进", "五十步笑百步"}, texts)
	assert.Len(t, c.listEntriesThrough(answerClass), 3)
	assert.Equal(t, []string{"一心一意", "走投无路"}, c.listDailyCandidates())
	assert.Equal(t, []int{1}, c.resolveLinks([]string{"走头无路", "啊啊啊啊", "走投无路", "与时俱进"}))
}

func TestProseFollowsCorrectionsAndRules(t *testing.T) {
	c := newTestCompiler()
	c.proseReadings = map[string]string{"长": "cháng", "得": "de", "长得": "zhǎng de"}
	d := newTestDirectory(t, map[string]string{"corrections/prose-rules.tsv": "得\tděi\t<start>\t-\n得\tdé\t-\t不\n"})
	c.contextRules = loadContextRules(d)
	require.NoError(t, d.err)
	assert.Equal(t, "zhǎng/de/hěn/cháng//děi/bù/dé/bù", joinField(c.annotateText("长得很长，得不得不", entry{}), table.WordReading))
}

func TestProseTakesTaiwanWording(t *testing.T) {
	c := newTestCompiler()
	c.taiwanWording, c.opencc.characters = map[string]string{"质量": "品质"}, conversions{"质": {"質"}}
	assert.Equal(t, "「/品質/」", joinField(c.annotateText("“质量”", entry{}), table.WordTraditional))
}

func TestInvalidCorrectionsAreNamed(t *testing.T) {
	c := newTestCompiler()
	c.readings = map[string]string{"老调重弹": "lǎo diào chóng tàn"}
	c.traditional = map[string]string{"一心一意": "一心"}
	c.misspelt = map[string]string{"走头无路": "走偷无路", "走偷无路": "走投无路"}
	c.additions = []string{"莫须有"}
	for _, expected := range []string{"老调重弹", "一心一意", "走头无路", "莫须有"} {
		assert.ErrorContains(t, c.validateCorrections(), expected)
	}
}

func TestInvalidContentRowsAreSkippedWithAWarning(t *testing.T) {
	const usageRow = "\t再加就是画蛇添足。\tIt would spoil it.\tdraw|snake|add|feet\t贬\tE\t5m\t-\t-\tfolly\t多余\toverdo\t-\n"
	c := loadContent(newTestDirectory(t, map[string]string{
		"topics.tsv":         "",
		"entries/part-1.tsv": "\ufeff画蛇添足" + usageRow + "守株待兔" + usageRow,
		"stories.tsv":        "画蛇添足\tfable\t故事。\tA story.\r\n守株待兔\tlegend\t故事。\tA story.\n",
	}))
	assert.True(t, c.usages["画蛇添足"].isMature)
	assert.Equal(t, "A story.", c.stories["画蛇添足"].english)
	require.Len(t, c.warnings, 2)
	assert.Contains(t, c.warnings[0], "must contain the headword")
	assert.Contains(t, c.warnings[1], "unknown story kind")
}

func TestRepairingDailiesMovesNoOtherDay(t *testing.T) {
	assert.Equal(t, []string{"c", "d", "a"}, (&content{}).repairDailies([]string{"c", "b", "a"}, []string{"a", "c", "d", "e"}))
}

func TestScheduleDailiesPutsDealtIdiomsLast(t *testing.T) {
	assert.Equal(t, []string{"b", "c", "a"}, scheduleDailies([]string{"a", "b", "c"}, []string{"c", "x", "a"}))
}

package dictionary

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/table"
	"chengyuwordle/engine/guess"
)

func TestEveryAnswerAndSayingHasAWholeEntry(t *testing.T) {
	for _, entry := range listAllEntries() {
		details := entry.GetDetails()
		if entry.IsAnswer || entry.IsSaying {
			require.Equal(t, 1, strings.Count(details.Example.Chinese.GetText(false), entry.Text), entry.Text)
			require.Contains(t, details.Example.Chinese.GetText(true), entry.Traditional)
			require.Len(t, details.Glosses, len(entry.GetGlyphs()), entry.Text)
			require.True(t, details.Example.English != "" && details.Connotation != "" && details.Register != "" && entry.HasMeaning(), entry.Text)
			require.NotEmpty(t, entry.ListTopics(), entry.Text)
		}
		require.Equal(t, entry.GetStoryKind() == NoStory, details.Story.IsEmpty(), entry.Text)
		for _, link := range slices.Concat(details.Similar, details.Opposite) {
			require.True(t, link != entry && link.HasMeaning() && link.Standard == "", "%s links to %s", entry.Text, link.Text)
		}
	}
}

func TestContentCounts(t *testing.T) {
	var storyCount, sourceCount int
	for _, entry := range ListAnswers() {
		details := entry.GetDetails()
		if !details.Story.IsEmpty() {
			storyCount++
		}
		if !details.Source.IsEmpty() {
			sourceCount++
		}
	}
	assert.GreaterOrEqual(t, storyCount, 450)
	assert.GreaterOrEqual(t, sourceCount, 1500)
	assert.GreaterOrEqual(t, len(ListSayings()), 300)
}

// This fails when the content is edited and the tables are not compiled again.
func TestTablesHoldTheContent(t *testing.T) {
	for pattern, getText := range map[string]func(Details) Passage{
		"entries/part-*.tsv": func(d Details) Passage { return d.Example },
		"notes.tsv":          func(d Details) Passage { return d.Note },
		"meanings.tsv":       func(d Details) Passage { return d.Meaning },
	} {
		names, err := fs.Glob(os.DirFS("data"), pattern)
		require.NoError(t, err)
		for _, name := range names {
			for text, fields := range readRows(t, name) {
				if entry := FindEntry(text); entry != nil {
					passage := getText(entry.GetDetails())
					require.Equal(t, fields[:2], []string{passage.Chinese.GetText(false), passage.English}, "%s in %s", text, name)
				}
			}
		}
	}
}

func TestEveryWordOfProseHasASyllableForEachCharacter(t *testing.T) {
	for index := range proseFile.GetRows(table.WordRows).Len() {
		for _, traditional := range []bool{false, true} {
			text, mainland, taiwan := decodeWord(proseFile.GetRows(table.WordRows).Get(index), traditional)
			for _, reading := range []string{mainland, selectReading(guess.Taiwan, mainland, taiwan)} {
				syllables := strings.Fields(reading)
				require.Len(t, syllables, len(slices.DeleteFunc([]rune(text), func(r rune) bool { return !IsHan(r) })), text)
				assert.False(t, slices.ContainsFunc(syllables, func(s string) bool { return !pinyin.IsWellFormed(s) }), "%s is read %s", text, reading)
			}
		}
	}
}

func TestTraditionalProseHasTaiwanWording(t *testing.T) {
	for _, entry := range listAllEntries() {
		details := entry.GetDetails()
		text := entry.Traditional + details.Meaning.Chinese.GetText(true) + details.Example.Chinese.GetText(true) + details.Story.Chinese.GetText(true)
		for _, mainlandForm := range []string{"質量", "網絡", "出租車", "嚐膽", "多採多姿", "“"} {
			require.NotContains(t, text, mainlandForm)
		}
	}
	assert.Equal(t, "臥薪嘗膽", requireEntry(t, "卧薪尝胆").Traditional)
}

func TestTaiwanReadings(t *testing.T) {
	for text, expected := range map[string]string{
		"微不足道": "wéi bù zú dào", "不期而遇": "bù qí ér yù", "悬崖勒马": "xuán yái lè mǎ", "叶公好龙": "shè gōng hào lóng", "画蛇添足": "",
	} {
		assert.Equal(t, expected, requireEntry(t, text).TaiwanReading, text)
	}
	assert.Greater(t, len(SelectAnswers(CountEntries(), func(e *Entry) bool { return e.TaiwanReading != "" })), 400)
	assert.Equal(t, "qí", GetStandaloneGlyphIn('期', guess.Taiwan).Readings[0].String())
}

func TestSources(t *testing.T) {
	for text, expected := range map[string]string{
		"守株待兔": "韓非子五蠹", "画蛇添足": "戰國策齊策二", "拔苗助长": "孟子公孫丑上", "温故知新": "論語為政", "萍水相逢": "王勃滕王閣序",
	} {
		source := requireEntry(t, text).GetDetails().Source
		assert.Equal(t, expected, source.Author.GetText(true)+source.Work.GetText(true)+source.Chapter.GetText(true))
		assert.True(t, source.IsOrigin, text)
	}
	source := requireEntry(t, "心腹之交").GetDetails().Source
	assert.False(t, source.IsOrigin)
	assert.Equal(t, "Ming dynasty", source.Period.English)
	assert.Equal(t, "shuǐ hǔ zhuàn", pinyin.Join(source.Work.ListWords(false, guess.Mainland)[0].Syllables, pinyin.Marks, " "))
}

func TestEveryCharacterOfAnAnswerHasAGloss(t *testing.T) {
	for _, entry := range ListAnswers() {
		for _, char := range entry.Chars {
			require.NotEmpty(t, GetCharacter(char).Gloss, string(char))
		}
	}
	assert.Equal(t, "snake", GetCharacter('蛇').Gloss)
	assert.Equal(t, "heart; mind", GetCharacter('心').Gloss)
}

func BenchmarkOpenEntry(b *testing.B) {
	for index := 0; b.Loop(); index++ {
		details := GetEntryAt(index % 1000).GetDetails()
		for _, passage := range []Passage{details.Meaning, details.Example, details.Story, details.Note} {
			passage.Chinese.ListWords(true, guess.Taiwan)
		}
	}
}

func TestUnconfirmedSourcesAreNotShown(t *testing.T) {
	for _, text := range []string{"临危受命", "流水无情", "摇头摆尾", "膏腴之地", "恃才傲物", "尽忠报国", "山穷水尽", "从容不迫", "齐心合力", "锱铢必较", "穷困潦倒"} {
		assert.False(t, requireEntry(t, text).GetDetails().Source.IsOrigin, text)
	}
	for _, text := range []string{"水滴石穿", "殃及池鱼", "目不忍睹"} {
		assert.True(t, requireEntry(t, text).GetDetails().Source.IsEmpty(), text)
	}
}

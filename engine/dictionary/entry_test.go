package dictionary

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
)

func requireEntry(t *testing.T, text string) *Entry {
	t.Helper()
	entry := FindEntry(text)
	require.NotNil(t, entry, text)
	return entry
}

// readRows returns the rows of a file that the tables were compiled from, by their first field.
func readRows(t *testing.T, name string) map[string][]string {
	t.Helper()
	data, err := os.ReadFile("data/" + name)
	require.NoError(t, err)
	rows := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); fields[0] != "" && line[0] != '#' {
			rows[fields[0]] = fields[1:]
		}
	}
	return rows
}

func listAllEntries() []*Entry {
	entries := make([]*Entry, CountEntries())
	for index := range entries {
		entries[index] = GetEntryAt(index)
	}
	return entries
}

func TestDictionarySize(t *testing.T) {
	assert.Greater(t, len(ListEntries()), 28000)
	assert.Greater(t, len(ListAnswers()), 7000)
	assert.Equal(t, CountEntries(), len(ListEntries())+len(ListSayings()))
}

func TestEveryEntryIsConsistent(t *testing.T) {
	for index, entry := range listAllEntries() {
		require.Same(t, entry, FindEntry(entry.Text))
		require.Equal(t, !entry.IsSaying, string(entry.Chars[:]) == entry.Text, entry.Text)
		require.Len(t, []rune(entry.Traditional), len([]rune(entry.Text)), entry.Text)
		require.EqualValues(t, index+1, entry.Rank)
		require.Equal(t, index < len(ListAnswers()), entry.IsAnswer, entry.Text)
		if entry.Standard != "" {
			require.False(t, entry.IsAnswer, entry.Text)
			requireEntry(t, entry.Standard)
		}
	}
}

func TestEverySyllableIsWellFormed(t *testing.T) {
	for _, entry := range listAllEntries() {
		for _, standard := range []guess.Standard{guess.Mainland, guess.Taiwan} {
			chars, syllables := []rune(NormalizeText(entry.Text)), strings.Split(entry.GetReadingIn(standard), " ")
			require.Len(t, syllables, len(chars), entry.Text)
			for index, char := range chars {
				syllable := syllables[index]
				// 不 is fǒu where it stands for 否.
				isCitationTone := (char != '一' || syllable == "yī") && (char != '不' || syllable == "bù" || syllable == "fǒu")
				require.True(t, pinyin.IsWellFormed(syllable) && isCitationTone && pinyin.IsWellFormed(GetCharacter(char).Reading), "%c in %s", char, entry.Text)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	for text, expected := range map[string]string{
		// The character's usual reading would be wrong.
		"未雨绸缪": "wèi yǔ chóu móu", "心宽体胖": "xīn kuān tǐ pán", "虚与委蛇": "xū yǔ wēi yí",
		"图穷匕见": "tú qióng bǐ xiàn", "丢卒保车": "diū zú bǎo jū", "好逸恶劳": "hào yì wù láo",
		// One character, two readings.
		"板上钉钉": "bǎn shàng dìng dīng",
		// The name of a hexagram.
		"屯蹶否塞": "zhūn jué pǐ sè",
		// A strong source is wrong.
		"装模作样": "zhuāng mú zuò yàng", "转败为胜": "zhuǎn bài wéi shèng", "绿林大盗": "lù lín dà dào",
		"前程似锦": "qián chéng sì jǐn", "率先垂范": "shuài xiān chuí fàn",
		// The weak sources share a typo.
		"一览无余": "yī lǎn wú yú", "老调重弹": "lǎo diào chóng tán",
		// No source has it.
		"久久为功": "jiǔ jiǔ wéi gōng", "警钟长鸣": "jǐng zhōng cháng míng",
		// Citation tones, and ü.
		"一丝不苟": "yī sī bù gǒu", "不屑一顾": "bù xiè yī gù", "雄才大略": "xióng cái dà lüè",
	} {
		assert.Equal(t, expected, requireEntry(t, text).Reading, text)
	}
}

func TestTraditionalFollowsTheWord(t *testing.T) {
	for text, expected := range map[string]string{
		"千钧一发": "千鈞一髮", "百发百中": "百發百中", "一干二净": "一乾二淨", "埋头苦干": "埋頭苦幹",
		"大动干戈": "大動干戈", "皇天后土": "皇天后土", "后来居上": "後來居上", "表里如一": "表裡如一",
		"千里迢迢": "千里迢迢", "只言片语": "隻言片語", "玩忽职守": "玩忽職守", "子丑寅卯": "子丑寅卯",
		"为所欲为": "為所欲為", "不着边际": "不著邊際",
	} {
		assert.Equal(t, expected, requireEntry(t, text).Traditional, text)
	}
}

// This fails when a correction is edited and the tables are not compiled again.
func TestTablesHoldTheCorrections(t *testing.T) {
	for name, getValue := range map[string]func(*Entry) string{
		"readings":        func(e *Entry) string { return e.Reading },
		"traditional":     func(e *Entry) string { return e.Traditional },
		"taiwan-readings": func(e *Entry) string { return e.GetReadingIn(guess.Taiwan) },
	} {
		for text, fields := range readRows(t, "corrections/"+name+".tsv") {
			if entry := FindEntry(text); entry != nil {
				assert.Equal(t, fields[0], getValue(entry), "%s in %s", text, name)
			}
		}
	}
	for text, fields := range readRows(t, "corrections/spellings.tsv") {
		switch fields[0] {
		case "variant":
			assert.Equal(t, fields[1], requireEntry(t, text).Standard)
		case "junk":
			assert.Nil(t, FindEntry(text))
		default:
			assert.Equal(t, fields[1], GetMisspellings()[text], text)
		}
	}
	for text, fields := range readRows(t, "corrections/labels.tsv") {
		if entry := FindEntry(text); entry != nil {
			assert.True(t, fields[0] == "mature" || !entry.IsAnswer, text)
			assert.True(t, fields[0] == "phrase" || entry.IsMature, text)
		}
	}
	for text := range readRows(t, "corrections/additions.tsv") {
		requireEntry(t, text)
	}
}

func TestRankIsForLearners(t *testing.T) {
	for _, text := range []string{"画蛇添足", "守株待兔", "对牛弹琴", "马马虎虎", "全力以赴"} {
		assert.Less(t, requireEntry(t, text).Rank, int32(500), text)
	}
	for _, text := range []string{"长治久安", "孰不可忍", "文山会海", "沐猴而冠"} {
		assert.Greater(t, requireEntry(t, text).Rank, int32(1000), text)
	}
}

func TestExamListFacts(t *testing.T) {
	entry := requireEntry(t, "画蛇添足")
	assert.EqualValues(t, AdvancedHSKLevel, entry.HSK)
	assert.Greater(t, len(SelectAnswers(CountEntries(), func(e *Entry) bool { return e.TBCL > 0 })), 600)
	assert.Greater(t, len(SelectAnswers(CountEntries(), func(e *Entry) bool { return e.IsGaokao })), 250)
}

func TestListSpelledEntriesMatchesAScan(t *testing.T) {
	const keys = "一心意三二不无所有知"
	var expected []*Entry
	for _, entry := range listAllEntries() {
		if !entry.IsSaying && strings.Trim(entry.Text, keys) == "" {
			expected = append(expected, entry)
		}
	}
	assert.NotEmpty(t, expected)
	assert.Equal(t, expected, ListSpelledEntries(keys))
}

func TestDescribeText(t *testing.T) {
	assert.Same(t, FindEntry("画蛇添足"), DescribeText("画蛇添足"))
	entry := DescribeText("龙马鱼A")
	assert.Equal(t, &Entry{Text: "龙马鱼A", Traditional: "龍馬魚A", Reading: "lóng mǎ yú ?", Chars: [Length]rune{'龙', '马', '鱼', 'A'}}, entry)
	assert.Zero(t, entry.GetDetails())
}

package lists

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/document"
)

var fables = []string{"画蛇添足", "守株待兔", "亡羊补牢"}

func parseText(t *testing.T, text string) Parsed {
	t.Helper()
	parsed, err := ParseFile([]byte(text), "")
	require.NoError(t, err)
	return parsed
}

func listSelectedTexts(parsed Parsed) (texts []string) {
	for _, item := range parsed.ListSelectedItems() {
		texts = append(texts, item.Text)
	}
	return texts
}

// assertParsed parses text with each line ending. expectedReports has "line:text" for each unknown entry,
// misspelling and problem.
func assertParsed(t *testing.T, text string, expectedIdioms []string, expectedReports string) {
	t.Helper()
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		parsed := parseText(t, strings.ReplaceAll(text, "\n", ending))
		var reports []string
		for _, candidate := range parsed.Candidates {
			if candidate.Kind == Unknown {
				reports = append(reports, fmt.Sprintf("%d:%s", candidate.Line, candidate.Text))
			} else if candidate.Misspelling != "" {
				reports = append(reports, fmt.Sprintf("%d:%s", candidate.Line, candidate.Misspelling))
			}
		}
		for _, problem := range parsed.Problems {
			reports = append(reports, fmt.Sprintf("%d:%s", problem.Line, problem.Text))
		}
		require.Equal(t, expectedIdioms, listSelectedTexts(parsed), text)
		require.Equal(t, expectedReports, strings.Join(reports, " "), text)
	}
}

func TestLayouts(t *testing.T) {
	for name, text := range map[string]string{
		"lines":              "画蛇添足\n守株待兔\n亡羊补牢\n",
		"Traditional":        "畫蛇添足\n守株待兔\n亡羊補牢\n画蛇添足",
		"blank rows":         "\n\n 画蛇添足\u3000\n,,\n\t守株\u200b待兔\n\n\ufeff亡羊补牢",
		"numbers":            "1. 画蛇添足\n2、守株待兔\n3)亡羊补牢",
		"bracketed numbers":  "(1) 画蛇添足\n（二）守株待兔\n③亡羊补牢",
		"other numbers":      "十一、画蛇添足\nb. 守株待兔\n#3 亡羊补牢",
		"numbers on a line":  "1.画蛇添足 2.守株待兔 3.亡羊补牢",
		"bullets":            "- 画蛇添足\n• 守株待兔\n* 亡羊补牢",
		"commas":             "画蛇添足,守株待兔, 亡羊补牢,",
		"Chinese commas":     "画蛇添足、守株待兔，亡羊补牢。",
		"spaces":             "画蛇添足 守株待兔\u3000亡羊补牢",
		"semicolons":         "画蛇添足;守株待兔\n亡羊补牢",
		"nothing between":    "画蛇添足守株待兔\n亡 羊 补 牢",
		"quotes":             "“画蛇添足”《守株待兔》\n【亡羊补牢】",
		"brackets alone":     "(画蛇添足)(守株待兔)\n'亡羊补牢'",
		"JSON":               `["画蛇添足", "守株待兔", "亡羊补牢"]`,
		"stray quote":        "\"画蛇添足\n守株待兔\n亡羊补牢",
		"stray quote, TSV":   "画蛇添足\t\"Overdo\" it\n守株待兔\t\"wait\n亡羊补牢\tmend \"it\"",
		"title":              "成语列表\n画蛇添足\n守株待兔\n亡羊补牢",
		"titles":             "Animal idioms, Class 3B\n王老师的课堂\n2026-09-01\n\n画蛇添足\n守株待兔\n亡羊补牢",
		"title with commas":  "三年级成语,第一单元\n画蛇添足,守株待兔,亡羊补牢",
		"sections":           "第一课\n画蛇添足\nWeek 2\n守株待兔\n第3单元\n# more\n寓言故事：\n亡羊补牢",
		"labels":             "第一课：画蛇添足\n动物成语：守株待兔、亡羊补牢",
		"meanings":           "画蛇添足：多此一举\n守株待兔: to wait, idly\n亡羊补牢——为时未晚，知错就改",
		"meanings, unmarked": "画蛇添足 比喻多余，多此一举\n守株待兔 shǒu zhū dài tù 不劳而获\n亡羊补牢 - better late",
		"meanings on a line": "画蛇添足：做多余的事；守株待兔：等运气\n亡羊补牢",
		"readings on a line": "画蛇添足 huà shé tiān zú 守株待兔 shou zhu dai tu 亡羊补牢 wáng yáng bǔ láo",
		"remarks":            "画蛇添足（多此一举）、守株待兔 (wait, idly), 亡羊补牢",
		"notes below":        "画蛇添足\n释义：做多余的事，多此一举\n守株待兔\n【近义词】刻舟求剑\n亡羊补牢\nSynonym: 知错就改",
		"header":             "Week 3,,\n\n序号,成语,近义词\n1,画蛇添足,多此一举\n2,守株待兔,刻舟求剑\n,,缘木求鱼\n3,亡羊补牢,",
		"synonyms first":     "Synonym\tIdiom\n多此一举\t画蛇添足\n刻舟求剑\t守株待兔\n\t亡羊补牢",
		"unnamed idioms":     "本周,近义词\n画蛇添足,多此一举\n守株待兔,刻舟求剑\n亡羊补牢,",
		"spaced header":      "成语 近义词\n画蛇添足 多此一举\n守株待兔 刻舟求剑\n亡羊补牢",
		"header of readings": "Idiom (pinyin),Chinese\nhua she tian zu,画蛇添足\nshou zhu dai tu,守株待兔\nwang yang bu lao,亡羊补牢",
		"header repeated":    "Chinese,English\n画蛇添足,overdo\nChinese,English\n守株待兔,wait\n亡羊补牢,mend",
		"header twice":       "成语;释义\n画蛇添足;多此一举\n释义;成语\n不劳而获;守株待兔\n改错;亡羊补牢",
		"side by side":       "成语1,拼音,成语2,拼音\n画蛇添足,hua,守株待兔,shou\n亡羊补牢,wang,,",
		"Markdown":           "| Idiom | Meaning |\n|---|---|\n| 画蛇添足 | 多此一举 |\n| 守株待兔 | wait |\n| 亡羊补牢 | mend |",
		"no header":          "画蛇添足,huà shé tiān zú,多此一举\n守株待兔,shǒu zhū dài tù,\"wait, idly\"\n亡羊补牢,wáng yáng bǔ láo,知错就改",
		"meaning column":     "画蛇添足,多此一举\n守株待兔,比喻死守经验\n亡羊补牢,出了问题以后想办法补救",
		"columns before":     "A1\tfables\t画蛇添足\nA2\tfables\t守株待兔\nA3\t\t亡羊补牢",
		"categories":         "寓言故事,画蛇添足\n寓言故事,守株待兔\n历史故事,亡羊补牢",
		"names":              "画蛇添足,王小明\n守株待兔,李小红\n亡羊补牢,张小华",
		"table and list":     "画蛇添足,hua she tian zu,overdo\n守株待兔,亡羊补牢",
		"out of line":        "fables,画蛇添足\nfables,守株待兔\n亡羊补牢,",
		"lines in a cell":    "idiom,notes\n\"画蛇添足\nhuà shé tiān zú\",\"say \"\"no\"\",\n多此一举\"\n\"守株待兔\n亡羊补牢\",",
	} {
		t.Run(name, func(t *testing.T) { assertParsed(t, text, fables, "") })
	}
}

func TestRealisticLayouts(t *testing.T) {
	for name, text := range map[string]string{
		"Pleco text":          "// Lesson 4\n蛇\tshe2\tnoun snake 打草惊蛇 dǎcǎojīngshé alert\n画蛇添足[畫蛇添足]\thua4she2tian1zu2\tidiom overdo\n马[馬]\tma3\tnoun horse 马到成功 win\n守株待兔\tshou3zhu1dai4tu4\twait\n牛\tniu2\tox 对牛弹琴\n亡羊补牢\twang2yang2bu3lao2\tmend",
		"Pleco XML":           `<?xml version="1.0"?><plecoflash><cards><card><entry><headword charset="tc">畫蛇添足</headword><defn>See 多此一举.</defn></entry></card><card><entry><headword charset="sc">守株待兔</headword></entry></card><card><entry><headword charset="sc">亡羊补牢</headword></entry></card></cards></plecoflash>`,
		"Anki":                "#separator:tab\n#html:true\n<ruby>画<rt>huà</rt>蛇<rt>shé</rt></ruby><i>添</i>足&nbsp;\tOverdo.<br>多此一举。\n守[shǒu] 株[zhū] 待[dài] 兔[tù]\tWait.\n<div>亡羊补牢</div>\tMend.",
		"ruby from Word":      "画(huà)蛇(shé)添(tiān)足(zú)\n守（shǒu）株（zhū）待兔\n亡(ㄨㄤˊ)羊补牢",
		"radicals":            "画蛇添⾜\n守株待兔\n亡⽺补牢",
		"Markdown notes":      "# 易错\n\n1. **画蛇添足**：做多余的事。\n   - 别和多此一举混用。\n2. **守株待兔**：等运气。\n   - 不劳而获\n3. **亡羊补牢**：及时补救。",
		"Markdown headings":   "# 日积月累\n## 画蛇添足\n就是多此一举的意思。\n## 守株待兔\n想不劳而获。\n## 亡羊补牢\n> 及时补救。",
		"section headings":    "语文园地五\n日积月累：画蛇添足 守株待兔\n语文园地六\n【日积月累】\n亡羊补牢",
		"idiom as heading":    "引人深思：画蛇添足、守株待兔、亡羊补牢",
		"meaning below":       "画蛇添足\n多此一举。\n守株待兔\n不劳而获，坐享其成。\n亡羊补牢",
		"numbered, no stops":  "1 .\n1.画蛇添足\n多此一举\n2.守株待兔\n不劳而获\n3.亡羊补牢\n知错就改",
		"pinyin below":        "画蛇添足\nhuà shé tiān zú\n守株待兔\nshou zhu dai tu\n亡羊补牢\nwáng yáng bǔ láo",
		"pinyin above":        "huà shé tiān zú\n画蛇添足\nshǒu zhū dài tù\n守株待兔\nwáng yáng bǔ láo\n亡羊补牢",
		"message":             "家长们好！今天学了画蛇添足、守株待兔、亡羊补牢三个成语，希望大家再接再厉。",
		"message with 和":      "同学们：请复习画蛇添足和守株待兔，还有“亡羊补牢”。\n谢谢配合！",
		"message with colon":  "各位家长，本周成语：画蛇添足、守株待兔、亡羊补牢。请督促孩子，持之以恒。",
		"story":               "他写作文总爱画蛇添足，平时又想守株待兔。\n老师说，亡羊补牢，还来得及。",
		"chat":                "王老师 09:12\n今天学了“画蛇添足”和“守株待兔”。\n小明妈妈 09:15\n收到\n王老师 09:20\n明天学“亡羊补牢”。",
		"bracketed headwords": "【画蛇添足】多此一举。\n【守株待兔】不劳而获\n【亡羊补牢】为时未晚。",
		"grid under pinyin":   "huà shé tiān zú\tshǒu zhū dài tù\twáng yáng\n画蛇添足\t守株待兔\t\nwáng yáng bǔ láo\tx y\t\n亡羊补牢\t\t",
		"English prose":       "This week we learn 画蛇添足, then 守株待兔 and finally 亡羊补牢. Enjoy!",
	} {
		t.Run(name, func(t *testing.T) { assertParsed(t, text, fables, "") })
	}
}

func TestUnknownEntriesAreReportedByLine(t *testing.T) {
	for name, testCase := range map[string]struct{ text, reports string }{
		"lines":             {"画蛇添足\n\n啊啊啊啊\n守株待兔\nhello there\n你好\n亡羊补牢", "3:啊啊啊啊 6:你好"},
		"first line":        {"画蛇添脚\n画蛇添足\n守株待兔\n亡羊补牢", "1:画蛇添脚"},
		"under a title":     {"成语列表\n画蛇添足了\n画蛇添足\n守株待兔\n亡羊补牢", "2:画蛇添足了"},
		"numbered first":    {"1. 你好\n2. 画蛇添足\n3. 守株待兔\n4. 亡羊补牢", "1:你好"},
		"among commas":      {"画蛇添足,啊啊啊啊,守株待兔,你好,亡羊补牢", "1:啊啊啊啊 1:你好"},
		"in a Chinese list": {"你好、画蛇添足、守株待兔\n亡羊补牢，对牛弹", "1:你好 2:对牛弹"},
		"after a label":     {"AABB式：啊啊哦哦 画蛇添足 守株待兔\n亡羊补牢", "1:啊啊哦哦"},
		"a blank":           {"画蛇添足\n守株待兔\n亡羊补牢\n对牛_琴", "4:对牛_琴"},
		"a saying":          {"画蛇添足\n守株待兔\n亡羊补牢\n天天吃苹果，医生远离我", "4:天天吃苹果，医生远离我"},
		"with a meaning":    {"画蛇添足：多余\n啊啊啊啊：多此一举\n守株待兔\n亡羊补牢", "2:啊啊啊啊"},
		"after a long cell": {"成语,释义\n画蛇添足,\"一\n二\n三\"\n你好,多此一举\n守株待兔,\n亡羊补牢,", "5:你好"},
		"beside long cells": {"释义,成语\n\"one\ntwo\",啊啊啊啊\n,画蛇添足\n,守株待兔\n,亡羊补牢", "3:啊啊啊啊"},
		"without a header":  {"画蛇添足,hua she\n啊啊啊啊,a a,多此一举\n守株待兔,shou zhu\n亡羊补牢,wang yang", "2:啊啊啊啊"},
		"like a header":     {"啊啊啊啊,meaning\n画蛇添足,meaning\n守株待兔,meaning\n亡羊补牢,meaning", "1:啊啊啊啊"},
		"like a number":     {"画蛇添足\n一五一\n守株待兔\n亡羊补牢", "2:一五一"},
		"meanings first":    {"overdo,x y,画蛇添足\n不劳而获,x y,守株待兔\nnothing,x y,啊啊啊啊\n亡羊补牢", "3:啊啊啊啊"},
	} {
		t.Run(name, func(t *testing.T) { assertParsed(t, testCase.text, fables, testCase.reports) })
	}
}

func TestAMisspellingIsReportedAndCorrected(t *testing.T) {
	assertParsed(t, "走頭無路\n画蛇添足\n走投无路", []string{"走投无路", "画蛇添足"}, "1:走頭無路")
}

func TestSayingsStayWhole(t *testing.T) {
	saying := "星星之火，可以燎原"
	for _, text := range []string{saying, "星星之火,可以燎原", "1. 星星之火可以燎原", "星星之火, 可以燎原\tspark"} {
		assertParsed(t, text, []string{saying}, "")
	}
	expected := []string{"画蛇添足", "五十步笑百步", saying, "守株待兔"}
	for _, separator := range []string{"\n", "、", "，", " "} {
		assertParsed(t, strings.Join(expected, separator), expected, "")
	}
}

func TestListsWithoutIdioms(t *testing.T) {
	assertParsed(t, "", nil, "")
	assertParsed(t, "成语列表\n成语,拼音\n", nil, "")
	assertParsed(t, "apple\npear", nil, "")
	assertParsed(t, "1,啊啊啊啊,a a a a\n2,哦哦哦哦,o o o o", nil, "1:啊啊啊啊 2:哦哦哦哦")
}

func TestOtherIdiomsAreOfferedUnselected(t *testing.T) {
	parsed := parseText(t, "日积月累：\n成语,近义词,例句\n画蛇添足,多此一举,他总是三心二意。\n多此一举,,")
	var mentioned []string
	for _, candidate := range parsed.Candidates[2:] {
		assert.Equal(t, Mentioned, candidate.Kind)
		mentioned = append(mentioned, candidate.Text)
	}
	assert.Equal(t, []string{"画蛇添足", "多此一举"}, listSelectedTexts(parsed))
	assert.Equal(t, []string{"日积月累", "三心二意"}, mentioned)
}

func TestTheTeachersNotesAreKept(t *testing.T) {
	const meaning, english, example = "做多余的事，反而不好。", "To overdo, and spoil", "别再画蛇添足了。"
	for text, expected := range map[string]dictionary.Annotation{
		"画蛇添足：" + meaning: {Meaning: meaning},
		"1. **画蛇添足**（huà shé tiān zú）：" + meaning + "例句：" + example:   {Meaning: meaning, Example: example},
		"画蛇添足 hua she tian zu - " + english:                           {English: english},
		"画蛇添足\n【释义】" + meaning + "\n近义词：多此一举\n例：别再～了。":                {Meaning: meaning, Example: example},
		"画蛇添足\nhuàshétiānzú\n" + meaning + "\n请家长签字。":                 {Meaning: meaning},
		"释义\t成语\t备注\t造句\n" + meaning + "\t画蛇添足\t下周一小测验\t" + example:   {Meaning: meaning, Example: example},
		"画蛇添足[畫蛇添足]\thua4she2tian1zu2\t" + english + "<br>" + meaning: {Meaning: meaning, English: english},
		"画蛇添足,fables\n守株待兔,fables":                                    {},
		"长乐银行\tchang2le4yin2hang2\t" + english:                        {English: english, Reading: "cháng lè yín háng"},
		"画蛇添足：" + dictionary.FindEntry("画蛇添足").GetMeaning().Chinese:   {},
	} {
		assert.Equal(t, expected, parseText(t, text).Candidates[0].Annotation, text)
	}
}

func TestAnAnnotatedFileIsReadBackWhole(t *testing.T) {
	items := []Item{
		{"长乐银行", dictionary.Annotation{Reading: "cháng lè yín háng", Meaning: "一家银行。", Example: "他在长乐银行上班。"}},
		{"画蛇添足", dictionary.Annotation{English: `Say "enough", then stop`}},
		{Text: "练习"}, {Text: "天天吃苹果，医生远离我"}, {Text: "今天的作业今天一定要做完"}, {Text: "意思"},
	}
	assert.Equal(t, items, parseText(t, string(FormatAnnotatedFile(items, false))).ListSelectedItems())
}

func TestTheWholeDictionaryIsRead(t *testing.T) {
	texts := append(dictionary.CollectTexts(dictionary.ListEntries()), dictionary.CollectTexts(dictionary.ListSayings())...)
	parsed := parseText(t, string(FormatAnnotatedFile(NewItems(texts), false)))
	assert.Equal(t, texts, listSelectedTexts(parsed))
	for _, candidate := range parseText(t, string(FormatAnnotatedFile(NewItems(texts), true))).Candidates {
		require.True(t, candidate.IsSelected && candidate.Misspelling == "", candidate)
	}
}

func TestNoIdiomIsDroppedWhateverTheLayout(t *testing.T) {
	idioms := append([]string{"日积月累", "欲速则不达"}, fables...)
	fillers := []string{
		"\n", "\n", "\n", "\t", ",", "，", "、", "：", "。", " ", "1. ", "  - ", "# ", "（", "）", "【", "】", `"`, "——",
		"成语", "释义", "近义词", "例句", "Idiom", "huà shé", "to wait", "啊啊啊啊", "各位家长", "第一课", "比喻做事", "和",
	}
	rapid.Check(t, func(t *rapid.T) {
		tokens := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(idioms), rapid.SampledFrom(fillers), rapid.SampledFrom(fillers)), 0, 30).Draw(t, "tokens")
		parsed, err := ParseFile([]byte(strings.Join(tokens, "")), "")
		require.NoError(t, err)
		for _, token := range tokens {
			if slices.Contains(idioms, token) {
				assert.True(t, slices.ContainsFunc(parsed.Candidates, func(c Candidate) bool { return c.Text == token }), token)
			}
		}
	})
}

func FuzzParseFile(f *testing.F) {
	for _, seed := range []string{
		"成语列表\r\n1. 画蛇添足、走头无路\n", "成语,释义\n\"畫蛇添足\",\"a\n\"\"b\"\"\"\n", "(一) 守株待兔：x (y, z)\t亡羊补牢",
		"\xff\xfe;u", "成语 近义词\n画 蛇 添 足|;", "第1课 画蛇_足 huà", "<b>长[cháng] 乐</b>\tchang2le4\t例：～了", "学了画蛇添足和“守株待兔”。",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := ParseFile(data, "")
		if err != nil {
			return
		}
		isSeen := map[string]bool{}
		for _, candidate := range parsed.Candidates {
			assert.True(t, IsEntryText(candidate.Text) && IsValidAnnotation(candidate.Text, candidate.Annotation) && candidate.Line >= 1 && !isSeen[candidate.Text], "%+v", candidate)
			isSeen[candidate.Text] = true
		}
	})
}

// BenchmarkParseFile fills the size limit with ordinary lists, and with text that could make a parser rescan.
func BenchmarkParseFile(b *testing.B) {
	entries := dictionary.ListAnswers()
	meanings := make([]dictionary.Meaning, len(entries))
	for index := range entries {
		meanings[index] = entries[index*7%len(entries)].GetMeaning()
	}
	// In a format, N is a number, S and T an idiom in each script, R its reading, M and E meanings, and U an unknown word.
	writeRow := func(data *bytes.Buffer, format string, index int) {
		entry, meaning := &entries[index%len(entries)], meanings[index%len(entries)]
		values := [...]string{fmt.Sprint(index), entry.Text, entry.Traditional, entry.Reading, meaning.Chinese, meaning.English, string([]rune{0x4E00 + rune(index%400), 0x5E00 + rune(index/400), '發', '的'})}
		for _, r := range format {
			if valueIndex := strings.IndexRune("NSTRMEU", r); valueIndex >= 0 {
				data.WriteString(values[valueIndex])
			} else {
				data.WriteRune(r)
			}
		}
	}
	for _, format := range []string{
		"T\n", "S、", "N,S,R,M,\"E\"\n", "N. S：M\n", "MS，", "<b>S</b>\tE<br>M\n", "U\n", "U：M\n",
		",", "ab,", `,"""a`, "(", "啊\n", "成语\n", "成语,拼音\n", "ab ", "a- -", "S：", "S\t", "S\n例：",
	} {
		var data bytes.Buffer
		for index := 0; data.Len() < document.MaxTextBytes-1000; index++ {
			writeRow(&data, format, index)
		}
		b.Run(fmt.Sprintf("%q", format), func(b *testing.B) {
			for b.Loop() {
				_, err := ParseFile(data.Bytes(), "")
				require.NoError(b, err)
			}
		})
	}
}

func TestAnExampleWithAPlaceholderOrTheMisspellingIsKept(t *testing.T) {
	for _, placeholder := range []string{"～", "~", "____", "＿＿＿＿", "（　　）", "(  )", "（____）", "走头无路"} {
		for _, template := range []string{"他已经%s了。", "%s的他只好回家。"} {
			parsed := parseText(t, "成语,例句\n走头无路,"+fmt.Sprintf(template, placeholder)+"\n")
			require.Len(t, parsed.Candidates, 1, placeholder)
			assert.Equal(t, fmt.Sprintf(template, "走投无路"), parsed.Candidates[0].Example, placeholder)
		}
	}
}

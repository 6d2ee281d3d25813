package lists

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// noteRole is what a labelled note or a column says about an idiom.
type noteRole uint8

const (
	// unlabelledRole is for a note whose role must be inferred from its text.
	unlabelledRole noteRole = iota
	// ignoredRole is for synonyms, sources and remarks.
	ignoredRole
	exampleRole
	readingRole
	meaningRole
)

// noteLabels has the words that label notes, in both scripts and in English, by role.
var noteLabels = [...][]string{
	ignoredRole: {
		"近义", "近義", "同义", "同義", "反义", "反義", "相似", "相反", "出处", "出處", "典故", "备注", "備註", "備注", "用法", "注意", "辨析", "感情色彩",
		"synonym", "antonym", "note", "literal", "similar", "opposite", "related", "source",
	},
	exampleRole: {"例句", "造句", "举例", "舉例", "示例", "例", "example", "sentence"},
	readingRole: {"拼音", "注音", "读音", "讀音", "pinyin", "zhuyin", "reading", "pronunciation"},
	meaningRole: {
		"释义", "釋義", "含义", "含義", "涵义", "涵義", "词义", "詞義", "释意", "釋意", "解释", "解釋", "意思", "英文", "英语", "英語", "翻译", "翻譯",
		"meaning", "definition", "translation", "english",
	},
}

// maxLabelBytes bounds the text that is matched against the vocabulary.
const maxLabelBytes = 60

var loadLabelRoles = sync.OnceValue(func() map[string]noteRole {
	roles := map[string]noteRole{}
	for role, labels := range noteLabels {
		for _, label := range labels {
			for _, prefix := range []string{"", "成语", "成語"} {
				for _, suffix := range []string{"", "词", "詞", "s", "成语", "成語"} {
					roles[prefix+label+suffix] = noteRole(role)
				}
			}
		}
	}
	return roles
})

// findLabelRole returns the role of a whole label, as in 近义词：多此一举.
func findLabelRole(text string) noteRole {
	const maxLength = 21
	if len(text) > maxLength {
		return unlabelledRole
	}
	return loadLabelRoles()[strings.ToLower(text)]
}

// findHeadingRole returns the role of a column heading, which may have other words too.
func findHeadingRole(text string) noteRole {
	text = strings.ToLower(text)
	return noteRole(max(0, slices.IndexFunc(noteLabels[:], func(labels []string) bool {
		return slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(text, label) })
	})))
}

// newMatcher returns a predicate for short text. pattern is compiled on first use.
func newMatcher(pattern string) func(text string) bool {
	compile := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(text string) bool { return len(text) <= maxLabelBytes && compile().MatchString(text) }
}

const numeralPattern = `([二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])`

var (
	// isNumbering matches a list marker without its digits and punctuation, or a numbered section.
	isNumbering = newMatcher(`(?i)^(` + numeralPattern + `|[a-z]|[ivx]{2,4}|` +
		`第(` + numeralPattern + `|\d+)([课課周週章组組节節天]|[单單]元|部分)|no|unit|week|lesson|chapter|day|part)$`)

	// isIdiomHeading matches the heading of a column of idioms.
	isIdiomHeading = newMatcher(`(?i)^\P{L}*((四字)?(成[语語]|[词詞][语語条條汇彙]?)(名[称稱])?|生[词詞]|[简簡][体體]|[汉漢]字|` +
		`(chinese )?(idiom|chengyu|word|term|phrase)s?|hanzi|simplified)\P{L}*([(（].*[)）]|[ /](idiom|chengyu)s?|[ /]成[语語])?$`)
)

// titleWords, each of two characters, distinguish a short title from a mistyped idiom.
var titleWords = []string{
	"成语", "成語", "词语", "詞語", "词汇", "詞彙", "词表", "詞表", "生词", "生詞", "生字", "列表", "清单", "清單", "名单", "名單", "单元", "單元", "年级", "年級",
	"复习", "複習", "復習", "练习", "練習", "学习", "學習", "预习", "預習", "作业", "作業", "听写", "聽寫", "默写", "默寫", "期中", "期末", "学期", "學期",
	"本周", "本週", "上周", "上週", "下周", "下週", "每周", "每週", "故事", "寓言", "专题", "專題", "主题", "主題", "积累", "積累", "汇总", "彙總", "大全",
	"测试", "測試", "测验", "測驗", "考试", "考試", "动物", "動物", "数字", "數字", "园地", "園地", "语文", "語文", "国文", "國文", "描写", "描寫", "老师", "老師", "姓名",
	"家长", "家長", "同学", "同學", "各位", "大家", "通知", "提示", "提醒", "任务", "任務", "读一", "讀一",
}

var loadTitleWordSet = sync.OnceValue(func() map[[2]rune]bool {
	set := map[[2]rune]bool{}
	for _, word := range titleWords {
		set[[2]rune([]rune(word))] = true
	}
	return set
})

func hasTitleWord(text string) bool {
	if len(text) > 2*maxLabelBytes {
		return false
	}
	var previous rune
	for _, r := range text {
		if loadTitleWordSet()[[2]rune{previous, r}] {
			return true
		}
		previous = r
	}
	return strings.ContainsRune("类類篇表班", previous)
}

// isDefinition reports whether text starts as a Chinese definition does.
func isDefinition(text string) bool {
	return slices.ContainsFunc([]string{"比喻", "形容", "原指", "本指", "泛指", "多指", "意思是", "意为", "意為", "意指", "表示"}, func(prefix string) bool {
		return strings.HasPrefix(text, prefix)
	})
}

// sectionIdioms are the idioms that textbooks use as section headings.
var sectionIdioms = []string{"日积月累", "温故知新"}

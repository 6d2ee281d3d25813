package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestChooseSource(t *testing.T) {
	newLocation := func(title string, year int) location {
		return location{work: &work{title: title, year: year, citedTitles: []string{title}}, title: title}
	}
	paragraphs := []paragraph{
		{newLocation("古书", -300), "甲乙丙丁。戊己，庚辛。天地而玄黄也。", false},
		{newLocation("史书", 600), "甲乙丙丁，子丑寅卯。东南西北。", false},
		{newLocation("小说", 1700), "子丑寅卯，春夏秋冬。梅兰与竹菊也。", false},
		{newLocation("类书", 590), "东南西北。", true},
	}
	for name, tc := range map[string]struct {
		headword, citedTitle, quotation, expectedTitle string
		isOrigin                                       bool
	}{
		"cited and verbatim":           {"子丑寅卯", "史书", "", "史书", true},
		"cited and quoted":             {"天地玄黄", "古书", "天地而玄黄也", "古书", true},
		"quotation is not in the work": {"天地玄黄", "史书", "天地而玄黄也", "", false},
		"quotation is unrelated":       {"日月盈昃", "古书", "天地而玄黄也", "", false},
		"not cited":                    {"子丑寅卯", "", "", "", false},
		"older than the cited work":    {"甲乙丙丁", "史书", "", "史书", false},
		"cited work is late":           {"春夏秋冬", "小说", "", "小说", false},
		"late use of an older idiom":   {"春夏秋冬", "佚书", "", "", false},
		"slightly older hidden use":    {"东南西北", "史书", "", "史书", false},
		"quotation has a fragment":     {"天地不仁", "古书", "天地而玄黄也", "", false},
		"late work, other wording":     {"梅兰竹菊", "小说", "梅兰与竹菊也", "", false},
		"split by punctuation":         {"戊己庚辛", "", "", "", false},
	} {
		citations := map[string]*citation{}
		if tc.citedTitle != "" {
			citations[tc.headword] = &citation{title: tc.citedTitle, quotation: []rune(tc.quotation)}
		}
		found := collectEvidence([]string{tc.headword}, citations, paragraphs)[tc.headword]
		actual, ok := corpus{paragraphs}.chooseSource(sourceQuery{headword: tc.headword, cited: citations[tc.headword], found: found})
		if assert.Equal(t, tc.expectedTitle != "", ok, name); ok {
			assert.Equal(t, tc.expectedTitle, actual.title, name)
			assert.Equal(t, tc.isOrigin, actual.isOrigin, name)
		}
	}
}

func TestParseLocation(t *testing.T) {
	for _, tc := range []struct{ style, label, expected string }{
		{"first", "公孙丑章句下/第十一节", "书公孙丑下"}, {"last", "颜渊篇", "书颜渊"}, {"state", "齐四/齐宣王见颜斶", "书齐策四"},
		{"ode", "小雅/鹿鸣之什/天保", "书小雅·天保"}, {"numbered", "21章 节用(中)", "书节用中"}, {"episode", "第九回 标题", "书第九回"},
		{"biography", "蜀书/诸葛亮传", "书蜀书·诸葛亮传"}, {"biography", "蜀书/杜周杜许孟来尹李谯郤", "书"}, {"all", "渔父/渔父", "书渔父"},
		{"none", "列传/第四章", "书"}, {anthologyStyle, "魏晋：西晋·李密 ·陈情表", "李密陈情表"}, {anthologyStyle, "李白·相和歌辞 猛虎行", "李白猛虎行"},
	} {
		l, _ := (&work{title: "书", chapterStyle: tc.style}).parseLocation(tc.label)
		assert.Equal(t, tc.expected, l.author+l.title+l.chapter)
	}
}

package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/lists/document"
)

func TestLists(t *testing.T) {
	s := newShell(t)
	r := s.try("", "lists add", "Week 1", s.file("成语,释义\r\n未雨綢繆,prepare\r\n走头无路,stuck\r\n啊啊啊啊,none\r\n"))
	r.is("2 idioms understood.\n‘Week 1’ now has 2.\n")
	assert.Equal(t, "Line 3: ‘走头无路’ is misspelt; added as 走投无路.\nLeft out, not in the dictionary (--all keeps them as your own entries): 啊啊啊啊\n", r.errOut)
	s.runCommand("1. 画蛇添足、未雨绸缪", "lists add", "week 1", "-").shows("now has 3")
	s.runCommand("", "lists show", "Week 1").is("未雨绸缪\n走投无路\n画蛇添足\n")
	s.runCommand("", "lists anki", "Week 1").shows("#separator:tab\n", "#deck:Week 1\n", "未雨绸缪\t<p><b>wèi yǔ chóu móu</b>", "<br>prepare<", "Example: ", "未雨綢繆")
	s.runCommand("", "lists pleco", "Week 1").shows("//Week 1\n未雨绸缪[未雨綢繆]\twei4yu3chou2mou2\t", "\uEAB1prepare")
	s.runCommand("未雨绸缪", "play Xzq2i")
	s.runCommand("", "lists").shows("Week 1\t1 of 3\nstarred\t0 of 0\nhsk\t", "top100\t")
	s.runCommand("", "lists remove", "Week 1").is("")
	s.try("", "lists show", "Week 1").fails("no list called")
}

func TestARefusedListIsNotSaved(t *testing.T) {
	s := newShell(t)
	for content, cause := range map[string]string{
		"": "No idioms", "\xd0\xcf\x11\xe0": ".xlsx or .docx", strings.Repeat(" ", document.MaxTextBytes+1): "limit is 2 MB",
	} {
		s.try(content, "lists add mine -").fails(cause)
	}
	s.try("画蛇添足", "lists add hsk -").fails("no built-in list has")
	s.runCommand("", "lists").hides("mine")
}

func TestAllTakesTheIdiomsThatWereLeftOut(t *testing.T) {
	s := newShell(t)
	const content = "成语,近义词\n画蛇添足,多此一举\n长乐银行,\n"
	r := s.try(content, "lists add mine -")
	assert.Contains(t, r.errOut, "多此一举")
	assert.Contains(t, r.errOut, "长乐银行")
	s.runCommand(content, "lists add mine - --all")
	s.runCommand("", "lists show mine").is("画蛇添足\n长乐银行\n多此一举\n")
}

func TestTheEncodingFlagOverrulesDetection(t *testing.T) {
	s := newShell(t)
	const big5 = "\xa6u\xae\xe8\xab\xdd\xa8\xdf"
	s.runCommand(big5, "lists add mine - --encoding Big5")
	s.runCommand("", "lists show mine").is("守株待兔\n")
	s.try(big5, "lists add mine - --encoding latin1").fails("utf-8, gbk")
}

func TestEditingAList(t *testing.T) {
	s := newShell(t)
	s.runCommand("画蛇添足 守株待兔", "lists add mine -")
	s.runCommand("", "lists set mine 长乐银行 --position 1 --meaning 一家银行 --reading", "chang2 le4 yin2 hang2")
	s.runCommand("", "lists remove mine 畫蛇添足")
	s.runCommand("", "lists rename mine week")
	s.runCommand("", "lists show week --notes").shows("长乐银行\tcháng lè yín háng\t一家银行", "守株待兔").hides("画蛇添足")
	s.try("", "lists set week 长乐银行 --reading chang").fails("syllable")
	s.try("", "lists remove week 画蛇添足").fails("not in the list")
	s.try("", "lists rename hsk mine").fails("built-in")
}

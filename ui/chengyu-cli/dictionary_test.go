package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLookup(t *testing.T) {
	s := newShell(t)
	queries := []string{"未雨綢繆", "走头无路", "啊啊啊啊"}
	r := s.runCommand("", "lookup --json", queries...).shows(
		`{"query":"未雨綢繆","found":true,"idiom":"未雨绸缪","id":"Xzq2i","traditional":"未雨綢繆","pinyin":["wèi","yǔ","chóu","móu"],"zh":"`,
		`。","en":"`, `.","literal":"`, "}\n",
		`{"query":"走头无路","found":true,"idiom":"走投无路"`, `"misspelt":true,`,
		`{"query":"啊啊啊啊","found":false,"idiom":"","id":"","traditional":"","pinyin":[],"zh":"","en":"","literal":""}`,
	)
	for _, ending := range []string{"\n", "\r\n", "\r", " \n\n"} {
		s.runCommand("\ufeff"+strings.Join(queries, ending), "lookup --json").is(r.out)
	}
	s.runCommand("", "lookup", queries...).shows("未雨绸缪\t未雨綢繆\twèi yǔ chóu móu\tXzq2i\t", "it is written 走投无路", "啊啊啊啊\tThat is not an idiom")

	// 成语 in GBK.
	r = s.try("\xb3\xc9\xd3\xef\n", "lookup")
	assert.Contains(t, r.errOut, "UTF-8")
}

func TestSearch(t *testing.T) {
	s := newShell(t)
	for _, query := range []string{"wycm", "wei yu chou", "未雨綢繆", "未?绸?"} {
		got := s.runCommand("", "search "+query).lines()[0]
		assert.Regexp(t, "^未雨绸缪\twèi yǔ chóu móu\t", got, query)
	}
	s.runCommand("", "search --game english hotel").is("hotel\ten-Ez76R8\n")
	r := s.try("", "search qqqqqq")
	assert.Equal(t, []any{0, "", "Nothing matches.\n"}, []any{r.status, r.out, r.errOut})
}

func TestList(t *testing.T) {
	s := newShell(t)
	for flags, c := range map[string]struct {
		least, most int
		word        string
	}{
		"--pool daily":              {3000, 3000, "未雨绸缪"},
		"":                          {7000, 9000, "未雨绸缪"},
		"--pool all":                {28000, 40000, "未雨绸缪"},
		"--game english":            {2000, 3000, "hotel"},
		"--game english --pool all": {10000, 20000, "aback"},
		"--game pangram":            {3653, 8000, "gingerly"},
	} {
		words := s.runCommand("", "list "+flags).lines()
		assert.GreaterOrEqual(t, len(words), c.least, flags)
		assert.LessOrEqual(t, len(words), c.most, flags)
		assert.Contains(t, words, c.word, flags)
	}
}

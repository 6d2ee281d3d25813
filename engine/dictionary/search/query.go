package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// wildcards each stand for one character. Their full-width forms do too.
const wildcards = "?_*.□"

// symbol is one pinyin or zhuyin letter, one Chinese character, or (with neither) a wildcard.
type symbol struct {
	// chars lists the Simplified characters that a typed character can stand for.
	chars []rune
	// letter is lower case with v for ü, or a value of encodeZhuyin.
	letter byte
	// tone is the letter's mark or the number after it, or 0.
	tone pinyin.Tone
	// endsSyllable is set where a space, an apostrophe, a tone number or a zhuyin tone mark follows.
	endsSyllable bool
}

func (s symbol) isLetter() bool    { return s.letter != 0 }
func (s symbol) isCharacter() bool { return s.chars != nil }

// firstZhuyinLetter is above ASCII, so a symbol's letter identifies its alphabet.
const firstZhuyinLetter = 0x80

func encodeZhuyin(r rune) byte { return byte(r-'ㄅ') + firstZhuyinLetter }

// pattern is a query as a spelling or a reading. An empty one matches nothing.
type pattern []symbol

// letterReplacer undoes other ways to write ü, and the letter shapes of school textbooks.
var letterReplacer = strings.NewReplacer("u:", "v", "ɑ", "a", "ɡ", "g")

// toneMarks holds the combining marks of tones 1 to 4.
var toneMarks = []rune("\u0304\u0301\u030c\u0300")

const diaeresis = '\u0308'

// parsePattern returns nil if text contains something that no idiom is written with.
func parsePattern(text, wildcards string) pattern {
	var symbols pattern
	for _, r := range letterReplacer.Replace(strings.ToLower(norm.NFKD.String(strings.TrimSpace(text)))) {
		r = dictionary.ReplaceRadical(r)
		last := &symbol{}
		if len(symbols) > 0 {
			last = &symbols[len(symbols)-1]
		}
		switch markIndex := slices.Index(toneMarks, r); {
		case r >= 'a' && r <= 'z':
			symbols = append(symbols, symbol{letter: byte(r)})
		case pinyin.IsZhuyin(r):
			symbols = append(symbols, symbol{letter: encodeZhuyin(r)})
		case dictionary.IsHan(r):
			symbols = append(symbols, symbol{chars: dictionary.ListSimplifiedForms(r)})
		case strings.ContainsRune(wildcards, r):
			symbols = append(symbols, symbol{})
		case markIndex >= 0:
			last.tone = pinyin.Tone(markIndex + 1)
		case r == diaeresis && last.letter == 'u':
			last.letter = 'v'
		case r >= '1' && r <= '5' && last.isLetter():
			last.tone, last.endsSyllable = pinyin.Tone(r-'0'), true
		case r == '0' && last.isLetter():
			last.tone, last.endsSyllable = pinyin.Neutral, true
		case pinyin.ParseZhuyinTone(r) != 0:
			last.tone, last.endsSyllable = pinyin.ParseZhuyinTone(r), true
		case unicode.IsDigit(r), unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r):
			return nil
		default:
			last.endsSyllable = true
		}
	}
	return symbols
}

// parseReading is parsePattern for text that must be pinyin or zhuyin alone.
func parseReading(text string) pattern {
	if len(text) > maxQueryBytes || strings.ContainsFunc(text, dictionary.IsHan) {
		return nil
	}
	return parsePattern(text, "")
}

package lists

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// isHan is dictionary.IsHan with a fast path for the basic block and for Latin text.
func isHan(r rune) bool {
	return 0x4E00 <= r && r <= 0x9FFF || r >= 0x2E80 && !isChinesePunctuation(r) && dictionary.IsHan(r)
}

func isChinesePunctuation(r rune) bool {
	switch r {
	case '，', '。', '、', '：', '；', '！', '？', '（', '）', '“', '”', '…', '～':
		return true
	}
	return false
}

// normalizeText undoes full-width letters, circled numbers and the radicals that PDFs substitute, and removes
// invisible characters and the reading of a single character. Chinese punctuation is kept, for meanings.
func normalizeText(text string) string {
	isUnusual := func(r rune) bool {
		return r >= utf8.RuneSelf && (r < 0x4E00 || r > 0x9FFF) && (r < 'À' || r > 'ǜ') && !isChinesePunctuation(r)
	}
	if strings.ContainsFunc(text, isUnusual) {
		var normalized []byte
		for _, r := range text {
			switch {
			case !isUnusual(r):
				normalized = utf8.AppendRune(normalized, r)
			case unicode.In(r, unicode.Cf, unicode.Co, unicode.Variation_Selector):
			default:
				normalized = append(normalized, norm.NFKC.String(string(dictionary.ReplaceRadical(r)))...)
			}
		}
		text = norm.NFC.String(string(normalized))
	}
	if strings.ContainsAny(text, "[(") || strings.Contains(text, "（") {
		return removeInlineRuby(text)
	}
	return text
}

// removeInlineRuby turns 亡[wáng] 羊[yáng] and 亡(wáng)羊(yáng) into 亡羊.
func removeInlineRuby(text string) string {
	const maxRubyBytes = 16
	var result []byte
	var previous rune
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if closing := getClosingBracket(r); closing != "" && isHan(previous) {
			ruby, _, isClosed := strings.Cut(text[size:min(len(text), size+maxRubyBytes)], closing)
			if first, _ := utf8.DecodeRuneInString(ruby); isClosed && (pinyin.IsZhuyin(first) || pinyin.IsWellFormed(pinyin.Parse(ruby).String())) {
				if text, previous = text[size+len(ruby)+len(closing):], 0; r == '[' {
					text = strings.TrimPrefix(text, " ")
				}
				continue
			}
		}
		result, text, previous = append(result, text[:size]...), text[size:], r
	}
	return string(result)
}

// getClosingBracket returns "" unless r opens a remark.
func getClosingBracket(r rune) string {
	switch r {
	case '(':
		return ")"
	case '（':
		return "）"
	case '[':
		return "]"
	}
	return ""
}

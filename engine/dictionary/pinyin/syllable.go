// Package pinyin reads and writes Mandarin syllables: tone marks, tone numbers and zhuyin.
package pinyin

import (
	"strconv"
	"strings"
	"unicode"
)

// Tone is 1 to 4, or Neutral.
type Tone uint8

// Neutral is the unmarked fifth tone.
const Neutral Tone = 5

// Syllable is a standard spelling without its mark ("lüe"), and a tone.
type Syllable struct {
	Letters string
	Tone    Tone
}

// Style is a way to write a reading.
type Style string

// The styles a player can choose.
const (
	Marks   Style = "marks"
	Numbers Style = "numbers"
	Zhuyin  Style = "zhuyin"
	Hidden  Style = "none"
)

const vowels = "aeiouü"

// marked holds four tones for each of vowels, in the same order.
var marked = []rune("āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ")

// removeToneMark returns a letter without its mark, and the tone or 0.
func removeToneMark(r rune) (rune, Tone) {
	if r > unicode.MaxASCII {
		for i, m := range marked {
			if m == r {
				return []rune(vowels)[i/4], Tone(i%4 + 1)
			}
		}
	}
	return r, 0
}

// Parse reads one syllable written with a tone mark (lǜ) or number (lv4, lu:4).
func Parse(text string) Syllable {
	syllable := Syllable{Tone: Neutral}
	syllable.Letters = strings.Map(func(r rune) rune {
		if r >= '1' && r <= '5' {
			syllable.Tone = Tone(r - '0')
			return -1
		}
		plain, tone := removeToneMark(r)
		if tone != 0 {
			syllable.Tone = tone
		}
		if plain == 'v' {
			return 'ü'
		}
		return plain
	}, strings.ReplaceAll(strings.ToLower(text), "u:", "ü"))
	return syllable
}

// IsWellFormed reports whether text is a Mandarin syllable in standard tone-marked spelling.
func IsWellFormed(text string) bool {
	syllable := Parse(text)
	_, final := syllable.SplitParts()
	return final.Name != "" && syllable.String() == text
}

// ParseAll reads syllables separated by white space.
func ParseAll(text string) []Syllable {
	fields := strings.Fields(text)
	syllables := make([]Syllable, len(fields))
	for i, field := range fields {
		syllables[i] = Parse(field)
	}
	return syllables
}

// String writes the syllable with its tone mark.
func (s Syllable) String() string {
	letters := []rune(s.Letters)
	at := -1
	for i, r := range letters {
		if strings.ContainsRune(vowels, r) {
			at = i
			// a and e always take the mark, o does in ou, and otherwise the last vowel.
			if r == 'a' || r == 'e' || r == 'o' {
				break
			}
		}
	}
	if at >= 0 && s.Tone >= 1 && s.Tone < Neutral {
		letters[at] = marked[strings.IndexRune(vowels, letters[at])*4+int(s.Tone)-1]
	}
	return string(letters)
}

// Format writes the syllable in a style.
func (s Syllable) Format(style Style) string {
	switch {
	case style == Hidden || s.Letters == "":
		return ""
	case style == Numbers:
		return s.Letters + strconv.Itoa(int(s.Tone))
	case style == Zhuyin:
		return s.formatZhuyin()
	}
	return s.String()
}

// Join writes syllables in a style, with separator between them.
func Join(syllables []Syllable, style Style, separator string) string {
	if style == Hidden {
		return ""
	}
	written := make([]string, len(syllables))
	for i, s := range syllables {
		written[i] = s.Format(style)
	}
	return strings.Join(written, separator)
}

// JoinWord writes the syllables of one word. Tone-marked pinyin is closed up, with an
// apostrophe before a, e or o; the other styles keep a space between syllables.
func JoinWord(syllables []Syllable, style Style) string {
	if style != Marks {
		return Join(syllables, style, " ")
	}
	var builder strings.Builder
	for i, s := range syllables {
		if i > 0 && strings.IndexAny(s.Letters, "aeo") == 0 {
			builder.WriteByte('\'')
		}
		builder.WriteString(s.String())
	}
	return builder.String()
}

// Compare orders syllables as a dictionary does: by letters, then by tone.
func Compare(a, b Syllable) int {
	if order := strings.Compare(a.Letters, b.Letters); order != 0 {
		return order
	}
	return int(a.Tone) - int(b.Tone)
}

// FoldLetters reduces typed pinyin to bare lower-case letters. People type ü as v, u or ü,
// so all three become u; tones, spaces and punctuation go.
func FoldLetters(text string) string {
	return strings.Map(func(r rune) rune {
		r, _ = removeToneMark(unicode.ToLower(r))
		switch {
		case r == 'ü' || r == 'v':
			return 'u'
		case r >= 'a' && r <= 'z':
			return r
		}
		return -1
	}, text)
}

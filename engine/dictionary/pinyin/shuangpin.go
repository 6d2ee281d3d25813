package pinyin

import (
	"cmp"
	"slices"
	"strings"
)

// Shuangpin is a layout in which every syllable is two keys.
type Shuangpin string

// The layouts. These names are stored in saves. Any other value is full pinyin.
const (
	NoShuangpin Shuangpin = "full-pinyin"
	Xiaohe      Shuangpin = "xiaohe"
	Sogou       Shuangpin = "sogou"
)

// shuangpinFinals has the finals on each key, as they are spelt after an initial.
var shuangpinFinals = map[Shuangpin]map[byte][]string{
	Xiaohe: {
		'q': {"iu"}, 'w': {"ei"}, 'e': {"e"}, 'r': {"uan"}, 't': {"ue", "üe"}, 'y': {"un"}, 'u': {"u"}, 'i': {"i"}, 'o': {"o", "uo"}, 'p': {"ie"},
		'a': {"a"}, 's': {"iong", "ong"}, 'd': {"ai"}, 'f': {"en"}, 'g': {"eng"}, 'h': {"ang"}, 'j': {"an"}, 'k': {"uai", "ing"}, 'l': {"uang", "iang"},
		'z': {"ou"}, 'x': {"ua", "ia"}, 'c': {"ao"}, 'v': {"ü", "ui"}, 'b': {"in"}, 'n': {"iao"}, 'm': {"ian"},
	},
	Sogou: {
		'q': {"iu"}, 'w': {"ua", "ia"}, 'e': {"e"}, 'r': {"er", "uan"}, 't': {"ue", "üe"}, 'y': {"ü", "uai"}, 'u': {"u"}, 'i': {"i"}, 'o': {"o", "uo"}, 'p': {"un"},
		'a': {"a"}, 's': {"iong", "ong"}, 'd': {"uang", "iang"}, 'f': {"en"}, 'g': {"eng"}, 'h': {"ang"}, 'j': {"an"}, 'k': {"ao"}, 'l': {"ai"}, ';': {"ing"},
		'z': {"ei"}, 'x': {"ie"}, 'c': {"iao"}, 'v': {"ui"}, 'b': {"ou"}, 'n': {"in"}, 'm': {"ian"},
	},
}

// shuangpinInitials has the keys that stand for an initial of two letters.
var shuangpinInitials = map[byte]string{'v': "zh", 'i': "ch", 'u': "sh"}

// precedingKeys has, for the first of two finals on a key, the keys of the initials that it follows.
var precedingKeys = map[string]string{
	"ue": "jqxy", "o": "bpmfyw", "iong": "jqx", "ü": "nljqxy", "er": "o",
	"uai": "gkhviur", "uang": "gkhviur", "ua": "gkhviur",
}

// sogouZeroInitial is Sogou's first key of a syllable that has no initial.
const sogouZeroInitial = 'o'

// IsEnabled reports whether s is a layout.
func (s Shuangpin) IsEnabled() bool { return shuangpinFinals[s] != nil }

// HasKey reports whether typed is a key of the layout.
func (s Shuangpin) HasKey(typed rune) bool {
	return typed < 0x80 && shuangpinFinals[s][byte(typed)] != nil
}

// DescribeKey returns the sounds on a key other than its own letter, with slashes between them.
func (s Shuangpin) DescribeKey(key rune) string {
	if !s.HasKey(key) {
		return ""
	}
	sounds := slices.DeleteFunc(append([]string{shuangpinInitials[byte(key)]}, shuangpinFinals[s][byte(key)]...), func(sound string) bool {
		return sound == "" || sound == string(key)
	})
	return strings.Join(sounds, "/")
}

// EncodeInitial returns the key of an initial.
func (Shuangpin) EncodeInitial(initial string) string {
	for key, name := range shuangpinInitials {
		if name == initial {
			return string(key)
		}
	}
	return initial
}

// EncodeFinal returns the key of a final as it is spelt after an initial, or "".
func (s Shuangpin) EncodeFinal(final string) string {
	for key, finals := range shuangpinFinals[s] {
		if slices.Contains(finals, final) {
			return string(key)
		}
	}
	return ""
}

// EncodeSyllable returns the two keys of a syllable.
func (s Shuangpin) EncodeSyllable(syllable Syllable) string {
	letters := syllable.Letters
	vowelIndex := max(strings.IndexAny(letters, vowels), 0)
	switch {
	case vowelIndex > 0:
		return s.EncodeInitial(letters[:vowelIndex]) + s.EncodeFinal(letters[vowelIndex:])
	case s == Sogou:
		return string(sogouZeroInitial) + s.EncodeFinal(letters)
	case len(letters) == 2 || letters == "":
		return letters
	}
	return letters[:1] + s.EncodeFinal(letters)
}

// DecodeKeys returns typed keys as pinyin, with a space after each whole syllable. A last single key is an initial.
// Text that is not all keys and spaces, such as zhuyin, is returned unchanged.
func (s Shuangpin) DecodeKeys(typed string) string {
	if !s.IsEnabled() || strings.ContainsFunc(typed, func(r rune) bool { return r != ' ' && !s.HasKey(r) }) {
		return typed
	}
	var decoded strings.Builder
	for field := range strings.FieldsSeq(typed) {
		for keys := range slices.Chunk([]byte(field), 2) {
			decoded.WriteString(s.decodeSyllable(keys) + " ")
		}
	}
	return decoded.String()
}

func (s Shuangpin) decodeSyllable(keys []byte) string {
	initial := cmp.Or(shuangpinInitials[keys[0]], string(keys[0]))
	if len(keys) == 1 {
		return initial
	}
	finals := shuangpinFinals[s][keys[1]]
	final := finals[len(finals)-1]
	if strings.IndexByte(precedingKeys[finals[0]], keys[0]) >= 0 {
		final = finals[0]
	}
	switch hasNoInitial := strings.ContainsAny(initial, "aeo"); {
	case keys[0] == 'o' && keys[1] == 'o':
		return "o"
	case hasNoInitial && (s == Sogou && keys[0] == sogouZeroInitial || final[0] == keys[0]):
		return final
	case hasNoInitial:
		return string(keys)
	case final == "ü" && strings.ContainsAny(initial, "jqxy"):
		return initial + "u"
	}
	return initial + final
}

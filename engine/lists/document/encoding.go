package document

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding names a text encoding.
type Encoding string

// The encodings. GBK is decoded as its superset, GB 18030.
const (
	UTF8  Encoding = "utf-8"
	GBK   Encoding = "gbk"
	Big5  Encoding = "big5"
	UTF16 Encoding = "utf-16"
)

// Encodings lists the encodings in display order.
var Encodings = []Encoding{UTF8, GBK, Big5, UTF16}

// ParseEncoding accepts the common names of an encoding, in any letter case. An empty name gives an empty Encoding.
func ParseEncoding(name string) (Encoding, bool) {
	parsed, isKnown := map[string]Encoding{
		"": "", "utf8": UTF8, "utf16": UTF16, "utf16le": UTF16, "big5": Big5, "cp950": Big5, "gbk": GBK, "gb2312": GBK, "gb18030": GBK, "cp936": GBK,
	}[strings.ToLower(strings.ReplaceAll(name, "-", ""))]
	return parsed, isKnown
}

// detectEncoding returns the supported encoding that chardet ranks highest for data that is not UTF-8.
func detectEncoding(data []byte) Encoding {
	const sampleSize = 16 << 10
	if utf8.Valid(data) {
		return UTF8
	}
	results, err := chardet.NewTextDetector().DetectAll(data[:min(len(data), sampleSize)])
	if err != nil {
		return UTF8
	}
	// The library returns equal confidences in no fixed order.
	slices.SortFunc(results, func(a, b chardet.Result) int {
		return cmp.Or(b.Confidence-a.Confidence, strings.Compare(b.Charset, a.Charset))
	})
	for _, result := range results {
		if detected, isKnown := ParseEncoding(result.Charset); isKnown {
			return detected
		}
	}
	return UTF8
}

// decodeText also returns the encoding that it used. A byte-order mark overrules any encoding.
func decodeText(data []byte, selected Encoding) (string, Encoding, error) {
	if selected == "" {
		selected = detectEncoding(data)
	}
	decoder := map[Encoding]encoding.Encoding{
		UTF8: unicode.UTF8, GBK: simplifiedchinese.GB18030, Big5: traditionalchinese.Big5, UTF16: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	}[selected].NewDecoder()
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", selected, ErrNotText
	}
	return strings.ToValidUTF8(string(text), "\uFFFD"), selected, nil
}

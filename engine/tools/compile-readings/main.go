// Command compile-readings writes go-pinyin's usual reading of each character of the Basic Multilingual Plane as a table.
// Linking go-pinyin instead would build its map of 41,000 characters at every launch. Run it in the repository's root.
package main

import (
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	gopinyin "github.com/mozillazg/go-pinyin"

	"chengyuwordle/engine/dictionary/pinyin"
)

const outputPath = "engine/dictionary/data/compiled/readings.txt"

func buildTable() (table []byte) {
	const maxCodePoint = 0xFFFF
	charsByReading := map[string]string{}
	for _, codePoint := range slices.Sorted(maps.Keys(gopinyin.PinyinDict)) {
		if reading, _, _ := strings.Cut(gopinyin.PinyinDict[codePoint], ","); codePoint <= maxCodePoint && pinyin.IsWellFormed(reading) {
			charsByReading[reading] += string(rune(codePoint))
		}
	}
	for _, reading := range slices.Sorted(maps.Keys(charsByReading)) {
		table = append(table, reading+"\t"+charsByReading[reading]+"\n"...)
	}
	return table
}

func main() {
	if err := os.WriteFile(outputPath, buildTable(), 0o644); err != nil {
		log.Fatal(err)
	}
}

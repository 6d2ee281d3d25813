// Package repertoire collects every character that the window can show,
// for the command that subsets the font and the test that checks it.
package repertoire

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chengyuwordle/engine/dictionary"
)

// typedPunctuation is what players put in searches and in the names of lists.
const typedPunctuation = "，。、；：？！“”‘’（）《》【】「」…—·～□"

// CollectRunes returns, in order, each character of the repository's code, catalogues and tables,
// of the compiled dictionary, and those that players commonly type. Tests and emoji, which are never drawn, are left out.
func CollectRunes(repository fs.FS) ([]rune, error) {
	commonCharacters, err := listCommonCharacters()
	if err != nil {
		return nil, err
	}
	runes := map[rune]bool{}
	addText := func(text string) {
		for _, r := range text {
			if isEmoji := r >= 0x1F000 && r < 0x20000 || r == '⬜'; unicode.IsGraphic(r) && !isEmoji && r != unicode.ReplacementChar {
				runes[r] = true
			}
		}
	}
	addText(typedPunctuation + commonCharacters)
	for text := range dictionary.IterateDisplayText() {
		addText(text)
	}
	for r := ' '; r <= '~'; r++ {
		runes[r] = true
	}
	err = fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "build", "compiled", "dist", "testdata"}, entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(name, "_test.go") || !slices.Contains([]string{".go", ".json", ".tsv", ".txt"}, path.Ext(name)):
			return nil
		}
		data, err := fs.ReadFile(repository, name)
		addText(string(data))
		return err
	})
	return slices.Sorted(maps.Keys(runes)), err
}

// listCommonCharacters returns the first level of GB 2312, for players' own text such as the name of a list.
// Rarer characters that a player types come from a system font.
func listCommonCharacters() (string, error) {
	var encoded []byte
	for code := 0xB0A1; code <= 0xD7F9; code++ {
		if cell := byte(code); cell >= 0xA1 && cell <= 0xFE {
			encoded = append(encoded, byte(code>>8), cell)
		}
	}
	return simplifiedchinese.GBK.NewDecoder().String(string(encoded))
}

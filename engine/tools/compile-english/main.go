// Command compile-english writes the word lists of the English and Pangram games.
// Run it from the repository's root; docs/english-words.md describes its inputs.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "`directory` of Debian's scowl package")
	references := flag.String("references", "", "`directory` that holds 12dicts/, scowl/ and ldnoobw/")
	engine := flag.String("engine", "engine", "the repository's engine `directory`")
	flag.Parse()
	log.SetFlags(0)
	if *references == "" {
		log.Fatal("compile: -references is required")
	}
	if err := compileLists(*scowl, *references, filepath.Join(*engine, "games")); err != nil {
		log.Fatal("compile: ", err)
	}
}

func compileLists(scowl, references, gamesDirectory string) error {
	words, err := loadLexicon(scowl, references, filepath.Join(gamesDirectory, "english/data/labels.tsv"))
	if err != nil {
		return err
	}
	for _, list := range wordLists {
		chosen := list.selectWords(words)
		content := []byte(strings.Join(chosen, "\n") + "\n")
		if filepath.Ext(list.path) == ".zst" {
			content = zstd.EncodeTo(nil, content)
		}
		if err := os.WriteFile(filepath.Join(gamesDirectory, list.path), content, 0o644); err != nil {
			return err
		}
		fmt.Printf("%6d %s\n", len(chosen), list.path)
	}
	return nil
}

// Command compile-pool prints engine/games/pool/data/idioms.txt: every answer in rank order,
// the general-purpose ones first. Replacing that file changes every Crossword and every Chain daily.
package main

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

func main() {
	answerCount := len(dictionary.ListAnswers())
	generalPurpose := dictionary.SelectAnswers(answerCount, (*dictionary.Entry).IsGeneralPurpose)
	others := dictionary.SelectAnswers(answerCount, func(entry *dictionary.Entry) bool { return !entry.IsGeneralPurpose() })
	if _, err := fmt.Println(strings.Join(slices.Concat(generalPurpose, others), "\n")); err != nil {
		log.Fatal(err)
	}
}

package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newSampleLexicon(t testing.TB) lexicon {
	t.Helper()
	words := lexicon{}
	for text := range strings.FieldsSeq("bake baked bakes baking proper properer mud muds kill killing zebra aalii painter painters") {
		words[text] = &word{text: text, size: 35, isAmerican: true, band: unranked}
	}
	words["aalii"].size = 80
	err := errors.Join(
		words.parseInflections("bake V: baked  baking  bakes\nproper A: properer\nmud N: ~muds\n"+
			"kill V: killing\nzebra N:\npainter N: painters\n"),
		words.parseBands("----- 1 -----\r\nmud\r\nkill\r\nzebra\r\n----- 2 -----\r\nbake\r\nproper\r\npainter\r\n"),
		words.parseLabels("# A comment.\nkill\toffensive\n"),
	)
	require.NoError(t, err)
	return words
}

func TestLists(t *testing.T) {
	expected := map[string]string{
		"english/data/guesses.txt":     "aalii baked bakes zebra",
		"english/data/answers.txt":     "zebra",
		"pangram/data/guesses.txt.zst": "painter",
		"pangram/data/answers.txt":     "painter",
		"pangram/data/clues.txt":       "bake zebra baked bakes baking proper",
	}
	for _, l := range wordLists {
		assert.Equal(t, expected[l.path], strings.Join(l.selectWords(newSampleLexicon(t)), " "), l.path)
	}
}

func TestInvalidLabelsAreRejected(t *testing.T) {
	for _, line := range []string{"zebra\trude\n", "zebre\tobscure\n", "zebra obscure\n"} {
		assert.Error(t, newSampleLexicon(t).parseLabels(line), "%q", line)
	}
}

// FuzzSources checks that no source but SCOWL can add a word.
func FuzzSources(f *testing.F) {
	f.Add("-bake V: baked (bakt) ~bakes\n----- 3 -----\n:\n")
	f.Add("zebra\tslur\n")
	f.Fuzz(func(t *testing.T, text string) {
		words := newSampleLexicon(t)
		before := len(words)
		for _, parse := range []func(string) error{words.parseInflections, words.parseBands, words.parseLearnerVocabulary, words.parseOffensiveJSON, words.parseLabels} {
			err := parse(text)
			require.Len(t, words, before, "parse error: %v", err)
		}
	})
}

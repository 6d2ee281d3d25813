package main

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

// compiler combines the references with the project's own corrections and content.
type compiler struct {
	*references
	*corrections
	*content
	searchContent
	// pinnedRanks overrules the scores of answers, since their order decides every keyboard.
	pinnedRanks map[string]int
	// entries is in rank order, and entryIndexes is its inverse.
	entries      []entry
	entryIndexes map[string]int
}

// choice is a value picked for an idiom. conflict says why it needs a correction, if it does.
type choice struct{ value, conflict string }

// class orders the entries ahead of their scores.
type class int

const (
	answerClass class = iota
	guessClass
	sayingClass
)

type entry struct {
	text                 string
	reading, traditional choice
	class                class
	// corpusScore measures frequency in print, and learnerScore decides the rank.
	corpusScore, learnerScore int
	// isSupplement is set for a headword that only supplement*.tsv supplies.
	isSupplement bool
}

// collectHeadwords returns the spelling of every entry, mapped to its isSupplement.
func (c *compiler) collectHeadwords() map[string]bool {
	words := map[string]bool{}
	for word := range c.supplements {
		words[word] = true
	}
	for word := range c.confirmed {
		isPackaged := c.jieba[word] > 0 || c.cedictForms[word] != nil
		if isPackaged && isFourHan(word) && !strings.ContainsFunc(word, c.isTraditionalOnly) {
			words[word] = false
		}
	}
	for _, word := range slices.Concat(c.additions, slices.Collect(maps.Keys(c.answerMeanings)),
		slices.Collect(maps.Values(c.misspelt)), slices.Collect(maps.Keys(c.variants)), slices.Collect(maps.Values(c.variants))) {
		words[word] = false
	}
	maps.DeleteFunc(words, func(word string, _ bool) bool { return c.isExcluded(word) })
	return words
}

// buildEntries sets entries and entryIndexes.
func (c *compiler) buildEntries() {
	inheritedScores := map[string]int{}
	for misspelling, correction := range c.misspelt {
		inheritedScores[correction] = max(inheritedScores[correction], c.computeCorpusScore(misspelling))
	}
	for text, isSupplement := range c.collectHeadwords() {
		corpusScore := max(c.computeCorpusScore(text), inheritedScores[text])
		c.entries = append(c.entries, entry{
			text: text, reading: c.chooseReading(text), traditional: c.chooseTraditional(text), class: c.classifyHeadword(text),
			corpusScore: corpusScore, learnerScore: c.computeLearnerScore(text, corpusScore), isSupplement: isSupplement,
		})
	}
	getPinnedRank := func(e entry) int {
		if rank := c.pinnedRanks[e.text]; rank > 0 && e.class == answerClass {
			return rank
		}
		return math.MaxInt
	}
	slices.SortFunc(c.entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(getPinnedRank(a), getPinnedRank(b)),
			b.learnerScore-a.learnerScore, b.corpusScore-a.corpusScore, strings.Compare(a.text, b.text))
	})
	c.entryIndexes = make(map[string]int, len(c.entries))
	for index, e := range c.entries {
		c.entryIndexes[e.text] = index
	}
}

func (c *compiler) classifyHeadword(text string) class {
	_, hasMeaning := c.answerMeanings[text]
	switch {
	case !isFourHan(text):
		return sayingClass
	case hasMeaning && c.variants[text] == "" && c.labels[text] != phrase && c.labels[text] != coarse:
		return answerClass
	}
	return guessClass
}

// listEntriesThrough returns the entries whose class is at most last.
func (c *compiler) listEntriesThrough(last class) []entry {
	count, _ := slices.BinarySearchFunc(c.entries, last+1, func(e entry, target class) int { return cmp.Compare(e.class, target) })
	return c.entries[:count]
}

// lookUpWithVariant returns the value for text or, if it has none, for its standard spelling.
func lookUpWithVariant[T any](c *compiler, values map[string]T, text string) T {
	if value, found := values[text]; found {
		return value
	}
	return values[c.variants[text]]
}

func (c *compiler) getMeaning(text string) meaning {
	standard := c.variants[text]
	return cmp.Or(c.answerMeanings[text], c.otherMeanings[text], c.answerMeanings[standard], c.otherMeanings[standard])
}

func (c *compiler) isMature(text string) bool {
	textLabel := lookUpWithVariant(c, c.labels, text)
	return textLabel == mature || textLabel == coarse || lookUpWithVariant(c, c.usages, text).isMature
}

// warnOfUnknownHeadwords adds a warning for each row of content whose headword is not an entry.
func (c *compiler) warnOfUnknownHeadwords() {
	for name, headwords := range map[string][]string{
		"guess-meanings": slices.Collect(maps.Keys(c.otherMeanings)), "entries": slices.Collect(maps.Keys(c.usages)),
		"stories": slices.Collect(maps.Keys(c.stories)), "notes": slices.Collect(maps.Keys(c.notes)),
		"search-queries": slices.Collect(maps.Keys(c.everydayQueries)),
	} {
		for _, text := range headwords {
			if _, found := c.entryIndexes[text]; !found {
				c.addWarning("%s: %s is not a headword", name, text)
			}
		}
	}
}

// formatConflicts lists each conflict on a line: the idiom, the value picked, and the reason.
func formatConflicts(entries []entry) string {
	var lines []string
	for _, e := range entries {
		for _, picked := range []choice{e.reading, e.traditional} {
			if picked.conflict != "" {
				lines = append(lines, table.JoinFields(e.text, picked.value, picked.conflict))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// listIDPrecedence returns the entry indexes in the order that decides which of two idioms with
// one ID it opens. IDs are permanent, so the order ignores the rank, and supplements come last.
func (c *compiler) listIDPrecedence() (established, supplements []int) {
	for index, e := range c.entries {
		if e.isSupplement {
			supplements = append(supplements, index)
		} else {
			established = append(established, index)
		}
	}
	for _, indexes := range [][]int{established, supplements} {
		slices.SortFunc(indexes, func(i, j int) int {
			a, b := &c.entries[i], &c.entries[j]
			return cmp.Or(cmp.Compare(a.class, b.class), b.corpusScore-a.corpusScore, strings.Compare(a.text, b.text))
		})
	}
	return established, supplements
}

// countWorkingWebIDs counts the web game's answers whose ID opens exactly that idiom.
func (c *compiler) countWorkingWebIDs() int {
	established, _ := c.listIDPrecedence()
	textsByHash := map[uint64]string{}
	for _, index := range slices.Backward(established) {
		textsByHash[dictionary.HashText(c.entries[index].text)] = c.entries[index].text
	}
	count := 0
	for _, text := range c.webAnswers {
		if textsByHash[dictionary.HashText(text)] == text {
			count++
		}
	}
	return count
}

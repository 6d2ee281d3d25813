package main

import (
	"cmp"
	"math/bits"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// The counts assumed for a word that a corpus lacks.
const (
	defaultJiebaCount  = 3
	defaultTHUOCLCount = 5
)

// computeCorpusScore multiplies two corpus counts, since either alone puts oddities near the top.
func (r *references) computeCorpusScore(word string) int {
	return cmp.Or(r.jieba[word], defaultJiebaCount) * cmp.Or(r.thuocl[word], defaultTHUOCLCount)
}

// computeLog2 returns about 8 times log2 of n, or 0 for 0. It uses integers so that every machine ranks alike.
func computeLog2(n int) int {
	if n == 0 {
		return 0
	}
	exponent := bits.Len(uint(n)) - 1
	return 8*exponent + n<<3>>exponent - 8
}

// The points of the learner score. One doubling of the corpus score is 8.
const (
	pointsPerFamiliarity = 75
	// defaultFamiliarity applies to an idiom without a row in entries/.
	defaultFamiliarity = 2
	gaokaoPoints       = 8
	ministryPoints     = 12
	commonWordPoints   = 16
	unsuitablePenalty  = 70
)

var (
	// These are indexed by level.
	hskPoints   = [...]int{0, 60, 60, 60, 60, 55, 50, 35}
	tbclPoints  = [...]int{0, 45, 45, 45, 45, 45, 35, 18}
	storyPoints = [...]int{dictionary.Fable: 70, dictionary.History: 20}
)

// computeLearnerScore estimates how early a learner should meet text.
func (c *compiler) computeLearnerScore(text string, corpusScore int) int {
	usage := c.usages[text]
	score := pointsPerFamiliarity*cmp.Or(usage.familiarity, defaultFamiliarity) + computeLog2(corpusScore) +
		computeLog2(c.exams.subtitleCounts[text])/3 + hskPoints[c.exams.hsk[text]] + tbclPoints[c.exams.tbcl[text]]
	// Newspapers rarely use the fables that every child is taught, but a story does not make a rare idiom known.
	score += storyPoints[c.stories[text].kind] * max(0, usage.familiarity-2) / 3
	return score + gaokaoPoints*toInt(c.exams.gaokao[text]) + ministryPoints*toInt(c.exams.ministryForms[text] != nil) +
		commonWordPoints*toInt(c.exams.commonWordRanks[text] > 0) - unsuitablePenalty*toInt(!c.isGeneralPurpose(text))
}

func (c *compiler) isGeneralPurpose(text string) bool {
	return !c.isMature(text) && !c.usages[text].isFragment && !c.usages[text].isOfficial
}

func toInt(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

const (
	ranksFile   = "answer-ranks.txt"
	ranksHeader = "# The answers in rank order, written by compile-dictionary. Moving a line changes keyboards. CC BY-SA 4.0.\n"
)

func loadPinnedRanks(data *directory) map[string]int {
	ranks := map[string]int{}
	for index, text := range data.readLines(ranksFile) {
		ranks[text] = index + 1
	}
	return ranks
}

func (c *compiler) writePinnedRanks(data *directory) {
	var texts []string
	for _, answer := range c.listEntriesThrough(answerClass) {
		texts = append(texts, answer.text)
	}
	data.writeFile(ranksFile, ranksHeader+strings.Join(texts, "\n")+"\n")
}

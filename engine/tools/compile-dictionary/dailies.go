package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

const (
	dailyPoolSize  = 3000
	dailySeed      = "chengyu daily "
	dailiesFile    = "dailies.txt"
	firstCycleFile = "dailies-first-cycle.txt"
	dailiesHeader  = "# The daily pool, in order from daily 1891. Moving a line changes that day's puzzle. CC BY-SA 4.0.\n"
)

// listDailyCandidates returns the answers that may be dailies, in rank order.
func (c *compiler) listDailyCandidates() []string {
	var texts []string
	for _, answer := range c.listEntriesThrough(answerClass) {
		if c.isGeneralPurpose(answer.text) {
			texts = append(texts, answer.text)
		}
	}
	return texts
}

// scheduleDailies orders pool. Idioms that are not in dealt come first, shuffled by a seeded hash that no
// Go release can change. The rest follow in their order in dealt, so that none returns soon.
func scheduleDailies(pool, dealt []string) []string {
	days := map[string]int{}
	for index, text := range dealt {
		days[text] = index + 1
	}
	return slices.SortedFunc(slices.Values(pool), func(a, b string) int {
		hashA, hashB := sha256.Sum256([]byte(dailySeed+a)), sha256.Sum256([]byte(dailySeed+b))
		return cmp.Or(days[a]-days[b], bytes.Compare(hashA[:], hashB[:]))
	})
}

// repairDailies replaces each line of schedule that is not in candidates with the best candidate that schedule
// lacks, so that every other day keeps its puzzle.
func (c *content) repairDailies(schedule, candidates []string) []string {
	isCandidate, isScheduled := toSet(candidates), toSet(schedule)
	unused := slices.DeleteFunc(slices.Clone(candidates), func(text string) bool { return isScheduled[text] })
	repaired := slices.Clone(schedule)
	for index, text := range schedule {
		if !isCandidate[text] {
			repaired[index], unused = unused[0], unused[1:]
			c.addWarning("%s: replaced %s with %s", dailiesFile, text, repaired[index])
		}
	}
	return repaired
}

// updateDailies writes and returns the daily pool: a new one if reschedule is set, or else the repaired one.
func (c *compiler) updateDailies(data *directory, reschedule bool) []string {
	candidates, schedule := c.listDailyCandidates(), data.readLines(dailiesFile)
	firstCycle := data.readLines(firstCycleFile)
	if data.err != nil {
		return nil
	}
	if reschedule {
		schedule = scheduleDailies(candidates[:dailyPoolSize], firstCycle[:dictionary.LastFirstCycleDay])
	} else {
		schedule = c.repairDailies(schedule, candidates)
	}
	data.writeFile(dailiesFile, dailiesHeader+strings.Join(schedule, "\n")+"\n")
	return schedule
}

func toSet(texts []string) map[string]bool {
	set := make(map[string]bool, len(texts))
	for _, text := range texts {
		set[text] = true
	}
	return set
}

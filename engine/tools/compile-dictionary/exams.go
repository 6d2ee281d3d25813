package main

import (
	"strconv"
	"strings"
)

// examLists holds the syllabuses, and the frequency lists that resemble a learner's exposure.
type examLists struct {
	// hsk and tbcl hold levels from 1 to 7.
	hsk, tbcl map[string]int
	gaokao    map[string]bool
	// ministryForms maps each headword of 教育部成語典, in Simplified characters, to its spellings there.
	ministryForms map[string][]string
	// commonWordRanks is the rank in 现代汉语常用词表.
	commonWordRanks, subtitleCounts map[string]int
}

func loadExamLists(d *directory) examLists {
	lists := examLists{
		hsk: loadLevels(d, "exam-lists/hsk-2025.tsv"), tbcl: loadLevels(d, "exam-lists/tbcl.tsv"),
		gaokao: map[string]bool{}, ministryForms: map[string][]string{},
		commonWordRanks: loadCounts(d, "exam-lists/rank-changyong-2008.tsv"),
		subtitleCounts:  loadCounts(d, "exam-lists/freq-opensubtitles.tsv"),
	}
	for _, text := range d.readLines("exam-lists/gaokao-unofficial.tsv") {
		lists.gaokao[text] = true
	}
	for _, row := range d.readRows("exam-lists/moe-chengyudian.tsv", 2, splitTabs) {
		lists.ministryForms[row[0]] = append(lists.ministryForms[row[0]], row[1])
	}
	return lists
}

// loadLevels returns each word's lowest level. It reads "7-9" as 7 and "4*" as 4.
func loadLevels(d *directory, name string) map[string]int {
	levels := map[string]int{}
	for _, row := range d.readRows(name, 2, strings.Fields) {
		level, err := strconv.Atoi(row[1][:1])
		d.addError(name, err)
		if levels[row[0]] == 0 || level < levels[row[0]] {
			levels[row[0]] = level
		}
	}
	return levels
}

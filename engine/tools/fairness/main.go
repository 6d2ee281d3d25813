// Command fairness measures how much the keyboards give away, and prints the
// table in docs/fairness.md.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

// minSampleSize is enough to hold some dailies to fit a rule to, and more to try it on.
const minSampleSize = 50

func main() {
	answers := dictionary.ListAnswers()
	best := flag.Int("best", len(answers), "measure only this many of the best-known answers")
	sample := flag.Int("sample", len(answers), "measure a fixed random sample of this many answers")
	only := flag.String("level", "", "measure one level: learner, normal or hard")
	listed := flag.Int("rules", 1, "list this many of the best blind rules for each column")
	flag.Parse()
	levels := filterSlice(guess.Levels, func(level guess.Level) bool { return *only == "" || *only == string(level) })
	if len(levels) == 0 || min(*sample, *best) < minSampleSize || *listed < 0 {
		fmt.Fprintf(os.Stderr, "fairness: -level is learner, normal or hard, -sample and -best are at least %d, -rules is at least 0\n", minSampleSize)
		os.Exit(2)
	}

	var names []string
	var columns []metrics
	for _, level := range levels {
		all, dailies := measureLevel(answers[:min(*best, len(answers))], level, *sample)
		names, columns = append(names, string(level)+", all", string(level)+", daily"), append(columns, all, dailies)
	}
	printRow("", names)
	printRow("---", slices.Repeat([]string{"---"}, len(names)))
	for _, row := range rows {
		printRow(row.name, mapSlice(columns, row.formatCell))
	}
	fmt.Println()
	for i, column := range columns {
		for _, r := range column.rules[:min(*listed, len(column.rules))] {
			fmt.Printf("- %s: %s by %s\n", names[i], formatPercent(r.winRate), r)
		}
	}
	missingMeanings := slices.Concat(mapSlice(columns, func(m metrics) []string { return m.missingMeanings })...)
	missingMeanings = slices.Compact(slices.Sorted(slices.Values(missingMeanings)))
	fmt.Printf("\n%d valid guesses on these keyboards have no meaning: %s\n", len(missingMeanings), strings.Join(missingMeanings, " "))
}

var rows = []struct {
	name       string
	formatCell func(f metrics) string
}{
	{"puzzles", func(f metrics) string { return fmt.Sprint(f.puzzleCount) }},
	{"candidates, least / median / most", func(f metrics) string {
		return fmt.Sprintf("%d / %d / %d", f.minCandidateCount, f.medianCandidateCount, f.maxCandidateCount)
	}},
	{"candidates in the daily pool, median", func(f metrics) string { return fmt.Sprint(f.medianDailies) }},
	{"first-guess wins by chance", func(f metrics) string { return formatPercent(f.chanceWinRate) }},
	{"by the best blind rule, from either end", func(f metrics) string { return formatPercent(f.bestEndRule.winRate) }},
	{"by the best blind rule, inner positions too", func(f metrics) string { return formatPercent(f.rules[0].winRate) }},
	{"by study: all traits, fitted", func(f metrics) string { return formatPercent(f.fittedWinRate) }},
	{"by study: the rarest filler", func(f metrics) string { return formatPercent(f.rarestFillerWinRate) }},
	{"puzzles with a key that spells nothing", func(f metrics) string { return formatPercent(f.unusedKeyRate) }},
	{"puzzles that share one filler idiom", func(f metrics) string { return formatPercent(f.commonFillerRate) }},
	{"consistent player wins within six", func(f metrics) string { return fmt.Sprintf("%.2f%%", 100*f.solveRate) }},
	{"ms to generate, median / 99th percentile", func(f metrics) string {
		return fmt.Sprintf("%.1f / %.1f", 1000*f.medianTime.Seconds(), 1000*f.p99Time.Seconds())
	}},
}

func printRow(name string, cells []string) {
	fmt.Printf("| %s | %s |\n", name, strings.Join(cells, " | "))
}

// formatPercent keeps "none" for exactly none, so that rounding cannot hide one puzzle.
func formatPercent(share float64) string {
	if share == 0 {
		return "none"
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

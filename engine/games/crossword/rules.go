package crossword

import (
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Kind identifies the game in saves.
const Kind guess.Kind = "crossword"

// The reasons that only this game refuses for.
const (
	NoCrossing   guess.Reason = "no-crossing"
	EntryNotFull guess.Reason = "entry-not-full"
	// NotInGrid is for a valid idiom that is not the one expected. It is not a mistake.
	NotInGrid guess.Reason = "not-in-grid"
)

// Rules implements guess.Rules. A puzzle's answer is its ID.
type Rules struct{}

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{Kind: Kind, Title: "Chengyu Wordle Crossword", Levels: guess.Levels, HasSeveralIdioms: true}
}

// GetDailyAnswer implements guess.Rules. Each level has its own grid.
func (Rules) GetDailyAnswer(day daily.Number) string {
	return formatSeedID(new(prng.Source(day)).DrawUint64())
}

// ListAnswers implements guess.Rules.
func (Rules) ListAnswers(guess.Level) []string { return nil }

// GenerateAnswer implements guess.AnswerGenerator.
func (Rules) GenerateAnswer(seed uint64, _ guess.Level) string { return formatSeedID(seed) }

// GenerateListAnswer implements guess.ListDealer. The grid fits a phone, and is the same at each level.
func (Rules) GenerateListAnswer(idioms []string, seed uint64) (answer string, omitted []string, err error) {
	result, err := BuildFromList(idioms, ListOptions{Seed: seed})
	if err != nil {
		return "", nil, err
	}
	return formatLayoutID(result.Entries), result.Omitted, nil
}

// DealPuzzle implements guess.Rules.
func (Rules) DealPuzzle(answer string, level guess.Level) guess.Puzzle {
	var grid *Grid
	if entries, isLayout := parseLayoutID(answer); isLayout {
		grid = dealLayout(entries, level)
	} else {
		seed, _ := parseSeedID(answer)
		grid = dealSeed(seed, level)
	}
	return guess.Puzzle{Kind: Kind, Level: level, Answer: answer, Keys: string(grid.Keys), Clues: grid.formatClues()}
}

// FormatID implements guess.Rules.
func (Rules) FormatID(answer string) string { return answer }

// ParseID implements guess.Rules.
func (r Rules) ParseID(id string) (string, bool) { return id, r.IsValidAnswer(id) }

// IsValidAnswer implements guess.PuzzleValidator.
func (Rules) IsValidAnswer(answer string) bool {
	_, isSeed := parseSeedID(answer)
	_, isLayout := parseLayoutID(answer)
	return isSeed || isLayout
}

// IsValidPuzzle implements guess.PuzzleValidator.
func (Rules) IsValidPuzzle(puzzle guess.Puzzle) bool {
	grid := DecodeGrid(&puzzle)
	if !isValidLayout(grid.Entries) || !slices.Equal(grid.formatClues(), puzzle.Clues) || strings.TrimFunc(puzzle.Keys, dictionary.IsHan) != "" {
		return false
	}
	keyCounts := grid.countKeys()
	for _, cell := range grid.Cells {
		if !grid.Given[cell] {
			keyCounts[grid.Solution[cell]]--
		}
	}
	return len(grid.Given) < len(grid.Cells) && slices.Min(slices.Collect(maps.Values(keyCounts))) >= 0
}

func (g *Grid) countKeys() map[rune]int {
	counts := map[rune]int{}
	for _, key := range g.Keys {
		counts[key]++
	}
	return counts
}

// DescribePuzzle implements guess.Describer.
func (Rules) DescribePuzzle(puzzle guess.Puzzle) map[string]any {
	type entryDescription struct {
		Idiom     string    `json:"idiom"`
		Row       int       `json:"row"`
		Column    int       `json:"column"`
		Direction Direction `json:"direction"`
	}
	grid := DecodeGrid(&puzzle)
	var entries []entryDescription
	for _, entry := range grid.Entries {
		entries = append(entries, entryDescription{entry.Idiom.String(), entry.Start.Row, entry.Start.Column, entry.Direction})
	}
	var given [][2]int
	for _, cell := range grid.Cells {
		if grid.Given[cell] {
			given = append(given, [2]int{cell.Row, cell.Column})
		}
	}
	return map[string]any{"entries": entries, "given": given, "keys": strings.Split(puzzle.Keys, ""), "difficulty": grid.MeasureDifficulty()}
}

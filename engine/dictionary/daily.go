package dictionary

import (
	_ "embed" // the schedules
	"strings"
	"sync"

	"chengyuwordle/engine/guess/daily"
)

// LastFirstCycleDay (31 March 2027) is the last daily that is drawn from the first cycle.
const LastFirstCycleDay daily.Number = 1890

var (
	//go:embed data/dailies-first-cycle.txt
	firstCycleText string
	//go:embed data/dailies.txt
	currentCycleText string

	loadFirstCycle   = sync.OnceValue(func() []string { return parseCycle(firstCycleText) })
	loadCurrentCycle = sync.OnceValue(func() []string { return parseCycle(currentCycleText) })
)

// parseCycle returns the lines of text after its one-line header.
func parseCycle(text string) []string {
	_, idioms, _ := strings.Cut(text, "\n")
	return strings.Split(strings.TrimSpace(idioms), "\n")
}

// DailyPhase is how far ahead in a cycle of dailies a game runs, in percent.
// Games with different phases do not reveal each other's answers.
type DailyPhase int

// GetDailyAnswer returns the idiom of day for a game that runs at phase.
func GetDailyAnswer(day daily.Number, phase DailyPhase) string {
	cycle := loadFirstCycle
	if day > LastFirstCycleDay {
		cycle, day = loadCurrentCycle, day-LastFirstCycleDay
	}
	idioms := cycle()
	return idioms[(day + daily.Number(len(idioms)*int(phase)/100)).ToIndex(len(idioms))]
}

// ListDailies returns the daily pool: the entries that have IsDaily set, in the order that they are
// dealt after LastFirstCycleDay. Callers must not modify it.
func ListDailies() []string { return loadCurrentCycle() }

// ListFirstCycle returns the pool of the dailies up to LastFirstCycleDay. Callers must not modify it.
func ListFirstCycle() []string { return loadFirstCycle() }

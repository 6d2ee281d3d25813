package main

import (
	"encoding/json/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type crosswordLine struct {
	ID      string `json:"id"`
	Entries []struct {
		Idiom     string `json:"idiom"`
		Direction string `json:"direction"`
	} `json:"entries"`
	Given [][2]int `json:"given"`
	Keys  []string `json:"keys"`
}

func TestACrosswordIsSolvedFromItsJSON(t *testing.T) {
	s := newShell(t)
	var puzzle crosswordLine
	require.NoError(t, json.Unmarshal([]byte(s.runCommand("", "puzzle --game crossword --json").out), &puzzle))
	assert.NotEmpty(t, puzzle.Given)
	assert.NotEmpty(t, puzzle.Keys)
	var idioms []string
	for _, entry := range puzzle.Entries {
		assert.Contains(t, []string{"across", "down"}, entry.Direction)
		idioms = append(idioms, entry.Idiom)
	}
	s.runCommand("啊啊啊啊\n/hint\n", "play --game crossword").shows("Crossword · Daily 1501", blankCell, "啊啊啊啊 is not an idiom").hides(idioms[len(idioms)-1])
	s.runCommand(strings.Join(idioms, "\n"), "play", puzzle.ID).shows("Hinted", "90 points", "Chengyu Wordle Crossword ["+puzzle.ID+"] 90/100", "🟩", "Daily 1501")
	s.runCommand("", "stats --json --game crossword").shows(`"won":1,"currentStreak":1,`, `"hints":1,"distribution":[1,0,0,0,0]`)
}

func TestACrosswordIsMadeFromAList(t *testing.T) {
	s := newShell(t)
	s.runCommand("/giveup\n", "play --game crossword --list top100").shows("Left out of this grid", "Crossword · cl-", "Missed")
	s.try("", "play --list top100").fails("--list needs --game crossword")
}

func TestPlayChain(t *testing.T) {
	const id = "ch-0WWQmX0WIt7o"
	s := newShell(t)
	s.runCommand("", "puzzle --json", id).shows(`"goal":"无边无际","par":4,"solution":["风云人物","物是人非","非同小可","可有可无"],"start":"树大招风"`)
	s.runCommand("画蛇添足\n风声鹤唳\n/undo\n/hint\nfyrw\n物是人非\n非同小可\nke you ke wu\n", "play", id).shows(
		"Par 4 · 4 to go", "must start with 风", "Dead end", "ends in 物", "3 to go", "90 points · Links 4, par 4", "["+id+"] 90/100\n\n🟧🟩🟩🟩\n",
	)
	s.runCommand("1\n/giveup\n", "play --level learner", id).shows("[1]", "[3]", "    1     风", "A shortest chain: 风云人物 → ")
}

func TestPlayADuel(t *testing.T) {
	s := newShell(t)
	s.runCommand(strings.Repeat("1\n", 10), "play --game sound-duel --level learner").shows("Rival", "Round 1 of 10", "You", "Round 2 of 10", "100 points", "Sound Duel [ds-")
	s.runCommand("/hint\n/giveup\n", "play --game duel --random --level hard").shows("Hard has no hints", "Missed", "🔥X/100")
}

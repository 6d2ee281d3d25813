package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// objects decodes JSON lines without the program's own types, so that a renamed field shows.
func (r result) objects() (all []map[string]any) {
	for _, line := range r.lines() {
		var object map[string]any
		require.NoError(r.T, json.Unmarshal([]byte(line), &object))
		all = append(all, object)
	}
	return all
}

func TestPuzzleByID(t *testing.T) {
	s := newShell(t)
	for flag, expected := range map[string]int{"--level learner": 12, "": 20, "--level hard": 40} {
		r := s.runCommand("", "puzzle --json Xzq2i NM8mn "+flag).shows(`{"id":"Xzq2i","answer":"未雨绸缪"`, `"keys":["`, "\n"+`{"id":"NM8mn","answer":"坚定不移"`)
		for _, puzzle := range r.objects() {
			keys := puzzle["keys"].([]any)
			assert.Len(t, keys, expected, r.command)
		}
	}
	s.runCommand("", "puzzle --json --game sounds Xzq2i en-Ez76R8").is(`{"id":"Xzq2i","answer":"未雨绸缪","game":"sounds","level":"normal"}
{"id":"en-Ez76R8","answer":"hotel","game":"english","level":"normal"}
`)
	s.runCommand("", "puzzle --json pg-lcIPEJOBKY").shows(`{"id":"pg-lcIPEJOBKY","answer":"gingerly","game":"pangram","level":"normal","centre":"l","clues":["girl",`)
	s.runCommand("", "puzzle Xzq2i").shows("Xzq2i\t", "绸 ", "缪 ").hides("未雨绸缪")
}

func TestPuzzleByDate(t *testing.T) {
	s := newShell(t)
	dailies := s.runCommand("", "list --pool daily").lines()
	puzzles := s.runCommand("", "puzzle --json --date 2027-04-01 --days 2").objects()
	require.Len(t, puzzles, 2)
	assert.Equal(t, []any{dailies[0], dailies[1], "2027-04-02"}, []any{puzzles[0]["answer"], puzzles[1]["answer"], puzzles[1]["date"]})
	for game := range strings.FieldsSeq("chengyu sounds english pangram") {
		s.runCommand("", "puzzle --json --game", game).shows(`"game":"` + game + `","level":"normal","daily":1501,"date":"2026-03-07"`)
	}
}

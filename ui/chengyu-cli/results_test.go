package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAReplaySaysThatItIsPractice(t *testing.T) {
	s := newShell(t)
	assert.NotContains(t, s.runCommand("silly\n", "play en-Ez76R8").out, "Practice")
	output := s.runCommand("hotel\n", "play en-Ez76R8 --restart").out
	assert.Contains(t, output, "Only the first attempt counts")
	assert.Contains(t, output, "Solved in 1 · Practice")
	assert.Contains(t, output, "🟩🟩🟩🟩🟩\nPractice\n")
	assert.Contains(t, s.runCommand("", "stats --json --game english").out, `{"played":1,"won":0,`)
}

func TestLearnerHelpStaysOnTheShareText(t *testing.T) {
	for level, expected := range map[string]string{"hard": "🔥1/6\n\n🟩🟩🟩🟩\n2 hints\n", "learner": "\nLearner · Idiom list seen\n"} {
		s := newShell(t)
		s.runCommand("/idioms\n", "play Xzq2i --level learner")
		assert.Contains(t, s.runCommand("未雨绸缪\n", "play Xzq2i --level", level).out, expected)
	}
}

func TestTheDictionaryIsFree(t *testing.T) {
	s := newShell(t)
	s.runCommand("", "play Xzq2i --level learner")
	s.runCommand("", "lookup 未雨绸缪")
	s.runCommand("", "search wycm")
	s.runCommand("未雨绸缪\n", "play Xzq2i --level learner")
	assert.Contains(t, s.runCommand("", "stats --json").out, `"won":1,"currentStreak":0,"longestStreak":0,"hints":0,`)
}

func TestUnsavedMovesGiveStatus1(t *testing.T) {
	s := newShell(t)
	// A directory in place of the lock file makes every write fail.
	require.NoError(t, os.Mkdir(filepath.Join(s.dir, "saves.lock"), 0o700))
	r := s.try("hotel\n", "play en-Ez76R8")
	assert.Equal(t, 1, r.status)
	assert.Contains(t, r.errOut, "Not saved")
}

package main

import (
	"encoding/json/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
)

func TestStudyRunsARoundAndSavesEachAnswer(t *testing.T) {
	s, entry := newShell(t), dictionary.FindEntry("画蛇添足")
	s.runCommand(entry.Text, "lists add mine -")
	s.runCommand("7\n/help\n/quit\n", "study --list mine").shows("[New idiom] 画蛇添足", "Example: ", "[1 of 1]", "Answer with", "Answer with", "Stopped")
	s.runCommand("?\n"+entry.GetMeaning().English+"\n", "study --list mine").shows("[New idiom]", "Wrong", "[1 of 1]", "Right", "0 of 1 right", "1 to review tomorrow")
	s.runCommand("", "study").shows("4 new idioms", "[1 of 4]")
	s.runCommand(strings.Repeat("1\n2\n3\n4\n", 100), "study").shows("of 4 right the first time")
	s.runCommand("", "study").is("Done for today\n5 to review tomorrow\n")
	s.try("", "study --list absent").fails("no list called")
}

func TestQuizPrintsSeededQuestionsAndSavesNothing(t *testing.T) {
	s := newShell(t)
	before := s.runCommand("", "export").out
	quiz := s.runCommand("", "quiz --list Fables --count 40 --seed 1 --json")
	require.Len(t, quiz.lines(), 40)
	for _, text := range quiz.lines() {
		var line quizLine
		require.NoError(t, json.Unmarshal([]byte(text), &line))
		require.Len(t, line.Options, study.OptionCount)
		answer := line.Options[line.AnswerIndex]
		if line.Type == study.ChooseMeaning {
			assert.Equal(t, dictionary.FindEntry(line.Idiom).GetMeaning().Chinese, answer)
		} else {
			assert.Contains(t, line.Idiom, answer)
		}
	}
	s.runCommand("", "quiz --list Fables --count 40 --seed 1 --json").is(quiz.out)
	s.runCommand("", "quiz --type sentence --count 2").shows("1. Which fits?", study.SentenceBlank, "4) ", "2. Which fits?", "Answers\n1: ")
	s.runCommand("", "quiz --type idiom --count 100 --json --english --traditional").shows(`"idiom":"画蛇添足","prompt":"Spoil`, "畫蛇添足")
	s.runCommand("", "export").is(before)
	s.try("", "quiz --count 0").fails("--count must be from 1 to 100000")
	s.try("", "quiz --list starred").fails("has no idiom")
}

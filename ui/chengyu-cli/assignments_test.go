package main

import (
	"encoding/json/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/lists/document"
)

func TestAWeekOfHomework(t *testing.T) {
	teacher, pupil := newShell(t), newShell(t)
	teacher.runCommand("画蛇添足 欲速则不达", "lists add week -")
	created := teacher.try("", "assignments create week --level normal")
	assert.Contains(t, created.errOut, "欲速则不达")
	pupil.try("", "assignments join", created.out).fails("--pupil")
	pupil.runCommand("", "assignments join --pupil =Ann", created.out).shows("week\t1 idiom · Normal · due 14 March 2026\t0 of 1 done")
	pupil.runCommand("/hint\n画蛇添足", "assignments play").shows("0 of 1 correct", "assignments result")

	code := strings.TrimSpace(pupil.runCommand("", "assignments result").out)
	collected := teacher.try("Ann: "+code[:12]+"\n"+code[12:]+" thanks\n"+code+"\nagain "+code[:len(code)-3], "assignments collect -")
	collected.is("1 result collected. 1 was handed in before.\n")
	assert.Contains(t, collected.errOut, "Line 4: the code of ‘=Ann’ is damaged")
	teacher.runCommand("", "assignments show").is("=Ann\t0/1\t画蛇添足?\n")
	var line pupilLine
	require.NoError(t, json.Unmarshal([]byte(teacher.runCommand("", "assignments show --json").out), &line))
	assert.Equal(t, pupilLine{line.Assignment, "=Ann", []itemResult{{"画蛇添足", "hint"}}, 0}, line)

	path := filepath.Join(t.TempDir(), "results.xlsx")
	teacher.runCommand("", "assignments export", path)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	text, err := document.ExtractText(content)
	require.NoError(t, err)
	assert.Equal(t, "Pupil\t画蛇添足\tCorrect\t\n=Ann\thint\t0\t\nClass\t0\t\n", text)

	teacher.runCommand("", "assignments hardest again")
	teacher.runCommand("", "lists show again").is("画蛇添足\n")
	teacher.runCommand("", "assignments remove week --pupil =Ann")
	teacher.runCommand("", "assignments show").is("")
	teacher.runCommand("", "assignments remove week")
	teacher.runCommand("", "assignments").is("")
}

func TestAnExerciseFromAFile(t *testing.T) {
	s := newShell(t)
	s.runCommand("画蛇添足", "lists add week -")
	s.runCommand("", "assignments join --pupil Ann", s.file(s.runCommand("", "assignments create week --exercise idiom").out))
	s.runCommand("9\n画蛇添足", "assignments play").shows("1) ", "from 1 to 4", "1 of 1 correct")
}

func TestHomeworkRefusals(t *testing.T) {
	s := newShell(t)
	for command, cause := range map[string]string{
		"assignments play": "joined no assignment", "assignments show": "set no assignment", "assignments join nonsense --pupil A": "CYA1-",
		"assignments join CYA1-AAAA --pupil A": "damaged", "assignments collect -": "CYR1-", "assignments create top100 --due 2026-01-01": "in the past",
		"assignments create starred": "Nothing in this list",
	} {
		s.try("", command).fails(cause)
	}
}

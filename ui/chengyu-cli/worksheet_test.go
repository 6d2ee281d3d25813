package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWorksheet(t *testing.T) {
	s, path := newShell(t), filepath.Join(t.TempDir(), "week.pdf")
	s.runCommand("守株待兔 画蛇添足 亡羊补牢", "lists add week -")
	for flags, cause := range map[string]string{
		"--versions 9": "from 1 to 8", "--exercises missing,essay": "‘essay’ is not an exercise", "--paper a3": "a4|letter", "--exercises=": "nothing to print",
	} {
		s.try("", "lists worksheet week "+flags, path).fails(cause)
	}
	s.try("", "lists worksheet absent", path).fails("no list called")
	assert.NoFileExists(t, path)

	s.runCommand("", "lists worksheet week --exercises Writing --versions 3 --no-key --paper letter --script traditional --readings zhuyin", path).shows("Wrote 3 pages")
	s.runCommand("", "lists worksheet week -").shows("%PDF-", "%%EOF")
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Regexp(t, `^%PDF-`, string(content))
	assert.Contains(t, string(content), "612.00 792.00")
}

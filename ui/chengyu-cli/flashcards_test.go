package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
)

func TestAnkiAndPlecoFilesAreReadBack(t *testing.T) {
	for _, application := range []string{"anki", "pleco"} {
		s := newShell(t)
		s.try(s.runCommand("", "lists "+application+" top500").out, "lists add copy -")
		assert.Equal(t, listFirstFields(s.runCommand("", "lists show top500").out), listFirstFields(s.runCommand("", "lists show copy").out), application)
	}
}

func listFirstFields(text string) (fields []string) {
	for line := range strings.Lines(text) {
		if field, _, _ := strings.Cut(strings.TrimSpace(line), "\t"); dictionary.FindEntry(field) != nil {
			fields = append(fields, field)
		}
	}
	return fields
}

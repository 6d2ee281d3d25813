package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess"
)

// getReadError says why the saves were not read, if they were not: zeros or an empty list would be
// a wrong answer about them. It is asked after reading and before writing.
func (t *terminal) getReadError() error { return t.app.GetHealth().ReadErr }

func (t *terminal) newExportCommand() *cobra.Command {
	return newCommand("export [FILE]", cobra.MaximumNArgs(1), func(args []string) error {
		if len(args) == 0 || args[0] == "-" {
			return t.app.Export(t.out, nil)
		}
		return t.app.ExportFile(args[0], nil)
	})
}

func (t *terminal) newImportCommand() *cobra.Command {
	return newCommand("import FILE", cobra.ExactArgs(1), func(args []string) error {
		return t.readFile(args[0], func(file io.Reader) error {
			report, err := t.app.Import(file, nil)
			if err == nil {
				t.printLines(t.FormatReport(report)...)
			}
			return err
		})
	})
}

func (t *terminal) newStatsCommand() *cobra.Command {
	command := &cobra.Command{Use: "stats", Args: cobra.NoArgs}
	kind, asJSON := t.addGameFlag(command), t.addSwitchFlag(command, "json")
	level := addChoiceFlag(t, command, "level", "", guess.Levels)
	command.RunE = func(*cobra.Command, []string) error {
		stats := t.app.ComputeStats(*kind, *level)
		if err := t.getReadError(); err != nil {
			return err
		}
		if *asJSON {
			return t.printJSON(stats)
		}
		t.printStats(*kind, stats)
		return nil
	}
	return command
}

func (t *terminal) printStats(kind guess.Kind, stats app.Stats) {
	const longestBar = 30
	for _, figure := range t.FormatFigures(stats) {
		t.printLines(fmt.Sprintf("%6s  %s", figure.Value, figure.Label))
	}
	title, labels := t.FormatDistribution(kind, len(stats.Distribution))
	t.printLines("", title)
	most := max(slices.Max(stats.Distribution), 1)
	for i, count := range stats.Distribution {
		t.printLines(fmt.Sprintf("%6s  %s %d", labels[i], strings.Repeat("█", (count*longestBar+most-1)/most), count))
	}
}

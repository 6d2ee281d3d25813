package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/format"
)

func (t *terminal) newAssignmentsCommand() *cobra.Command {
	command := newCommand("assignments", cobra.NoArgs, func([]string) error {
		for _, assignment := range t.app.ListCreatedAssignments() {
			t.printAssignment(assignment, t.TranslateCount("homework.result-count", len(t.app.LoadResults(assignment).Results)))
		}
		for _, h := range t.app.ListHomework() {
			t.printAssignment(h.Assignment, t.FormatHomeworkProgress(h))
		}
		return t.getReadError()
	})
	command.AddCommand(
		t.newCreateCommand(), t.newCollectCommand(), t.newShowResultsCommand(), t.newExportResultsCommand(), t.newHardestCommand(), t.newRemoveAssignmentCommand(),
		t.newJoinCommand(), t.newPlayHomeworkCommand(), t.newResultCommand(), t.newLeaveCommand(),
	)
	for _, sub := range command.Commands() {
		sub.Short = t.Translate("cli.assignments." + sub.Name())
	}
	return command
}

func (t *terminal) printAssignment(assignment app.Assignment, state string) {
	t.printLines(strings.Join([]string{assignment.ID, format.SanitizeText(assignment.Name), t.FormatAssignmentFacts(assignment.Assignment), state}, "\t"))
}

func (t *terminal) newCreateCommand() *cobra.Command {
	command := &cobra.Command{Use: "create LIST", Args: cobra.ExactArgs(1)}
	level := addChoiceFlag(t, command, "level", guess.Learner, guess.Levels)
	exercise := addChoiceFlag(t, command, "exercise", "", homework.Tasks[len(guess.Levels):])
	dueDate, qrPath := command.Flags().String("due", "", t.Translate("flag.due")), command.Flags().String("qr", "", t.Translate("flag.qr"))
	includesNotes := t.addSwitchFlag(command, "notes")
	command.MarkFlagsMutuallyExclusive("level", "exercise")
	command.RunE = func(_ *cobra.Command, args []string) error {
		list, listErr := t.findList(args[0])
		due, dateErr := t.parseDate(*dueDate)
		if err := cmp.Or(listErr, dateErr, t.getReadError()); err != nil {
			return err
		}
		if *dueDate == "" {
			due += app.DefaultDueDayCount
		}
		task := cmp.Or(*exercise, homework.Task(*level))
		created, skipped, err := t.app.CreateAssignment(list, t.FormatListName(list), task, due)
		if t.printWarningsOnce(t.FormatSkippedItems(task, skipped)); err != nil {
			return err
		}
		assignment := created.Assignment
		if !*includesNotes && assignment.HasOptionalNotes() {
			t.printWarnings(t.Translate("cli.notes-omitted"))
			assignment = assignment.RemoveOptionalNotes()
		}
		if *qrPath != "" {
			picture, err := format.EncodeQRImage(assignment.EncodeCode())
			if err != nil {
				return err
			}
			if err := app.WriteFile(*qrPath, picture); err != nil {
				return err
			}
		}
		if t.app.Flush() == nil {
			t.printLines(assignment.EncodeCode())
		}
		return nil
	}
	return command
}

// readCodes returns the codes in a file, or in standard input if name is "-".
func (t *terminal) readCodes(name string) (homework.Codes, error) {
	data, err := t.readDocument(name)
	if err != nil {
		return homework.Codes{}, err
	}
	text, err := document.ExtractText(data)
	return homework.FindCodes(text), err
}

func (t *terminal) newCollectCommand() *cobra.Command {
	return newCommand("collect FILE...", cobra.MinimumNArgs(1), func(paths []string) error {
		var all homework.Codes
		codesByFile := make([]homework.Codes, len(paths))
		for index, path := range paths {
			codes, err := t.readCodes(path)
			if err = cmp.Or(err, t.getReadError()); err != nil {
				return err
			}
			codesByFile[index], all.Assignments = codes, append(all.Assignments, codes.Assignments...)
		}
		var total app.CollectionReport
		for index, codes := range codesByFile {
			codes.Assignments = all.Assignments
			report := t.app.CollectResults(codes)
			total.AddedCount, total.RepeatedCount = total.AddedCount+report.AddedCount, total.RepeatedCount+report.RepeatedCount
			for _, line := range t.FormatCodeProblems(report.Problems) {
				if len(paths) > 1 {
					line = format.SanitizeText(paths[index]) + ": " + line
				}
				t.printWarnings(line)
			}
		}
		if total.AddedCount+total.RepeatedCount == 0 {
			return errors.New(t.Translate("homework.no-result-code"))
		}
		if t.app.Flush() == nil {
			t.printLines(t.FormatCollection(total))
		}
		return nil
	})
}

// selectAssignment returns the index of the first assignment that selector names by ID or name. An empty selector matches any.
func (t *terminal) selectAssignment(assignments []app.Assignment, selector, emptyKey string) (int, error) {
	index := slices.IndexFunc(assignments, func(a app.Assignment) bool {
		return selector == "" || strings.EqualFold(a.ID, selector) || strings.EqualFold(a.Name, selector)
	})
	switch err := t.getReadError(); {
	case err != nil || index >= 0:
		return index, err
	case selector == "":
		return index, errors.New(t.Translate(emptyKey))
	}
	return index, errors.New(t.Translate("cli.no-such-assignment", "Name", format.TruncateText(selector)))
}

// newTeacherCommand makes a command on the assignment that --assignment names, or else on the latest that has results, or else on the latest.
func (t *terminal) newTeacherCommand(use string, args cobra.PositionalArgs, run func(app.Assignment, *homework.Table, []string) error) *cobra.Command {
	command := &cobra.Command{Use: use, Args: args}
	selector := command.Flags().String("assignment", "", t.Translate("flag.assignment"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		assignments := t.app.ListCreatedAssignments()
		index, err := t.selectAssignment(assignments, *selector, "cli.no-created-assignment")
		if err != nil {
			return err
		}
		if *selector == "" {
			index = max(0, slices.IndexFunc(assignments, func(a app.Assignment) bool { return len(t.app.LoadResults(a).Results) > 0 }))
		}
		return run(assignments[index], t.app.LoadResults(assignments[index]), args)
	}
	return command
}

// pupilLine is a line of `assignments show --json`.
type pupilLine struct {
	Assignment string       `json:"assignment"`
	Pupil      string       `json:"pupil"`
	Results    []itemResult `json:"results"`
	Correct    int          `json:"correct"`
}

type itemResult struct {
	Idiom  string `json:"idiom"`
	Result string `json:"result"`
}

func (t *terminal) newShowResultsCommand() *cobra.Command {
	var asJSON *bool
	command := t.newTeacherCommand("show", cobra.NoArgs, func(_ app.Assignment, table *homework.Table, _ []string) error {
		for _, row := range table.ListRows() {
			line, symbols := pupilLine{Assignment: table.ID, Pupil: row.Pupil, Correct: row.Marks.CountMark(homework.Correct)}, make([]string, len(row.Marks))
			for index, mark := range row.Marks {
				line.Results = append(line.Results, itemResult{table.Items[index].Text, mark.String()})
				symbols[index] = t.FormatWord(table.Items[index].Text) + format.GetMarkSymbol(mark)
			}
			if !*asJSON {
				t.printLines(fmt.Sprintf("%s\t%d/%d\t%s", format.SanitizeText(row.Pupil), line.Correct, len(row.Marks), strings.Join(symbols, " ")))
			} else if err := t.printJSON(line); err != nil {
				return err
			}
		}
		return nil
	})
	asJSON = t.addSwitchFlag(command, "json")
	return command
}

func (t *terminal) newExportResultsCommand() *cobra.Command {
	return t.newTeacherCommand("export FILE.xlsx", cobra.ExactArgs(1), func(_ app.Assignment, table *homework.Table, args []string) error {
		if args[0] == "-" {
			return t.WriteResultsWorkbook(t.out, table)
		}
		var content bytes.Buffer
		if err := t.WriteResultsWorkbook(&content, table); err != nil {
			return err
		}
		return app.WriteFile(args[0], content.Bytes())
	})
}

func (t *terminal) newHardestCommand() *cobra.Command {
	return t.newTeacherCommand("hardest [NAME]", cobra.MaximumNArgs(1), func(_ app.Assignment, table *homework.Table, args []string) error {
		list, err := t.app.AddHardestList(append(args, t.FormatHardestListName(table.Assignment))[0], table)
		if err == nil && t.app.Flush() == nil {
			t.printLines(t.Translate("cli.list-size", "Name", format.SanitizeText(list.Name), "Size", len(list.Idioms)))
		}
		return err
	})
}

// newRemoveAssignmentCommand has no default assignment, since it cannot be undone.
func (t *terminal) newRemoveAssignmentCommand() *cobra.Command {
	command := &cobra.Command{Use: "remove ASSIGNMENT", Args: cobra.ExactArgs(1)}
	pupil := command.Flags().String("pupil", "", t.Translate("flag.remove-pupil"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		assignments := t.app.ListCreatedAssignments()
		index, err := t.selectAssignment(assignments, cmp.Or(args[0], " "), "")
		switch {
		case err != nil:
			return err
		case !command.Flags().Changed("pupil"):
			t.app.RemoveAssignment(assignments[index].ID)
		case !t.app.RemoveResult(assignments[index], *pupil):
			return errors.New(t.Translate("cli.no-such-pupil", "Name", format.TruncateText(*pupil)))
		}
		return nil
	}
	return command
}

package main

import (
	"errors"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/ui/format"
)

func (t *terminal) newListsCommand() *cobra.Command {
	command := newCommand("lists", cobra.NoArgs, func([]string) error {
		solved := t.app.GetSolvedAnswers(games.Main)
		if err := t.getReadError(); err != nil {
			return err
		}
		for _, list := range t.app.GetLists() {
			progress := app.CountProgress(list.Idioms, solved)
			t.printLines(format.SanitizeText(list.Name) + "\t" + t.Translate("lists.progress", "Solved", progress.Solved, "Total", progress.Total))
		}
		return nil
	})
	command.AddCommand(t.newListsAddCommand(), t.newListsShowCommand(), t.newListsSetCommand(), t.newListsRemoveCommand(), t.newListsRenameCommand())
	write := func(content []byte) error {
		_, err := t.out.Write(content)
		return err
	}
	command.AddCommand(
		t.newNamedListCommand("anki", func(list app.List) error { return write(t.FormatAnkiFile(list)) }),
		t.newNamedListCommand("pleco", func(list app.List) error { return write(t.FormatPlecoFile(list)) }),
	)
	command.AddCommand(t.newWorksheetCommand())
	for _, sub := range command.Commands() {
		sub.Short = t.Translate("cli.lists." + sub.Name())
	}
	return command
}

func (t *terminal) findList(name string) (app.List, error) {
	list, exists := t.app.FindList(name)
	if err := t.getReadError(); err != nil && (!list.Builtin || list.Name == app.StarredList) {
		return list, err
	}
	if !exists {
		return list, errors.New(t.Translate("cli.no-such-list", "Name", format.TruncateText(name)))
	}
	return list, nil
}

func (t *terminal) newNamedListCommand(name string, use func(app.List) error) *cobra.Command {
	return t.newListArgumentCommand(name+" NAME", cobra.ExactArgs(1), func(list app.List, _ []string) error { return use(list) })
}

// newListArgumentCommand makes a command whose first argument names a list. run gets the other arguments.
func (t *terminal) newListArgumentCommand(use string, args cobra.PositionalArgs, run func(list app.List, args []string) error) *cobra.Command {
	return newCommand(use, args, func(args []string) error {
		list, err := t.findList(args[0])
		if err != nil {
			return err
		}
		return run(list, args[1:])
	})
}

func (t *terminal) newListsShowCommand() *cobra.Command {
	var includesNotes *bool
	command := t.newNamedListCommand("show", func(list app.List) error {
		if *includesNotes {
			_, err := t.out.Write(t.FormatListFile(list))
			return err
		}
		for _, entry := range list.ListEntries() {
			t.printLines(t.FormatHeadword(entry))
		}
		return nil
	})
	includesNotes = t.addSwitchFlag(command, "notes")
	return command
}

package main

import (
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/ui/format"
)

// readDocument returns the content of a file, or of standard input if name is "-".
func (t *terminal) readDocument(name string) (data []byte, err error) {
	err = t.readFile(name, func(file io.Reader) error {
		data, err = app.ReadDocumentFile(file)
		return err
	})
	return data, err
}

func (t *terminal) newListsAddCommand() *cobra.Command {
	var takesAll *bool
	var encodingName *string
	command := newCommand("add NAME FILE", cobra.ExactArgs(2), func(args []string) error {
		encoding, isKnown := document.ParseEncoding(*encodingName)
		if !isKnown {
			return errors.New(t.Translate("cli.bad-encoding", "Text", format.TruncateText(*encodingName)))
		}
		data, err := t.readDocument(args[1])
		if err != nil {
			return err
		}
		parsed, err := lists.ParseFile(data, encoding)
		if err != nil {
			return err
		}
		return t.addList(args[0], parsed, *takesAll)
	})
	takesAll, encodingName = t.addSwitchFlag(command, "all"), command.Flags().String("encoding", "", t.Translate("flag.encoding"))
	return command
}

func (t *terminal) addList(name string, parsed lists.Parsed, takesAll bool) error {
	if err := t.getReadError(); err != nil {
		return err
	}
	for index := range parsed.Candidates {
		parsed.Candidates[index].IsSelected = parsed.Candidates[index].IsSelected || takesAll
	}
	items := parsed.ListSelectedItems()
	if len(items) == 0 && parsed.IsEncodingDoubtful() {
		return errors.New(t.Translate("cli.wrong-encoding", "Encoding", string(parsed.Encoding)))
	}
	t.printWarnings(t.formatImportReport(parsed)...)
	list, err := t.app.AddListItems(name, items)
	if err == nil && t.app.Flush() == nil {
		t.printLines(t.TranslateCount("lists.found", len(items)), t.Translate("cli.list-size", "Name", format.SanitizeText(list.Name), "Size", len(list.Idioms)))
	}
	return err
}

// formatImportReport names each correction, and everything that is not selected.
func (t *terminal) formatImportReport(parsed lists.Parsed) (lines []string) {
	var unknown, mentioned []string
	for _, candidate := range parsed.Candidates {
		switch {
		case !candidate.IsSelected && candidate.Kind == lists.Unknown:
			unknown = append(unknown, candidate.Text)
		case !candidate.IsSelected:
			mentioned = append(mentioned, candidate.Text)
		case candidate.Misspelling != "":
			lines = append(lines, t.Translate("lists.misspelt", "Line", candidate.Line, "Text", candidate.Misspelling, "Correction", t.FormatWord(candidate.Text)))
		}
	}
	lines = append(lines, t.FormatProblems(parsed.Problems)...)
	if len(unknown) > 0 {
		lines = append(lines, t.Translate("cli.left-out.unknown", "Text", t.JoinIdioms(unknown)))
	}
	if len(mentioned) > 0 {
		lines = append(lines, t.Translate("cli.left-out.mentioned", "Text", t.JoinIdioms(mentioned)))
	}
	return lines
}

func (t *terminal) newListsRenameCommand() *cobra.Command {
	return t.newListArgumentCommand("rename NAME NEW-NAME", cobra.ExactArgs(2), func(list app.List, args []string) error {
		renamed := list
		renamed.Name = args[0]
		_, err := t.app.EditList(list, renamed)
		return err
	})
}

func (t *terminal) newListsRemoveCommand() *cobra.Command {
	return t.newListArgumentCommand("remove NAME [IDIOM...]", cobra.MinimumNArgs(1), func(list app.List, idioms []string) error {
		if list.Builtin {
			return app.ErrListBuiltin
		}
		if len(idioms) == 0 {
			t.app.RemoveList(list)
			return nil
		}
		items := list.ListItems()
		for _, typed := range idioms {
			removed, err := lists.ParseItem(typed)
			if err != nil || !slices.Contains(list.Idioms, removed.Text) {
				return errors.New(t.Translate("cli.not-in-list", "Text", format.TruncateText(typed)))
			}
			items = slices.DeleteFunc(items, func(item lists.Item) bool { return item.Text == removed.Text })
		}
		_, err := t.app.EditList(list, list.ReplaceItems(items))
		return err
	})
}

func (t *terminal) newListsSetCommand() *cobra.Command {
	var command *cobra.Command
	var position *int
	command = t.newListArgumentCommand("set NAME IDIOM", cobra.ExactArgs(2), func(list app.List, args []string) error {
		item, err := lists.ParseItem(args[0])
		if err != nil {
			return err
		}
		items, index := list.ListItems(), slices.Index(list.Idioms, item.Text)
		if index < 0 {
			items, index = append(items, item), len(items)
		}
		annotation := items[index].Annotation
		for name, field := range map[string]*string{"reading": &annotation.Reading, "meaning": &annotation.Meaning, "english": &annotation.English, "example": &annotation.Example} {
			if flag := command.Flags().Lookup(name); flag.Changed {
				*field = flag.Value.String()
			}
		}
		if items[index], err = items[index].Annotate(annotation); err != nil {
			return err
		}
		edited := list.ReplaceItems(items)
		if command.Flags().Changed("position") {
			if *position < 1 || *position > len(items) {
				return errors.New(t.Translate("cli.bad-position", "Limit", len(items)))
			}
			edited = edited.MoveIdiom(index, *position-1)
		}
		_, err = t.app.EditList(list, edited)
		return err
	})
	for _, name := range []string{"reading", "meaning", "english", "example"} {
		command.Flags().String(name, "", t.Translate("flag.entry-"+name))
	}
	position = command.Flags().Int("position", 0, t.Translate("flag.position"))
	return command
}

package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
)

func (t *terminal) newRootCommand() *cobra.Command {
	// Cobra would refuse to run when started by a double click on Windows.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{Use: "chengyu-cli", Short: t.Translate("cli.about"), Version: app.Version, SilenceErrors: true, SilenceUsage: true}
	root.SetOut(t.out)
	root.SetErr(t.errOut)
	root.PersistentFlags().BoolP("help", "h", false, t.Translate("flag.help"))
	root.Flags().Bool("version", false, t.Translate("flag.version"))
	root.AddCommand(
		t.newPlayCommand(), t.newPuzzleCommand(), t.newLookupCommand(), t.newSearchCommand(), t.newListCommand(),
		t.newListsCommand(), t.newAssignmentsCommand(), t.newStudyCommand(), t.newQuizCommand(), t.newStatsCommand(), t.newExportCommand(), t.newImportCommand(),
	)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		command.Short = t.Translate("cli." + command.Name())
		// Cobra's own two commands would answer a wrong argument with help and success.
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			command.RunE = func(*cobra.Command, []string) error { return command.Help() }
		}
	}
	root.SetUsageTemplate(strings.NewReplacer(
		"Usage:", t.Translate("cli.usage"), "Available Commands:", t.Translate("cli.commands"), "Global Flags:", t.Translate("cli.global-flags"),
		"\nFlags:", "\n"+t.Translate("cli.flags"),
		`Use "{{.CommandPath}} [command] --help" for more information about a command.`, t.Translate("cli.more-help"),
	).Replace(root.UsageTemplate()))
	return root
}

// newCommand makes a command whose description is its name's entry in the catalogue.
func newCommand(use string, args cobra.PositionalArgs, run func(args []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Args: args, RunE: func(_ *cobra.Command, args []string) error { return run(args) }}
}

// choiceValue is a flag that takes one of a few words, in any letter case.
type choiceValue[T ~string] struct {
	value   *T
	options []T
	refusal string
}

func (o choiceValue[T]) String() string { return string(*o.value) }

func (o choiceValue[T]) names() []string {
	names := make([]string, len(o.options))
	for i, option := range o.options {
		names[i] = string(option)
	}
	return names
}

func (o choiceValue[T]) Type() string { return strings.Join(o.names(), "|") }

func (o choiceValue[T]) Set(text string) error {
	if *o.value = T(strings.ToLower(text)); !slices.Contains(o.options, *o.value) {
		return errors.New(o.refusal + " " + o.Type())
	}
	return nil
}

// addChoiceFlag adds a oneOf flag, with its shell completion.
func addChoiceFlag[T ~string](t *terminal, command *cobra.Command, name string, initial T, options []T) *T {
	flag := choiceValue[T]{&initial, options, t.Translate("cli.one-of")}
	command.Flags().Var(flag, name, t.Translate("flag."+name))
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(flag.names(), cobra.ShellCompDirectiveNoFileComp)))
	return flag.value
}

func (t *terminal) addGameFlag(command *cobra.Command) *guess.Kind {
	return addChoiceFlag(t, command, "game", games.Main, games.ListKinds())
}

func (t *terminal) addSwitchFlag(command *cobra.Command, name string) *bool {
	return command.Flags().Bool(name, false, t.Translate("flag."+name))
}

package main

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/worksheet"
)

func (t *terminal) newWorksheetCommand() *cobra.Command {
	command := &cobra.Command{Use: "worksheet NAME FILE.pdf", Args: cobra.ExactArgs(2)}
	options, flags := worksheet.NewOptions(&t.Formatter), command.Flags()
	exerciseNames := flags.StringSlice("exercises", listExerciseNames(options.Exercises),
		t.Translate("worksheet.flag.exercises", "Names", strings.Join(listExerciseNames(worksheet.Exercises), ", ")))
	flags.IntVar(&options.VersionCount, "versions", options.VersionCount, t.Translate("worksheet.flag.versions"))
	flags.UintVar(&options.MaxIdiomCount, "count", 0, t.Translate("worksheet.flag.count"))
	flags.Uint64Var(&options.Seed, "seed", 0, t.Translate("worksheet.flag.seed"))
	omitsKey, annotatesProse := t.addSwitchFlag(command, "no-key"), t.addSwitchFlag(command, "annotate")
	paper := addChoiceFlag(t, command, "paper", options.Paper, worksheet.Papers)
	isTraditional := t.addBinaryFlag(command, "script", "simplified", "traditional", options.IsTraditional)
	usesEnglish := t.addBinaryFlag(command, "language", "chinese", "english", options.UsesEnglish)
	isTaiwan := t.addBinaryFlag(command, "standard", "mainland", "taiwan", options.Standard == guess.Taiwan)
	styleNames := map[pinyin.Style]string{pinyin.Marks: "pinyin", pinyin.Zhuyin: "zhuyin", pinyin.Hidden: "none"}
	readings := addChoiceFlag(t, command, "readings", styleNames[options.Readings], []string{"pinyin", "zhuyin", "none"})
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if options.VersionCount < 1 || options.VersionCount > worksheet.MaxVersionCount {
			return errors.New(t.Translate("worksheet.out-of-range", "Flag", "versions", "Value", options.VersionCount, "Min", 1, "Max", worksheet.MaxVersionCount))
		}
		if options.Exercises, err = t.parseExercises(*exerciseNames); err != nil {
			return err
		}
		options.HasAnswerKey, options.AnnotatesProse, options.Paper = !*omitsKey, *annotatesProse, *paper
		options.IsTraditional, options.UsesEnglish = isTraditional(), usesEnglish()
		if options.Standard = guess.Mainland; isTaiwan() {
			options.Standard = guess.Taiwan
		}
		for style, name := range styleNames {
			if name == *readings {
				options.Readings = style
			}
		}
		list, err := t.findList(args[0])
		if err != nil {
			return err
		}
		if !flags.Changed("language") {
			options.UsesEnglish = list.SelectEnglish(options.UsesEnglish)
		}
		return t.writeWorksheet(list, options, args[1])
	}
	return command
}

// addBinaryFlag adds a flag that takes one of two words. The result reports whether it is trueName.
func (t *terminal) addBinaryFlag(command *cobra.Command, name, falseName, trueName string, isInitiallyTrue bool) func() bool {
	initial := falseName
	if isInitiallyTrue {
		initial = trueName
	}
	value := addChoiceFlag(t, command, name, initial, []string{falseName, trueName})
	return func() bool { return *value == trueName }
}

func listExerciseNames(exercises []worksheet.Exercise) []string {
	return choiceValue[worksheet.Exercise]{options: exercises}.names()
}

func (t *terminal) parseExercises(names []string) (exercises []worksheet.Exercise, err error) {
	for _, name := range names {
		exercise := worksheet.Exercise(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(worksheet.Exercises, exercise) {
			return nil, errors.New(t.Translate("worksheet.unknown-exercise", "Name", format.TruncateText(name), "Names", strings.Join(listExerciseNames(worksheet.Exercises), ", ")))
		}
		exercises = append(exercises, exercise)
	}
	return exercises, nil
}

func (t *terminal) writeWorksheet(list app.List, options worksheet.Options, path string) error {
	document := worksheet.Build(list, options)
	t.printWarnings(document.ListNotices(&t.Formatter)...)
	if document.CountPages() == 0 {
		return errors.New(t.Translate("worksheet.empty"))
	}
	if path == "-" {
		return document.WritePDF(t.out)
	}
	var content bytes.Buffer
	if err := document.WritePDF(&content); err != nil {
		return err
	}
	if err := app.WriteFile(path, content.Bytes()); err != nil {
		return err
	}
	t.printLines(t.TranslateCount("worksheet.saved", document.CountPages(), "Path", format.SanitizeText(path)))
	return nil
}

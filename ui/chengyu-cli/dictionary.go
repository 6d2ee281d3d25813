package main

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/guess"
)

// hskOptions maps each value of --hsk to its search.Filter.HSK.
var hskOptions = map[string]uint8{"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7-9": dictionary.AdvancedHSKLevel, "any": search.AnyHSKLevel}

func (t *terminal) newSearchCommand() *cobra.Command {
	command := &cobra.Command{Use: "search QUERY"}
	kind, storiesOnly := t.addGameFlag(command), t.addSwitchFlag(command, "stories")
	hskLevel := addChoiceFlag(t, command, "hsk", "", slices.Sorted(maps.Keys(hskOptions)))
	topic := addChoiceFlag(t, command, "topic", "", dictionary.Topics)
	command.RunE = func(_ *cobra.Command, args []string) error {
		query, filter := strings.Join(args, " "), search.Filter{StoriesOnly: *storiesOnly, HSK: hskOptions[*hskLevel], Topic: *topic}
		if err := cobra.MinimumNArgs(1)(command, args); err != nil && filter.IsEmpty() {
			return err
		}
		var resultCount int
		if games.Find(*kind).GetSpec().IsChinese() {
			result := search.Search(query, filter)
			if resultCount = len(result.Entries); result.IsSuggestion {
				t.printWarnings(t.Translate("cli.near-misses"))
			}
			t.printIdioms(result.Entries)
		} else {
			for _, word := range english.SearchWords(query) {
				t.printLines(word + "\t" + english.Rules{}.FormatID(word))
				resultCount++
			}
		}
		if resultCount == 0 {
			t.printWarnings(t.Translate("dictionary.none"))
		}
		return nil
	}
	return command
}

func (t *terminal) newListCommand() *cobra.Command {
	command := &cobra.Command{Use: "list", Args: cobra.NoArgs}
	kind, pool := t.addGameFlag(command), addChoiceFlag(t, command, "pool", "answers", []string{"daily", "answers", "all"})
	command.RunE = func(*cobra.Command, []string) error {
		rules := games.Find(*kind)
		lister, hasWordList := rules.(guess.WordLister)
		switch usesIdioms := rules.GetSpec().IsChinese(); {
		case usesIdioms && *pool == "daily":
			t.printLines(dictionary.ListDailies()...)
		case usesIdioms && *pool == "answers":
			t.printLines(dictionary.CollectTexts(dictionary.ListAnswers())...)
		case usesIdioms:
			t.printLines(dictionary.CollectTexts(dictionary.ListEntries())...)
		case *pool != "all":
			t.printLines(rules.ListAnswers(guess.Normal)...)
		case hasWordList:
			t.printLines(lister.ListWords()...)
		default:
			return errors.New(t.Translate("cli.no-such-pool"))
		}
		return nil
	}
	return command
}

func (t *terminal) printIdioms(entries []*dictionary.Entry) {
	for _, entry := range entries {
		t.printLines(strings.TrimSpace(t.FormatWord(entry.Text) + "\t" + t.FormatReading(entry) + "\t" + t.FormatMeaning(entry)))
	}
}

func (t *terminal) printEntry(entry *dictionary.Entry) {
	t.printLines(t.FormatHeadword(entry) + "  " + t.FormatReading(entry))
	t.printMeaning(entry)
	if literal := entry.GetMeaning().Literal; literal != "" {
		t.printLines(t.Translate("entry.literal", "Text", literal))
	}
}

func (t *terminal) printMeaning(entry *dictionary.Entry) {
	if english := entry.GetMeaning().English; english != "" {
		// A teacher's meaning in one language fills both.
		t.printLines(slices.Compact([]string{t.FormatChineseMeaning(entry), english})...)
	}
}

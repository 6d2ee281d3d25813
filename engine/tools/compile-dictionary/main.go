// Command compile-dictionary builds the tables that package dictionary embeds, from public word lists
// and the project's own content and corrections. The same inputs always give the same bytes.
// docs/data.md describes the method and the files it needs.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type options struct {
	references, jieba, cedict, data   string
	rerank, newDailies, listConflicts bool
}

func main() {
	var o options
	flag.StringVar(&o.references, "references", "", "`directory` of reference files, laid out as docs/data.md says")
	flag.StringVar(&o.jieba, "jieba", "/usr/lib/python3/dist-packages/jieba/dict.txt", "jieba's dictionary `file`")
	flag.StringVar(&o.cedict, "cedict", "", "CC-CEDICT `file` (default cc-cedict/cedict_ts.u8.gz in the references)")
	flag.StringVar(&o.data, "data", "engine/dictionary/data", "`directory` of the project's own tables")
	flag.BoolVar(&o.rerank, "rerank", false, "order the answers by their scores again, which changes every keyboard")
	flag.BoolVar(&o.newDailies, "new-dailies", false, "rewrite dailies.txt, which changes every puzzle from daily 1891")
	flag.BoolVar(&o.listConflicts, "doubts", false, "list every undecided reading and Traditional form, and write nothing")
	flag.Parse()
	if o.references == "" || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	o.cedict = cmp.Or(o.cedict, filepath.Join(o.references, "cc-cedict", "cedict_ts.u8.gz"))
	if err := compileDictionary(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "compile-dictionary:", err)
		os.Exit(1)
	}
}

func compileDictionary(o options, output io.Writer) error {
	refs, err := loadReferences(o)
	data := &directory{path: o.data}
	c := &compiler{references: refs, corrections: loadCorrections(data), content: loadContent(data), searchContent: loadSearchContent(data)}
	if !o.rerank {
		c.pinnedRanks = loadPinnedRanks(data)
	}
	if err := errors.Join(err, data.err); err != nil {
		return err
	}
	if err := c.validateCorrections(); err != nil {
		return err
	}
	c.buildEntries()
	if o.listConflicts {
		_, err := fmt.Fprintln(output, formatConflicts(c.entries))
		return err
	}
	if err := c.validateEntries(); err != nil {
		return err
	}
	c.warnOfUnknownHeadwords()
	referenceDirectory := &directory{path: o.references}
	sources := c.findSources(referenceDirectory, data)
	dailyPool := c.updateDailies(data, o.newDailies)
	if err := errors.Join(referenceDirectory.err, data.err); err != nil {
		return err
	}
	c.writePinnedRanks(data)
	prose := c.buildProseRows(sources)
	data.writeFile("compiled/headwords.bin", string(c.encodeHeadwords(dailyPool, prose)))
	data.writeFile("compiled/prose.bin", string(encodeProse(prose)))
	data.writeFile("compiled/search.bin", string(c.encodeSearch(prose)))
	_, err = io.WriteString(output, c.formatReport(sources))
	return errors.Join(data.err, err)
}

// The minimum size of a dictionary that is fit to release.
const (
	minGuessCount   = 28000
	minAnswerCount  = 7000
	minWebIDPercent = 98
)

func (c *compiler) validateEntries() error {
	answers := c.listEntriesThrough(answerClass)
	if conflicts := formatConflicts(answers); conflicts != "" {
		return fmt.Errorf("these answers need a row in corrections/:\n%s", conflicts)
	}
	return errors.Join(
		requireMinimum("valid guesses", len(c.listEntriesThrough(guessClass)), minGuessCount),
		requireMinimum("answers", len(answers), minAnswerCount),
		requireMinimum("web game IDs that open their idiom", c.countWorkingWebIDs(), (len(c.webAnswers)*minWebIDPercent+99)/100),
	)
}

func requireMinimum(name string, count, minimum int) error {
	if count < minimum {
		return fmt.Errorf("%d %s; the minimum is %d", count, name, minimum)
	}
	return nil
}

// formatReport returns the warnings, then the figures that docs/data.md quotes.
func (c *compiler) formatReport(sources map[string]source) string {
	var lines []string
	for _, warning := range slices.Sorted(slices.Values(c.warnings)) {
		lines = append(lines, "warning: "+warning)
	}
	for _, figure := range []struct {
		name      string
		isCounted func(e entry) bool
	}{
		{"valid guesses", func(e entry) bool { return e.class != sayingClass }},
		{"answers", func(e entry) bool { return e.class == answerClass }},
		{"sayings", func(e entry) bool { return e.class == sayingClass }},
		{"meanings", func(e entry) bool { return c.getMeaning(e.text).english != "" }},
		{"examples", func(e entry) bool { return c.usages[e.text].glosses != nil }},
		{"answers without an example", func(e entry) bool { return e.class == answerClass && c.usages[e.text].glosses == nil }},
		{"stories", func(e entry) bool { return c.stories[e.text].english != "" }},
		{"notes", func(e entry) bool { return c.notes[e.text].english != "" }},
		{"sources", func(e entry) bool { return sources[e.text].work != nil }},
		{"sources of answers", func(e entry) bool { return e.class == answerClass && sources[e.text].work != nil }},
		{"origins", func(e entry) bool { return sources[e.text].isOrigin }},
		{"mature answers", func(e entry) bool { return e.class == answerClass && c.isMature(e.text) }},
		{"answers read differently in Taiwan", func(e entry) bool {
			return e.class == answerClass && c.chooseTaiwanReading(e.text, e.reading.value) != ""
		}},
	} {
		count := 0
		for _, e := range c.entries {
			count += toInt(figure.isCounted(e))
		}
		lines = append(lines, fmt.Sprint(count, " ", figure.name))
	}
	lines = append(lines, fmt.Sprint(len(c.misspelt), " misspellings"),
		fmt.Sprintf("%d of the web game's %d IDs open their own idiom", c.countWorkingWebIDs(), len(c.webAnswers)))
	return strings.Join(lines, "\n") + "\n"
}

package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// work is a row of works.tsv.
type work struct {
	title        string
	period       passage
	year         int
	chapterStyle string
	// citedTitles has title and the other titles under which references cite the work.
	citedTitles []string
}

// anthologyStyle marks a collection whose locations are "author·title".
const anthologyStyle = "anthology"

// hiddenStyle marks a work that is never a source, and only shows that an idiom is older than another work.
const hiddenStyle = "hidden"

// chapterStyles extracts the conventional chapter name from a location in the corpus.
var chapterStyles = map[string]struct {
	pattern  *regexp.Regexp
	template string
}{
	"none":         {regexp.MustCompile(`^`), ""},
	hiddenStyle:    {regexp.MustCompile(`^`), ""},
	"all":          {regexp.MustCompile(`^(.*)`), "$1"},
	"biography":    {regexp.MustCompile(`^(.*[传纪])$`), "$1"},
	"first":        {regexp.MustCompile(`^([^/]+?)(?:章句(.))?(?:/|$)`), "$1$2"},
	"last":         {regexp.MustCompile(`(?:匡君)?([^/]+?)篇?$`), "$1"},
	"ode":          {regexp.MustCompile(`^(?:国风/)?([^/]+)/(?:.*/)?([^/]+)$`), "$1/$2"},
	"episode":      {regexp.MustCompile(`^(第[^/ ]+回)`), "$1"},
	"state":        {regexp.MustCompile(`^([^/]+?)([一二三四五六]?)/`), "${1}策$2"},
	"numbered":     {regexp.MustCompile(`^\d+章 *([^(]+)(?:\((.)\))?`), "$1$2"},
	anthologyStyle: {regexp.MustCompile(`(\p{Han}+) ?·([^·]+)$`), "$1 $2"},
}

func loadWorks(d *directory) map[string]*work {
	const name = "works.tsv"
	works := map[string]*work{}
	for _, row := range d.readRows(name, 5, splitTabs) {
		year, err := strconv.Atoi(row[3])
		d.addError(name, err)
		if chapterStyles[row[4]].pattern == nil {
			d.addError(name, fmt.Errorf("%s has the unknown chapter style %q", row[0], row[4]))
			continue
		}
		works[row[0]] = &work{row[0], passage{row[1], row[2]}, year, row[4], strings.Fields(row[0] + " " + strings.Join(row[5:], " "))}
	}
	return works
}

// location is where a paragraph stands. author is set only in an anthology, where title is the piece's.
type location struct {
	work                   *work
	author, title, chapter string
}

// parseLocation parses the corpus's label of a paragraph. It returns false for a piece without a usable title.
func (w *work) parseLocation(label string) (location, bool) {
	style := chapterStyles[w.chapterStyle]
	var name string
	if match := style.pattern.FindStringSubmatchIndex(label); match != nil {
		name = strings.Join(slices.Compact(strings.Split(string(style.pattern.ExpandString(nil, style.template, label, match)), "/")), "·")
	}
	if w.chapterStyle != anthologyStyle {
		// The corpus misspells this chapter of 淮南子.
		name = strings.Replace(name, "汜论", "氾论", 1)
		if !isAllHan(strings.ReplaceAll(name, "·", "")) {
			name = ""
		}
		return location{work: w, title: w.title, chapter: name}, true
	}
	// A poem's number in its series, and the genre that precedes a ballad's title, are dropped.
	fields := strings.Fields(name)
	if len(fields) > 2 && strings.HasSuffix(fields[1], "辞") {
		fields[1] = fields[2]
	}
	const maxTitleLength = 14
	if len(fields) < 2 || !isAllHan(fields[1]) || len([]rune(fields[1])) > maxTitleLength {
		return location{work: w}, false
	}
	return location{work: w, author: fields[0], title: fields[1]}, true
}

type paragraph struct {
	location
	text string
	// isHidden is set if the paragraph dates a phrase but cannot be shown as its source.
	isHidden bool
}

// loadParagraphs returns the paragraphs of the classics that belong to one of works.
func loadParagraphs(d *directory, works map[string]*work) []paragraph {
	var paragraphs []paragraph
	for _, file := range d.readRows("classics/INDEX.tsv", 2, splitTabs) {
		for _, row := range d.readRows("classics/"+file[0], 1, splitTabs) {
			title, label := file[1], row[0]
			// The excerpts are from many works, so each label starts with a title.
			if strings.HasPrefix(title, "_") {
				title, label, _ = strings.Cut(label, "/")
			}
			if period, _, hasPeriod := strings.Cut(label, "："); hasPeriod && works[title] == nil {
				title += "/" + period
			}
			if w := works[title]; w != nil && len(row) > 1 {
				parsed, hasTitle := w.parseLocation(label)
				// A row "work/author" or "work/chapter" dates a piece that is not of its collection's period.
				piece, _, _ := strings.Cut(cmp.Or(parsed.author, parsed.chapter), "·")
				parsed.work = cmp.Or(works[title+"/"+piece], w)
				paragraphs = append(paragraphs, paragraph{parsed, row[1], !hasTitle || parsed.work.chapterStyle == hiddenStyle})
			}
		}
	}
	return paragraphs
}

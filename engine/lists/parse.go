// Package lists holds the built-in lists of idioms, reads a teacher's own, and writes any list
// as a file to hand on or for Anki.
package lists

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists/document"
)

// CandidateKind says how a candidate was found.
type CandidateKind uint8

// The kinds of candidate.
const (
	// Listed is in the dictionary, and is probably an entry.
	Listed CandidateKind = iota
	// Unknown is in the position of an entry, but the dictionary lacks it. It can be kept as an own entry.
	Unknown
	// Mentioned is in the dictionary, but is in an explanation, a heading or a column of synonyms.
	Mentioned
)

// Candidate is a possible entry of a list.
type Candidate struct {
	Item
	Kind CandidateKind
	// Line counts from 1. It is a row, paragraph or card in the formats that have no lines.
	Line int
	// Misspelling is the text in the file, if Text corrects it.
	Misspelling string
	// IsSelected is initially set for the likely entries.
	IsSelected bool

	baseEntry *dictionary.Entry
}

// getBaseEntry returns the entry without the candidate's notes.
func (c *Candidate) getBaseEntry() *dictionary.Entry {
	if c.baseEntry == nil {
		c.baseEntry = dictionary.DescribeAnnotated(c.Text, dictionary.Annotation{Traditional: c.Traditional})
	}
	return c.baseEntry
}

// Problem is text in the position of an entry that cannot be one, such as 画蛇_足.
type Problem struct {
	Line int
	Text string
}

// Parsed is what a file holds.
type Parsed struct {
	// Candidates has no repeats. Those that are Mentioned come last, and each group is in the file's order.
	Candidates []Candidate
	Problems   []Problem
	// Encoding is the one that was used, or empty for a format that specifies its own.
	Encoding document.Encoding
}

// ListSelectedItems returns the item of each candidate that has IsSelected set.
func (p Parsed) ListSelectedItems() (items []Item) {
	for index := range p.Candidates {
		if p.Candidates[index].IsSelected {
			items = append(items, p.Candidates[index].Item)
		}
	}
	return items
}

// IsEncodingDoubtful reports whether the file was decoded as GBK or Big5, which a few idioms cannot tell apart, and gave no idiom.
func (p Parsed) IsEncodingDoubtful() bool {
	return (p.Encoding == document.GBK || p.Encoding == document.Big5) && !slices.ContainsFunc(p.Candidates, func(c Candidate) bool { return c.Kind != Unknown })
}

// ParseFile reads a list as people keep one, in any format that package document reads and in either script.
// Every idiom in the file is a candidate. An empty encoding is detected.
func ParseFile(data []byte, encoding document.Encoding) (Parsed, error) {
	file, err := document.ReadDocument(data, encoding)
	if err != nil {
		return Parsed{Encoding: file.Encoding}, err
	}
	if len(file.Sheets) == 1 && len(file.Sheets[0].Rows) > 1 && file.Sheets[0].Rows[0].Cells[0].Text == annotatedFileMarker {
		parsed := parseAnnotatedRows(file.Sheets[0].Rows[2:])
		parsed.Encoding = file.Encoding
		return parsed, nil
	}
	c := newCollector()
	for _, sheet := range file.Sheets {
		c.addSheet(sheet)
	}
	return Parsed{c.listCandidates(), c.problems, file.Encoding}, nil
}

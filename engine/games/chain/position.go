package chain

import (
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// The reasons that only these games refuse for.
const (
	WrongStart    guess.Reason = "wrong-start" // Text: the character expected
	WrongSound    guess.Reason = "wrong-sound" // Text: the syllable expected
	AlreadyUsed   guess.Reason = "already-used"
	NoSuchLink    guess.Reason = "no-such-link"
	DeadEnd       guess.Reason = "dead-end"
	Unanswerable  guess.Reason = "unanswerable"
	NothingToUndo guess.Reason = "nothing-to-undo"
)

// Link is an idiom of a chain.
type Link struct {
	Text string
	// IsReply is true if the computer played it.
	IsReply bool
}

// Position is a chain as it stands.
type Position struct {
	// Links starts with the idiom that was dealt.
	Links []Link
	// Goal is "" and Par is 0 in a duel.
	Goal string
	Par  int
	// IsBySound is true if a link needs only the syllable of the character before it, in any tone.
	IsBySound bool

	standard guess.Standard
}

// Advice is what the dictionary says about a position. A level decides how much of it is shown.
type Advice struct {
	// IsDeadEnd is true if no chain of valid guesses leads to the goal.
	IsDeadEnd bool
	// Distance is the number of links that a shortest way to the goal needs, or 0 in a duel.
	Distance int
	// NeedsRareIdiom is true if no way to the goal consists of answers alone.
	NeedsRareIdiom bool
	// Waypoints is the characters at which the links of that way meet, shuffled.
	Waypoints []dictionary.Glyph
	// Choices is a few idioms that may be played, the best first.
	Choices []*dictionary.Entry
}

func (p *Position) listTexts() []string {
	texts := make([]string, len(p.Links))
	for i, link := range p.Links {
		texts[i] = link.Text
	}
	return texts
}

func (p *Position) listIdioms() []pool.Idiom {
	idioms := make([]pool.Idiom, len(p.Links))
	for i, link := range p.Links {
		idioms[i], _ = pool.ParseIdiom(link.Text)
	}
	return idioms
}

// newSource returns a stream that depends only on the links.
func (p *Position) newSource() *prng.Source {
	return new(prng.Source(dictionary.HashText(strings.Join(p.listTexts(), ""))))
}

func (p *Position) getLastEntry() *dictionary.Entry {
	return dictionary.DescribeText(p.Links[len(p.Links)-1].Text)
}

// GetLastGlyph returns the character that the next link continues from.
func (p *Position) GetLastGlyph() dictionary.Glyph {
	return p.getLastEntry().GetGlyphsIn(p.standard)[dictionary.Length-1]
}

// getFirstKey and getLastKey return what two links must share: a character, or a toneless syllable.
func (p *Position) getFirstKey(entry *dictionary.Entry) string {
	if !p.IsBySound {
		return string(entry.Chars[0])
	}
	syllable, _, _ := strings.Cut(entry.GetReadingIn(p.standard), " ")
	return pinyin.Parse(syllable).Letters
}

func (p *Position) getLastKey(entry *dictionary.Entry) string {
	if !p.IsBySound {
		return string(getLastChar(entry.Chars))
	}
	_, syllable, _ := strings.CutLast(entry.GetReadingIn(p.standard), " ")
	return pinyin.Parse(syllable).Letters
}

// canFollow reports whether next begins as previous ends. The same character links even where it is read differently.
func (p *Position) canFollow(previous, next *dictionary.Entry) bool {
	return next.Chars[0] == getLastChar(previous.Chars) || p.IsBySound && p.getFirstKey(next) == p.getLastKey(previous)
}

// isUsed reports whether entry is in the chain, in this or another spelling.
func (p *Position) isUsed(entry *dictionary.Entry) bool {
	return slices.ContainsFunc(p.Links, func(link Link) bool {
		return link.Text == entry.Text || p.Goal == "" && (link.Text == entry.Standard || dictionary.DescribeText(link.Text).Standard == entry.Text)
	})
}

// findLinks returns the playable idioms that find gives for a reading, which may omit the first syllable.
func (p *Position) findLinks(reading string, find func(string) []*dictionary.Entry) (links []*dictionary.Entry) {
	last, firstSyllable := p.getLastEntry(), p.GetLastGlyph().Readings[0]
	prefix := firstSyllable.Letters
	if strings.ContainsFunc(reading, pinyin.IsZhuyin) {
		prefix = pinyin.FoldZhuyin(firstSyllable.Format(pinyin.Zhuyin))
	}
	for _, entry := range slices.Concat(find(reading), find(prefix+" "+reading)) {
		if p.canFollow(last, entry) && !p.isUsed(entry) && !slices.Contains(links, entry) {
			links = append(links, entry)
		}
	}
	return links
}

// parseLink reads characters of either script, or the reading or the initials of one playable idiom.
func (p *Position) parseLink(game *guess.Game, typed string) (*dictionary.Entry, error) {
	text := dictionary.NormalizeText(typed)
	if text != "" && !strings.ContainsFunc(text, dictionary.IsHan) {
		return p.parseReading(typed)
	}
	entry, err := dictionary.ParseGuessIn(typed, p.standard == guess.Taiwan)
	if slices.Contains(game.Clues, text) {
		// A saved game can be won even if its solution has left the dictionary.
		entry, err = dictionary.DescribeText(text), nil
	}
	switch last := p.getLastEntry(); {
	case err != nil:
		return nil, err
	case !p.canFollow(last, entry) && p.IsBySound:
		return nil, guess.Refusal{Reason: WrongSound, Text: p.getLastKey(last)}
	case !p.canFollow(last, entry):
		return nil, guess.Refusal{Reason: WrongStart, Text: p.getLastKey(last)}
	case p.isUsed(entry):
		return nil, guess.Refusal{Reason: AlreadyUsed}
	}
	return entry, nil
}

func (p *Position) parseReading(typed string) (*dictionary.Entry, error) {
	links := p.findLinks(typed, search.FindHomophones)
	if len(links) == 0 {
		links = p.findLinks(typed, search.FindCompleteMatches)
	}
	var texts []string
	for _, entry := range links {
		if !slices.Contains(links, dictionary.FindEntry(entry.Standard)) {
			texts = append(texts, entry.Text)
		}
	}
	switch len(texts) {
	case 0:
		return nil, guess.Refusal{Reason: NoSuchLink}
	case 1:
		return dictionary.FindEntry(texts[0]), nil
	}
	return nil, guess.Refusal{Reason: guess.Ambiguous, Text: strings.Join(texts, " ")}
}

// Package composer is the input method of the games in which any idiom may be typed.
package composer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

const (
	// maxSuggestionCount bounds the suggestions; more letters narrow them faster than more arrows.
	maxSuggestionCount = 50
	maxReadingLength   = dictionary.Length * len("zhuang ")
)

// Composer turns pinyin, shuangpin or zhuyin into idioms to select. It is the typing half of board.Board,
// and implements board.Cycler and board.ShuangpinTypist.
type Composer struct {
	// Suggestions match the letters typed, best known first.
	Suggestions   []*dictionary.Entry
	SelectedIndex int

	// text is either letters or characters, never both.
	text      string
	shuangpin pinyin.Shuangpin
	game      *guess.Game
	// findSuggestions takes pinyin or zhuyin.
	findSuggestions func(reading string) []*dictionary.Entry
}

// New returns a composer with an empty draft.
func New(game *guess.Game, findSuggestions func(reading string) []*dictionary.Entry) Composer {
	return Composer{game: game, findSuggestions: findSuggestions}
}

// SetShuangpin implements board.ShuangpinTypist.
func (c *Composer) SetShuangpin(layout pinyin.Shuangpin) {
	if layout != c.shuangpin {
		c.shuangpin = layout
		c.SetDraft(c.text)
	}
}

// GetReading returns GetLetters with any shuangpin written out as pinyin.
func (c *Composer) GetReading() string { return c.shuangpin.DecodeKeys(c.GetLetters()) }

// GetLetters returns the pinyin or zhuyin typed so far, or "" if the row holds characters.
func (c *Composer) GetLetters() string {
	if strings.ContainsFunc(c.text, dictionary.IsHan) {
		return ""
	}
	return c.text
}

// TypeRune takes a pinyin or zhuyin letter, a zhuyin tone mark, a character from the system's input method, or the digit of a suggestion.
func (c *Composer) TypeRune(typed rune) error {
	letters := c.GetLetters()
	lastLetter, _ := utf8.DecodeLastRuneInString(letters)
	switch letter := pinyin.FoldInput(string(typed)); {
	case dictionary.IsHan(typed):
		if chars := strings.TrimPrefix(c.text, letters); len([]rune(chars)) < dictionary.Length {
			c.SetDraft(chars + string(typed))
		}
	case typed >= '1' && typed <= '9' && int(typed-'1') < len(c.Suggestions):
		c.SetDraft(c.Suggestions[typed-'1'].Text)
	case utf8.RuneCountInString(letters) >= maxReadingLength:
	case c.shuangpin.HasKey(unicode.ToLower(typed)):
		c.SetDraft(letters + string(unicode.ToLower(typed)))
	case typed == 'v' || typed == 'ü':
		c.SetDraft(letters + "v")
	case letter != "":
		c.SetDraft(letters + letter)
	case pinyin.ParseZhuyinTone(typed) != 0 && pinyin.IsZhuyin(lastLetter):
		c.SetDraft(letters + string(typed))
	case (typed == ' ' || typed == '\'') && letters != "" && !strings.HasSuffix(letters, " "):
		c.SetDraft(letters + " ")
	}
	return nil
}

// SetDraft implements board.Board.
func (c *Composer) SetDraft(draft string) {
	c.text, c.Suggestions, c.SelectedIndex = draft, nil, 0
	if c.GetLetters() != "" {
		matches := c.findSuggestions(c.GetReading())
		c.Suggestions = matches[:min(len(matches), maxSuggestionCount)]
	}
}

// DeleteBackward implements board.Board.
func (c *Composer) DeleteBackward() { c.SetDraft(board.TrimLastRune(c.text)) }

// CycleChoice selects another suggestion.
func (c *Composer) CycleChoice(step int) {
	if count := len(c.Suggestions); count > 0 {
		c.SelectedIndex = (c.SelectedIndex + step + count) % count
	}
}

// GetDraft implements board.Board.
func (c *Composer) GetDraft() string { return c.text }

// GetWord returns the selected suggestion, or else what was typed.
func (c *Composer) GetWord() string {
	if len(c.Suggestions) > 0 {
		return c.Suggestions[c.SelectedIndex].Text
	}
	return c.text
}

// IsTypable implements board.Board.
func (*Composer) IsTypable(r rune) bool { return unicode.IsLetter(r) }

// GetDraftRow implements board.Board. It is empty while the letters typed match no idiom.
func (c *Composer) GetDraftRow() []board.Tile {
	word := c.GetWord()
	if entry, misspelt := dictionary.ResolveTextIn(word, c.game.Standard == guess.Taiwan); entry != nil && !misspelt && !entry.IsSaying {
		word = entry.Text
	} else if c.GetLetters() != "" && len(c.Suggestions) == 0 {
		return nil
	}
	return board.NewIdiomTiles(word, c.game.Standard, guess.Unknown)
}

// ListKeys implements board.Board.
func (*Composer) ListKeys() []board.Tile { return board.NewQwertyKeys(nil) }

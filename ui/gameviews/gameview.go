// Package gameviews has a GameView for each game. A view's file registers it.
package gameviews

import (
	"strings"
	"unicode/utf8"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/entryview"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// Host is the screen around a view. Its methods show any refusal, and redraw what changed.
type Host interface {
	// HandleRune types a key.
	HandleRune(typed rune)
	// EditDraft applies edit to the board.
	EditDraft(edit func(board.Board) error)
	// PlayMove makes a move other than submitting the draft.
	PlayMove(play func() error)
	OpenEntry(text string)
	// ShowPanel opens body in a dialog, and returns the function that closes it.
	ShowPanel(title string, body widgets.Object) (closePanel func())
}

// Context is what a view works with.
type Context struct {
	*format.Formatter
	Session *app.Session
	Host    Host
	// GetEntryView returns the view of entries for the current settings.
	GetEntryView func() entryview.View
}

// Parts is the widgets of a game, which the screen arranges.
type Parts struct {
	// Board fits whatever area it is given. In a finished game it has only what was played, at its own height.
	Board widgets.Object
	// MinBoardHeight is the height, at scale 1, below which the keys give way to the board.
	MinBoardHeight float32
	// Clue, if set, takes the place of the answer's meaning above the keys.
	Clue widgets.Object
	// Strip, if set, lies directly above Keyboard. Both are nil in a finished game, and where the player chooses in Clue.
	Strip    widgets.Object
	Keyboard *widgets.Keyboard
	// Actions are buttons between Enter and Backspace.
	Actions []widgets.Object
	// NewPanel, if set, makes what a wide window shows in place of the guesses.
	NewPanel func() widgets.Object
	// Grid, if set, has the row at RowIndex that shakes when a guess is refused; the row before it flips.
	Grid     *widgets.TileGrid
	RowIndex int
}

// GameView draws one game. The interfaces that follow it are optional, as are
// navigation.CommandHandler and navigation.KeyHandler.
type GameView interface {
	// Render builds the widgets. It is called again after each move.
	Render() Parts
	// UpdateDraft brings the rendered widgets in line with the draft.
	UpdateDraft()
}

// RuneInterceptor is a view in which some runes are commands.
type RuneInterceptor interface {
	// InterceptRune reports whether typed was one.
	InterceptRune(typed rune) bool
}

// Exemplar is a view that explains its colors by a guess and an answer that show them all.
type Exemplar interface {
	GetExample() (word, answer string)
}

// GuessNoter is a view that has something to say after a guess or a mistake that does not end the game.
type GuessNoter interface {
	GetGuessNote() string
}

// AnswerRenderer is a view that draws a finished game's answer itself.
type AnswerRenderer interface {
	RenderAnswer() widgets.Object
}

// NewWordAnswer returns the card of an answer that has no entry. note may be empty.
func NewWordAnswer(word, note string) widgets.Object {
	return widgets.NewCard(widgets.NewLabel(word, widgets.Style{Size: 34, Centered: true}), widgets.NewText(note, widgets.Style{Size: widgets.SmallSize, Muted: true, Centered: true}))
}

var constructors = map[guess.Kind]func(Context) GameView{}

// New returns the view of the session's game.
func New(context Context) GameView { return constructors[context.Session.Game.Kind](context) }

var markKeys = map[guess.Mark]string{guess.Correct: "mark.correct", guess.Present: "mark.present", guess.Absent: "mark.absent"}

func formatMark(formatter *format.Formatter, mark guess.Mark) string {
	if mark == guess.Unknown {
		return ""
	}
	return formatter.Translate(markKeys[mark])
}

// NewFaces returns how tiles are drawn and read out.
func NewFaces(formatter *format.Formatter, tiles []board.Tile) []widgets.Face {
	faces := make([]widgets.Face, len(tiles))
	for i, tile := range tiles {
		if tile.Char == 0 {
			faces[i].Label = formatter.Translate("mark.empty")
			continue
		}
		face := widgets.Face{Text: strings.Join(formatter.FormatForms(tile.Glyph), ""), Reading: formatter.FormatReadings(tile.Glyph), Mark: tile.Mark}
		face.Label = widgets.JoinLabel(face.Text, face.Reading, formatMark(formatter, tile.Mark))
		if tile.Sound != nil {
			for _, part := range formatter.FormatParts(tile) {
				face.Parts = append(face.Parts, widgets.Part(part))
				face.Label = widgets.JoinLabel(face.Label, part.Text+" "+formatMark(formatter, part.Mark))
			}
		}
		faces[i] = face
	}
	return faces
}

// newKeyboard returns the board's keys. Letters take the QWERTY rows, and characters flow and show their glosses.
func (c Context) newKeyboard() *widgets.Keyboard {
	keys := c.Session.Board.ListKeys()
	typeKey := func(index int) { c.Host.HandleRune(keys[index].Char) }
	if dictionary.IsHan(keys[0].Char) {
		return widgets.NewKeyboard(NewFaces(c.Formatter, keys), nil, typeKey, func(index int) string {
			return dictionary.GetCharacter(keys[index].Char).Gloss
		})
	}
	return widgets.NewKeyboard(NewFaces(c.Formatter, keys), countRowLengths(board.QwertyRows), typeKey, nil)
}

func countRowLengths(rows []string) (lengths []int) {
	for _, row := range rows {
		lengths = append(lengths, utf8.RuneCountInString(row))
	}
	return lengths
}

func (c Context) newActionButton(key string, onTapped func()) widgets.Object {
	return widgets.NewButton(c.Translate(key), widgets.Quiet, onTapped)
}

type commands = map[navigation.Command]func()

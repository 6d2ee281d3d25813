package chain

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/composer"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// Board implements board.Board, Chooser, Cycler, Sharer and ShuangpinTypist, for the puzzle and for a duel.
type Board struct {
	composer.Composer
	game *guess.Game
}

// NewBoard implements board.Definition.
func (linkRules) NewBoard(game *guess.Game) board.Board {
	b := &Board{game: game}
	b.Composer = composer.New(game, b.findSuggestions)
	return b
}

// findSuggestions completes the start of a reading, except where recalling the idiom is the game: on Hard and in a duel.
func (b *Board) findSuggestions(reading string) []*dictionary.Entry {
	position, find := b.GetPosition(), search.FindByPinyin
	if b.game.Level == guess.Hard || position.Goal == "" && b.game.Level != guess.Learner {
		find = search.FindCompleteMatches
	}
	return position.findLinks(reading, find)
}

// GetPosition returns the chain as it stands.
func (b *Board) GetPosition() Position { return b.game.Rules.(variant).getPosition(b.game) }

// Guidance is the Advice that a game's level and hints entitle the player to. Its Choices are shuffled.
type Guidance struct {
	Advice
	// Hinted is the idiom of the current hint, or nil. Unless IsRevealed, only its meaning and last character may be shown.
	Hinted     *dictionary.Entry
	IsRevealed bool
}

// GetGuidance returns what may be shown of an unfinished game. Every level is told of a dead end, and of one that only rare idioms lead out of.
func (b *Board) GetGuidance() Guidance {
	position := b.GetPosition()
	guidance := Guidance{Advice: b.game.Rules.(variant).computeAdvice(&position)}
	if len(guidance.Choices) > 0 {
		best := guidance.Choices[0]
		guidance.IsRevealed = slices.Contains(b.game.GetMoveTexts(HintLink), best.Text)
		if guidance.IsRevealed || slices.Contains(b.game.GetMoveTexts(HintLinkMeaning), best.Text) {
			guidance.Hinted = best
		}
	}
	prng.ShuffleItems(position.newSource(), guidance.Choices)
	if b.game.Level != guess.Learner {
		guidance.Waypoints, guidance.Choices = nil, nil
	}
	if b.game.Level == guess.Hard {
		guidance.Distance = 0
	}
	return guidance
}

// ListOptions implements board.Chooser.
func (b *Board) ListOptions() (texts []string) {
	for _, entry := range b.GetGuidance().Choices {
		texts = append(texts, entry.Text)
	}
	return texts
}

// ScoreRow implements board.Board.
func (b *Board) ScoreRow(word string) []board.Tile {
	return board.NewIdiomTiles(word, b.game.Standard, guess.Unknown)
}

// ListShareRows implements board.Sharer: a square for each of the player's links, which is
// Present if it was hinted or is over par.
func (b *Board) ListShareRows() [][]guess.Mark {
	position, hinted := b.GetPosition(), slices.Concat(b.game.GetMoveTexts(HintLinkMeaning), b.game.GetMoveTexts(HintLink))
	var marks []guess.Mark
	for _, link := range position.Links[1:] {
		switch {
		case link.IsReply:
		case slices.Contains(hinted, link.Text) || position.Par > 0 && len(marks) >= position.Par:
			marks = append(marks, guess.Present)
		default:
			marks = append(marks, guess.Correct)
		}
	}
	if b.game.GetOutcome().Status == guess.Lost {
		marks = append(marks, guess.Absent)
	}
	return slices.Collect(slices.Chunk(marks, RoundCount))
}

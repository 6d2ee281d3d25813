package present

import (
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/study"
)

// phase is how much of a round has been shown.
type phase uint8

const (
	asking phase = iota
	answered
	revealing
)

// round is one idiom, as a question or, if board is not nil, as a game that belongs to no save.
type round struct {
	entry *dictionary.Entry
	phase phase

	question      study.Question
	chosenIndexes []int

	game      guess.Game
	board     board.Board
	hintCount int
}

// newRound returns a round of preferredMode or, if entry does not support that, of the other mode, or else a flashcard.
func newRound(entry *dictionary.Entry, preferredMode mode, generator *study.Generator, standard guess.Standard) *round {
	r, isPlayable := &round{entry: entry}, lists.IsBoardAnswer(entry.Text)
	if preferredMode == quizMode || !isPlayable {
		if questions := generator.NewQuiz([]*dictionary.Entry{entry}, 1, study.QuizTypes...); len(questions) > 0 {
			r.question = questions[0]
			return r
		}
	}
	if !isPlayable {
		r.question = study.Question{Type: study.Flashcard, Entry: entry, Prompt: entry.Text, AnswerIndex: -1}
		if generator.IsTraditional {
			r.question.Prompt = entry.Traditional
		}
		return r
	}
	annotation := entry.GetAnnotation()
	r.game = games.DealGame(games.Main, entry.Text, guess.Learner)
	r.game.Standard, r.game.Override = standard, guess.AnswerOverride{Traditional: annotation.Traditional, Reading: annotation.Reading, HasMeaning: true}
	r.board = games.Find(games.Main).NewBoard(&r.game)
	return r
}

func (r *round) isTakingGuesses() bool { return r.board != nil && r.phase == asking }

// canChoose reports whether optionIndex is an option of an open question that has not been tried.
func (r *round) canChoose(optionIndex int) bool {
	return r.phase == asking && optionIndex >= 0 && optionIndex < len(r.question.Options) && !slices.Contains(r.chosenIndexes, optionIndex)
}

func (r *round) chooseOption(optionIndex int) (isCorrect bool) {
	r.chosenIndexes = append(r.chosenIndexes, optionIndex)
	if isCorrect = optionIndex == r.question.AnswerIndex; isCorrect {
		r.phase = answered
	}
	return isCorrect
}

func (r *round) submitDraft() (isCorrect bool, err error) {
	if err := r.game.SubmitGuess(r.board.GetWord(), false); err != nil {
		return false, err
	}
	if r.board.SetDraft(""); r.game.IsOver() {
		r.phase = answered
	}
	return r.game.GetOutcome().Status == guess.Won, nil
}

// addHint replaces the draft with one more of the answer's first characters, but never with all of them.
func (r *round) addHint() {
	r.hintCount = min(r.hintCount+1, dictionary.Length-1)
	r.board.SetDraft(string([]rune(r.entry.Text)[:r.hintCount]))
}

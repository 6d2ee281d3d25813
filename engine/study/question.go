// Package study makes questions about idioms, schedules their reviews with FSRS, and defines the courses.
package study

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
)

// Type is a kind of question. The values are stored in saves and printed by `quiz --json`.
type Type string

// The question types.
const (
	// ChooseMeaning has the idiom as its prompt, and ChooseIdiom the meaning.
	ChooseMeaning Type = "meaning"
	ChooseIdiom   Type = "idiom"
	// FillSentence has the example as its prompt, with SentenceBlank for the idiom.
	FillSentence Type = "sentence"
	// FillCharacter has the idiom as its prompt, with CharacterBlank for each occurrence of one character.
	FillCharacter Type = "character"
	// Listen is ChooseMeaning without a prompt: the front end speaks the idiom.
	Listen Type = "listen"
	// OrderCharacters has the meaning as its prompt, and the shuffled characters as its options.
	OrderCharacters Type = "order"
	// Recall has the meaning as its prompt, and the first character as its clue.
	Recall Type = "recall"
	// Flashcard has the idiom as its prompt. The player grades the answer.
	Flashcard Type = "flashcard"
)

// QuizTypes lists the multiple-choice types that need no audio.
var QuizTypes = []Type{ChooseMeaning, ChooseIdiom, FillSentence, FillCharacter}

// The placeholders in a prompt.
const (
	SentenceBlank  = "＿＿＿＿"
	CharacterBlank = "＿"
)

// OptionCount is the number of options of a multiple-choice question.
const OptionCount = 4

// Option is one choice of a question.
type Option struct {
	Text string
	// Entry is the idiom that Text spells or explains, or nil if Text is a character.
	Entry *dictionary.Entry
}

// Question is ready to display: its text is in the Generator's script and language.
type Question struct {
	Type   Type
	Entry  *dictionary.Entry
	Prompt string
	// Clue supplements Prompt: a sentence's English, the meaning of an idiom with a blank, or Recall's first character.
	Clue    string
	Options []Option
	// AnswerIndex is the index of the correct option, or -1 if the question is not multiple choice.
	AnswerIndex int
}

// IsMultipleChoice reports whether the question is answered with the index of an option.
func (q *Question) IsMultipleChoice() bool { return q.AnswerIndex >= 0 }

// HasMeaningOptions reports whether the options are meanings.
func (q *Question) HasMeaningOptions() bool { return q.Type == ChooseMeaning || q.Type == Listen }

// MatchesText reports whether text is the idiom in either script or, for Recall, its reading.
func (q *Question) MatchesText(text string) bool {
	normalized := dictionary.NormalizeText(text)
	if normalized == dictionary.NormalizeText(q.Entry.Text) || normalized == dictionary.NormalizeText(q.Entry.Traditional) {
		return true
	}
	if entry, isMisspelt := dictionary.ResolveTextIn(text, true); entry != nil {
		return !isMisspelt && (entry.Text == q.Entry.Text || entry.Standard == q.Entry.Text)
	}
	return q.Type == Recall && strings.TrimSpace(text) != "" && q.Entry.MatchesReading(text)
}

// ParseAnswer reads a typed answer: an option's number or text, the numbers of OrderCharacters' options in
// order, or the idiom. chosenIndex is -1 unless it names an option of a multiple-choice question.
// isAnswer is false for text that cannot be meant as an answer, which should not count as a miss.
func (q *Question) ParseAnswer(typed string) (chosenIndex int, isCorrect, isAnswer bool) {
	normalized := dictionary.NormalizeText(typed)
	findOption := func(text string) int {
		if number, err := strconv.Atoi(text); err == nil && 1 <= number && number <= len(q.Options) {
			return number - 1
		}
		return slices.IndexFunc(q.Options, func(option Option) bool {
			return text != "" && (dictionary.NormalizeText(option.Text) == text ||
				!q.HasMeaningOptions() && option.Entry != nil && (option.Entry.Text == text || option.Entry.Traditional == text))
		})
	}
	switch {
	case q.IsMultipleChoice():
		if chosenIndex = findOption(normalized); chosenIndex < 0 && q.Type == FillCharacter && q.MatchesText(typed) {
			chosenIndex = q.AnswerIndex
		}
		return chosenIndex, chosenIndex == q.AnswerIndex, chosenIndex >= 0
	case q.Type == OrderCharacters:
		spelling := ""
		for character := range strings.SplitSeq(normalized, "") {
			if index := findOption(character); index >= 0 {
				character = q.Options[index].Text
			}
			spelling += character
		}
		return -1, q.MatchesText(spelling), utf8.RuneCountInString(spelling) == len(q.Options) && strings.TrimFunc(spelling, dictionary.IsHan) == ""
	}
	return -1, q.MatchesText(typed), strings.ContainsFunc(normalized, unicode.IsLetter)
}

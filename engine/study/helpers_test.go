package study

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
)

var allTypes = []Type{ChooseMeaning, ChooseIdiom, FillSentence, FillCharacter, Listen, OrderCharacters, Recall, Flashcard}

func listCourseEntries(t testing.TB, id string) []*dictionary.Entry {
	course, isFound := FindCourse(id)
	require.True(t, isFound, id)
	return slices.Collect(course.IterateEntries())
}

func newTestQuestion(t *testing.T, text string, questionType Type) *Question {
	question, ok := NewGenerator(1).NewQuestion(dictionary.FindEntry(text), questionType)
	require.True(t, ok, "%s has no question of type %s", text, questionType)
	return &question
}

func listOptionTexts(question *Question) (texts []string) {
	for _, option := range question.Options {
		texts = append(texts, option.Text)
	}
	return texts
}

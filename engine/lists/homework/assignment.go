// Package homework defines assignments and pupils' results, the codes that carry them through a chat, and a class's table.
package homework

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/study"
)

// The limits of an assignment and of a result. Lengths are in characters.
const (
	MaxItemCount       = 500
	MaxNameLength      = 70
	MaxPupilNameLength = 40
	// MaxDueDay is in the year 2200.
	MaxDueDay daily.Number = 65_000
)

const idByteCount = 5

// Why an assignment or a pupil's name is refused.
var (
	ErrNoItems      = errors.New("no item of the list suits the task")
	ErrTooManyItems = errors.New("assignment has more than MaxItemCount items")
	ErrInvalid      = errors.New("assignment has an invalid ID, name, task, due day or item")
	ErrPupilName    = errors.New("pupil name is empty or longer than MaxPupilNameLength")
)

// Task is what a pupil does with each idiom: a puzzle at a level, or a question. The values are stored in saves.
type Task string

// MixedQuiz asks a question of any of study.QuizTypes. Every other Task is a guess.Level or a study.Type.
const MixedQuiz Task = "quiz"

// Tasks lists the puzzles and then the exercises. Codes store the index, so a new task must be appended.
var Tasks = []Task{
	Task(guess.Learner), Task(guess.Normal), Task(guess.Hard),
	MixedQuiz, Task(study.ChooseMeaning), Task(study.ChooseIdiom), Task(study.FillSentence), Task(study.FillCharacter),
}

// GetLevel returns the level of the puzzles, or false for an exercise.
func (t Task) GetLevel() (guess.Level, bool) {
	return guess.Level(t), slices.Contains(guess.Levels, guess.Level(t))
}

// Assignment is a list, a task and a due day.
type Assignment struct {
	// ID is ten hexadecimal digits.
	ID, Name string
	Task     Task
	Due      daily.Number
	Items    []lists.Item
}

// NewAssignment returns the assignment of the items that suit task, and the texts of the others. The ID depends
// on everything but the annotations, so that setting the same homework twice does not split its results.
func NewAssignment(name string, task Task, due daily.Number, items []lists.Item) (assignment Assignment, skipped []string, err error) {
	if len(items) > MaxItemCount {
		return Assignment{}, nil, ErrTooManyItems
	}
	assignment = Assignment{Name: lists.CleanText(name), Task: task, Due: due}
	identity := []string{assignment.Name, string(task), strconv.Itoa(int(due))}
	for _, item := range items {
		if task.supportsItem(item) {
			assignment.Items, identity = append(assignment.Items, item), append(identity, item.Text)
		} else {
			skipped = append(skipped, item.Text)
		}
	}
	if len(assignment.Items) == 0 {
		return Assignment{}, skipped, ErrNoItems
	}
	hash := sha256.Sum256([]byte(strings.Join(identity, "\n")))
	assignment.ID = hex.EncodeToString(hash[:idByteCount])
	return assignment, skipped, assignment.Validate()
}

// supportsItem judges item as the shortest code carries it.
func (t Task) supportsItem(item lists.Item) bool {
	if _, isPuzzle := t.GetLevel(); isPuzzle {
		return lists.IsBoardAnswer(item.Text)
	}
	_, hasQuestion := t.NewQuestion(study.NewGenerator(0), removeOptionalNotes(item))
	return hasQuestion
}

// NewQuestion returns the exercise's question on item. Where the item lacks the text for that type, another is asked.
func (t Task) NewQuestion(generator *study.Generator, item lists.Item) (study.Question, bool) {
	firstType := study.Type(t)
	if t == MixedQuiz {
		firstType = study.QuizTypes[generator.Rand.IntN(len(study.QuizTypes))]
	}
	return generator.NewQuestion(item.GetEntry(), append([]study.Type{firstType}, study.QuizTypes...)...)
}

// Validate returns ErrInvalid unless the assignment, which may come from a code or an import, can be used without further checks.
func (a Assignment) Validate() error {
	id, err := hex.DecodeString(a.ID)
	if err != nil || len(id) != idByteCount || !isValidName(a.Name, MaxNameLength) || !slices.Contains(Tasks, a.Task) ||
		a.Due < 1 || a.Due > MaxDueDay || len(a.Items) == 0 || len(a.Items) > MaxItemCount {
		return ErrInvalid
	}
	_, isPuzzle := a.Task.GetLevel()
	for _, item := range a.Items {
		if !lists.IsEntryText(item.Text) || !lists.IsValidAnnotation(item.Text, item.Annotation) || isPuzzle && !lists.IsBoardAnswer(item.Text) {
			return ErrInvalid
		}
	}
	return nil
}

func isValidName(name string, maxLength int) bool {
	return name != "" && name == lists.CleanText(name) && utf8.RuneCountInString(name) <= maxLength
}

// ParsePupilName returns typed on one line, or ErrPupilName.
func ParsePupilName(typed string) (string, error) {
	if name := lists.CleanText(typed); isValidName(name, MaxPupilNameLength) {
		return name, nil
	}
	return "", ErrPupilName
}

// removeOptionalNotes removes the teacher's meaning and example where the pupil's dictionary has a meaning.
func removeOptionalNotes(item lists.Item) lists.Item {
	if dictionary.DescribeText(item.Text).HasMeaning() {
		item.Annotation = dictionary.Annotation{Reading: item.Reading}
	}
	return item
}

// RemoveOptionalNotes returns the assignment with only the annotations that a pupil cannot do without. Its code is the shortest.
func (a Assignment) RemoveOptionalNotes() Assignment {
	a.Items = slices.Clone(a.Items)
	for index, item := range a.Items {
		a.Items[index] = removeOptionalNotes(item)
	}
	return a
}

// HasOptionalNotes reports whether RemoveOptionalNotes would remove anything.
func (a Assignment) HasOptionalNotes() bool {
	return !slices.Equal(a.Items, a.RemoveOptionalNotes().Items)
}

// ListIdioms returns the text of each item.
func (a Assignment) ListIdioms() []string {
	idioms := make([]string, len(a.Items))
	for index, item := range a.Items {
		idioms[index] = item.Text
	}
	return idioms
}

package app

import (
	"slices"
	"time"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/engine/study"
)

const (
	pupilNameSetting = "pupil-name"
	// homeworkAnswerType is the event type of an answer in an exercise. Its key is the assignment's ID.
	homeworkAnswerType = "assignment-answer"
	// homeworkRetentionDayCount is how long ListHomework keeps an assignment after it was due or last joined.
	homeworkRetentionDayCount = 30
)

// Homework is an assignment that the player has joined as a pupil.
type Homework struct {
	Assignment
	// Marks is derived from the first attempt at each item within the assignment.
	Marks homework.Marks
	// startedIndex is the item whose puzzle is unfinished, or -1.
	startedIndex int
}

// IsComplete reports whether every item has been played.
func (h Homework) IsComplete() bool { return h.Marks.CountMark(homework.Unplayed) == 0 }

// GetPupilName returns the name that result codes carry, or "" if none has been given.
func (a *App) GetPupilName() string {
	if name, err := homework.ParsePupilName(a.settings[pupilNameSetting]); err == nil {
		return name
	}
	return ""
}

// SetPupilName stores the name for every assignment, or returns homework.ErrPupilName.
func (a *App) SetPupilName(typed string) error {
	name, err := homework.ParsePupilName(typed)
	if err == nil {
		a.saveSetting(pupilNameSetting, name)
	}
	return err
}

// JoinAssignment adds an assignment to ListHomework. Joining again keeps the progress, and any notes that the new code lacks.
func (a *App) JoinAssignment(assignment homework.Assignment) Homework {
	previous, _ := a.findAssignment(schema.JoinedAssignmentType, assignment.ID)
	before := List{}.ReplaceItems(previous.Items)
	after := before.ReplaceItems(slices.Concat(previous.Items, assignment.Items))
	assignment.Items = slices.Clone(assignment.Items)
	for index, item := range assignment.Items {
		assignment.Items[index].Annotation = after.Annotations[item.Text]
	}
	a.store.Append(encodeAnnotationChanges(assignment.ID, before.Annotations, after.Annotations, a.getEventTime())...)
	return a.loadHomework(a.saveAssignment(schema.JoinedAssignmentType, Assignment{Assignment: assignment}))
}

// LeaveAssignment removes an assignment from ListHomework. Its games and answers stay, and count if it is joined again.
func (a *App) LeaveAssignment(h Homework) {
	events := encodeAnnotationChanges(h.ID, List{}.ReplaceItems(h.Items).Annotations, nil, a.getEventTime())
	a.store.Append(append(events, store.Event{Type: schema.JoinedAssignmentType, Key: h.ID, Time: a.getEventTime()})...)
}

// ListHomework returns the current assignments, the most recently joined first.
func (a *App) ListHomework() (all []Homework) {
	isCurrent := func(event store.Event) bool {
		joinedDay := daily.FromTime(time.UnixMilli(event.Time).In(a.Now().Location()))
		return a.GetToday() <= max(daily.Number(event.Fields.GetInt("due")), joinedDay)+homeworkRetentionDayCount
	}
	for _, assignment := range a.listAssignments(schema.JoinedAssignmentType, isCurrent) {
		all = append(all, a.loadHomework(assignment))
	}
	return all
}

// FindHomework returns the joined assignment with that ID.
func (a *App) FindHomework(id string) (Homework, bool) {
	assignment, exists := a.findAssignment(schema.JoinedAssignmentType, id)
	if !exists {
		return Homework{}, false
	}
	return a.loadHomework(assignment), true
}

func (a *App) loadHomework(assignment Assignment) Homework {
	h := Homework{assignment, make(homework.Marks, len(assignment.Items)), -1}
	if _, isPuzzle := h.Task.GetLevel(); !isPuzzle {
		for _, event := range slices.Backward(a.store.ReadKey(homeworkAnswerType, h.ID)) {
			if index := event.Fields.GetInt("index"); 0 <= index && index < len(h.Marks) {
				if h.Marks[index] = homework.Missed; event.Fields.GetBool("correct") {
					h.Marks[index] = homework.Correct
				}
			}
		}
		return h
	}
	for index, item := range h.Items {
		attempts := schema.ReadAttempts(a.store, games.Main, item.Text)
		if attemptIndex := slices.IndexFunc(attempts, func(record Record) bool { return record.Origin == h.getOrigin() }); attemptIndex >= 0 {
			if h.Marks[index] = gradeAttempt(&attempts[attemptIndex]); h.Marks[index] == homework.Unplayed {
				h.startedIndex = index
			}
		}
	}
	return h
}

func (h Homework) getOrigin() Origin { return Origin{Type: schema.FromAssignment, ID: h.ID} }

// gradeAttempt counts Learner's list of idioms as a hint, but not its clue.
func gradeAttempt(record *Record) homework.Mark {
	switch outcome := record.Game.GetOutcome(); {
	case outcome.Status == guess.Playing:
		return homework.Unplayed
	case outcome.Status == guess.Lost:
		return homework.Missed
	case outcome.HintCount > 0 || slices.Contains(record.SeenHelp, guess.HintIdioms):
		return homework.Hinted
	}
	return homework.Correct
}

// listUnplayedIndexes returns the unplayed items in an order that is fixed but is not the teacher's, which pupils may have on paper.
func (h Homework) listUnplayedIndexes() []int {
	return slices.DeleteFunc(study.NewGenerator(h.computeSeed()).Rand.Perm(len(h.Items)), func(index int) bool { return h.Marks[index] != homework.Unplayed })
}

func (h Homework) computeSeed() uint64 { return dictionary.HashText(h.ID) }

// PlayHomework opens the next puzzle of the joined assignment id. It reports false if none is left, or the task is an exercise.
// The answer of an unfinished daily comes last.
func (a *App) PlayHomework(id string) (*Session, bool) {
	h, _ := a.FindHomework(id)
	indexes := h.listUnplayedIndexes()
	if _, isPuzzle := h.Task.GetLevel(); !isPuzzle || len(indexes) == 0 {
		return nil, false
	}
	index, reserved := h.startedIndex, a.ListReservedAnswers(games.Main)
	if index < 0 {
		index = indexes[max(0, slices.IndexFunc(indexes, func(index int) bool { return !slices.Contains(reserved, h.Items[index].Text) }))]
	}
	s := a.OpenAnswer(games.Main, h.Items[index].Text)
	s.setHomework(h)
	return s, true
}

// setHomework deals the puzzle at the assignment's level, unless a move has fixed another.
func (s *Session) setHomework(h Homework) {
	record := s.Record
	if level, _ := h.Task.GetLevel(); len(s.Game.Moves) == 0 && level != s.Game.Level {
		s.saveDraft("")
		record.Game, record.Draft = s.app.dealGame(s.Key.Kind, s.Game.Answer, level), ""
	}
	record.Origin = h.getOrigin()
	s.List, s.SolvedBefore = &List{ID: h.ID, Name: h.Name, Idioms: h.ListIdioms()}, min(h.Marks.CountCompleted(), len(h.Items)-1)
	s.setRecord(record)
}

// IsHomework reports whether the game is being played from an assignment, which fixes its level.
func (s *Session) IsHomework() bool { return s.List != nil && s.Origin.Type == schema.FromAssignment }

// HomeworkQuestion is a question of an exercise.
type HomeworkQuestion struct {
	study.Question
	assignmentID string
	itemIndex    int
}

// GetNextHomeworkQuestion returns the next question of an exercise, which is the same each time it is asked.
func (a *App) GetNextHomeworkQuestion(h Homework, options StudyOptions) (*HomeworkQuestion, bool) {
	if _, isPuzzle := h.Task.GetLevel(); !isPuzzle {
		peers := List{}.ReplaceItems(h.Items).ListEntries()
		for _, index := range h.listUnplayedIndexes() {
			generator := a.NewQuestionGenerator(options, h.computeSeed()+uint64(index))
			generator.Peers = peers
			if question, hasQuestion := h.Task.NewQuestion(generator, h.Items[index]); hasQuestion {
				return &HomeworkQuestion{question, h.ID, index}, true
			}
		}
	}
	return nil, false
}

// AnswerHomeworkQuestion saves an answer, and reports whether it is correct. optionIndex is -1 if the pupil does not know.
func (a *App) AnswerHomeworkQuestion(question *HomeworkQuestion, optionIndex int) bool {
	isCorrect := optionIndex == question.AnswerIndex
	a.store.Append(store.Event{Type: homeworkAnswerType, Key: question.assignmentID, Time: a.getEventTime(), Fields: store.EncodeFields(map[string]string{
		"index": store.FormatInt(question.itemIndex), "correct": store.FormatBool(isCorrect),
	})})
	return isCorrect
}

// EncodeResult returns the code to hand in, or homework.ErrPupilName if the pupil has given no name.
func (a *App) EncodeResult(h Homework) (string, error) {
	if a.GetPupilName() == "" {
		return "", homework.ErrPupilName
	}
	return homework.Result{AssignmentID: h.ID, Pupil: a.GetPupilName(), Marks: h.Marks}.EncodeCode(), nil
}

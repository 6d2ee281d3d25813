package app

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/homework"
)

func (d *deviceFixture) createAssignment(task homework.Task, items ...lists.Item) Assignment {
	assignment, _, err := d.CreateAssignment(d.addItems("Week 1", items...), "Week 1", task, d.GetToday()+DefaultDueDayCount)
	require.NoError(d.t, err)
	return assignment
}

func (d *deviceFixture) joinByCode(assignment homework.Assignment) Homework {
	require.NoError(d.t, d.SetPupilName("王小明"))
	return d.JoinAssignment(homework.FindCodes(assignment.EncodeCode()).Assignments[0])
}

func (d *deviceFixture) encodeLatestResult() string {
	code, err := d.EncodeResult(d.ListHomework()[0])
	require.NoError(d.t, err)
	return code
}

func TestPuzzlesAreSetPlayedAndCollected(t *testing.T) {
	teacher, pupil := newDevice(t), newDevice(t)
	assignment := teacher.createAssignment(homework.Task(guess.Learner), append(lists.NewItems(fables), ownItem)...)
	// An earlier game of the same idiom is not part of the assignment.
	require.NoError(t, pupil.OpenAnswer(games.Main, fables[0]).GiveUp())
	s, hasNext := pupil.PlayHomework(pupil.joinByCode(assignment.RemoveOptionalNotes()).ID)
	for ; hasNext; s, hasNext = s.OpenNext() {
		assert.Equal(t, guess.Learner, s.Game.Level)
		assert.Error(t, s.SetLevel(guess.Hard))
		switch s.Game.Answer {
		case fables[1]:
			require.NoError(t, s.GiveUp())
			replay, err := s.Restart()
			require.NoError(t, err)
			winGame(t, replay)
			continue
		case ownItem.Text:
			assert.Equal(t, ownItem.Meaning, s.DescribeClue().GetMeaning().Chinese)
			require.NoError(t, s.TakeHint())
		}
		winGame(t, s)
	}
	pupil.relaunchApp()
	report := teacher.CollectResults(homework.FindCodes(pupil.encodeLatestResult() + " " + pupil.encodeLatestResult()))
	assert.Equal(t, CollectionReport{AddedCount: 1, RepeatedCount: 1, Assignments: []Assignment{assignment}}, report)
	teacher.relaunchApp()
	table := teacher.LoadResults(assignment)
	assert.Equal(t, []homework.Row{{Pupil: "王小明", Marks: homework.Marks{homework.Correct, homework.Missed, homework.Hinted}}}, table.ListRows())
	assert.Empty(t, teacher.ListGames(games.Main))

	hardest, err := teacher.AddHardestList("Again", table)
	require.NoError(t, err)
	assert.Equal(t, []lists.Item{{Text: fables[1]}, ownItem}, hardest.ListItems())
}

func TestAnInterruptedPuzzleResumesWithinItsAssignment(t *testing.T) {
	d := newDevice(t)
	s, _ := d.PlayHomework(d.joinByCode(d.createAssignment(homework.Task(guess.Hard), lists.NewItems(fables)...).Assignment).ID)
	d.RememberSession(s)
	d.relaunchApp()
	resumed := d.ResumeSession()
	assert.True(t, resumed.IsHomework())
	assert.Equal(t, s.Game.Puzzle, resumed.Game.Puzzle)
}

func TestAnExerciseCountsEachFirstAnswer(t *testing.T) {
	d := newDevice(t)
	h := d.joinByCode(d.createAssignment(homework.MixedQuiz, lists.Item{Text: "欲速则不达"}, ownItem).Assignment)
	first, _ := d.GetNextHomeworkQuestion(h, StudyOptions{})
	repeated, _ := d.GetNextHomeworkQuestion(h, StudyOptions{})
	assert.Equal(t, first, repeated)
	assert.False(t, d.AnswerHomeworkQuestion(first, -1))
	d.AnswerHomeworkQuestion(repeated, repeated.AnswerIndex)
	second, _ := d.GetNextHomeworkQuestion(d.ListHomework()[0], StudyOptions{})
	assert.True(t, d.AnswerHomeworkQuestion(second, second.AnswerIndex))

	d.LeaveAssignment(h)
	assert.Empty(t, d.ListHomework())
	assert.ElementsMatch(t, homework.Marks{homework.Missed, homework.Correct}, d.JoinAssignment(h.Assignment.Assignment).Marks)
}

func TestAssignmentsSurviveExportButResultsAreNotInIt(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	assignment := d.createAssignment(homework.MixedQuiz, lists.Item{Text: fables[0]}, ownItem, lists.Item{Text: fables[1]})
	d.CollectResults(homework.FindCodes(homework.Result{AssignmentID: assignment.ID, Pupil: "李小红", Marks: make(homework.Marks, 3)}.EncodeCode()))
	d.exportTo(other)
	assert.Equal(t, []Assignment{assignment}, other.ListCreatedAssignments())
	assert.Empty(t, other.LoadResults(assignment).Results)

	require.NoError(t, d.Flush())
	assert.True(t, d.RemoveResult(assignment, "李小红"))
	require.NoError(t, d.Close())
	paths, err := filepath.Glob(filepath.Join(d.dataDirectory, "*"))
	require.NoError(t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.False(t, bytes.Contains(content, []byte("李小红")), path)
	}
}

func TestAResultForAnotherDevicesAssignmentNeedsItsCode(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	assignment := d.createAssignment(homework.MixedQuiz, lists.NewItems(fables)...)
	d.joinByCode(assignment.Assignment)
	assert.Equal(t, []homework.Problem{{Cause: homework.UnknownAssignment, Line: 1, Name: "王小明"}}, other.CollectResults(homework.FindCodes(d.encodeLatestResult())).Problems)
	assert.Equal(t, 1, other.CollectResults(homework.FindCodes(assignment.EncodeCode()+d.encodeLatestResult())).AddedCount)
}

func TestOldHomeworkLeavesTheList(t *testing.T) {
	d := newDevice(t)
	d.joinByCode(d.createAssignment(homework.MixedQuiz, lists.NewItems(fables)...).Assignment)
	d.addDays(DefaultDueDayCount + homeworkRetentionDayCount)
	assert.Len(t, d.ListHomework(), 1)
	d.addDays(1)
	assert.Empty(t, d.ListHomework())
}

// BenchmarkCollectResults reads a chat of 40 pupils by 100 idioms, and waits for the disk.
func BenchmarkCollectResults(b *testing.B) {
	a := New(b.TempDir(), time.Now)
	list := List{Idioms: dictionary.SelectAnswers(100, (*dictionary.Entry).IsGeneralPurpose)}
	assignment, _, err := a.CreateAssignment(list, "Week 1", homework.Tasks[0], a.GetToday())
	require.NoError(b, err)
	var chat strings.Builder
	for pupilIndex := range 40 {
		marks := make(homework.Marks, len(list.Idioms))
		for index := range marks {
			marks[index] = homework.Mark(a.Rand.IntN(4))
		}
		fmt.Fprintf(&chat, "10:%02d 老师好，我做完了\n%s\n", pupilIndex, homework.Result{AssignmentID: assignment.ID, Pupil: fmt.Sprint("学生", pupilIndex), Marks: marks}.EncodeCode())
	}
	for b.Loop() {
		a.saveResults(assignment.ID, nil)
		require.Equal(b, 40, a.CollectResults(homework.FindCodes(chat.String())).AddedCount)
		require.NoError(b, a.Flush())
	}
	require.NoError(b, a.Close())
}

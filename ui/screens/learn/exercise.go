package learn

import (
	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

// Exercise is the screen of an assignment's questions. Each is asked once.
type Exercise struct {
	stepScreen
	files    screens.Files
	audio    screens.Audio
	homework app.Homework
	// question and attempt are nil once every question has been answered.
	question *app.HomeworkQuestion
	attempt  *attempt
	feedback widgets.Object
}

// NewExercise returns the screen of the joined assignment with an ID.
func NewExercise(services screens.Services, files screens.Files, audio screens.Audio, assignmentID string) *Exercise {
	e := &Exercise{stepScreen: stepScreen{Services: services}, files: files, audio: audio}
	e.loadQuestion(assignmentID)
	return e
}

func (e *Exercise) loadQuestion(assignmentID string) {
	e.homework, _ = e.App.FindHomework(assignmentID)
	e.question, e.attempt = nil, nil
	if question, hasQuestion := e.App.GetNextHomeworkQuestion(e.homework, e.GetStudyOptions()); hasQuestion {
		e.question, e.attempt = question, newAttempt(&question.Question)
	}
	e.beginStep()
}

func (e *Exercise) answerQuestion(optionIndex int) {
	a := e.attempt
	a.chosenIndex, a.isRevealed, a.isCorrect = optionIndex, true, e.App.AnswerHomeworkQuestion(e.question, optionIndex)
	e.audio.PlayEffect(map[bool]sound.Effect{true: sound.Guess, false: sound.Refusal}[a.isCorrect])
	e.refreshUnfocused()
	widgets.ScrollIntoView(e.feedback)
}

// Render implements navigation.Screen.
func (e *Exercise) Render(viewport navigation.Viewport) widgets.Object {
	e.keyActions = map[rune]func(){}
	doneCount, total := e.homework.Marks.CountCompleted(), len(e.homework.Items)
	if e.attempt == nil {
		return e.newPage(doneCount, total, doneCount, widgets.NewPadding(0, 40, widgets.NewColumn(4,
			widgets.NewText(e.FormatHomeworkProgress(e.homework), widgets.Style{Size: widgets.DisplaySize, Centered: true}),
			screens.NewEmptyState(e.Translate("homework.finished")))), e.newKeyButton("homework.hand-in", widgets.Primary, '\n', func() {
			e.Router.GoBack()
			e.ShowHandIn(e.files, e.homework)
		}))
	}
	var button widgets.Object
	if e.feedback = nil; e.attempt.isRevealed {
		e.feedback, button = e.newFeedback(e.attempt), e.newKeyButton("study.continue", widgets.Primary, '\n', func() {
			e.loadQuestion(e.homework.ID)
			e.refreshUnfocused()
		})
	} else {
		button = e.newKeyButton("study.unknown", widgets.Plain, skipKey, func() { e.answerQuestion(-1) })
	}
	body := widgets.NewColumn(14, widgets.NewPadding(0, 8, e.newPrompt(e.attempt, nil)), e.newOptions(e.attempt, viewport, e.answerQuestion), e.feedback)
	return e.newPage(doneCount, total, doneCount+1, body, button)
}

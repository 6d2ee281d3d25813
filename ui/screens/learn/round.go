package learn

import (
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

// Round is the screen of a study round: its lessons, its questions and its summary.
type Round struct {
	stepScreen
	audio screens.Audio
	round *app.StudyRound
	// stepNumber is the position of the displayed step, which stays while its answer is shown.
	stepNumber int
	// attempt is nil during a lesson and in the summary.
	attempt *attempt
	field   *widgets.Field
	// feedback is the rendered explanation of the answer, or nil.
	feedback widgets.Object
}

// NewRound returns the screen of route's round.
func NewRound(services screens.Services, audio screens.Audio, route navigation.Study) *Round {
	return newRound(services, audio, func(options app.StudyOptions) *app.StudyRound {
		switch {
		case len(route.Idioms) > 0:
			return services.App.StartIdiomRound(options, route.Idioms...)
		case route.Course != nil:
			return services.App.StartCourseRound(options, *route.Course)
		}
		return services.App.StartDailyRound(options)
	})
}

func newRound(services screens.Services, audio screens.Audio, start func(app.StudyOptions) *app.StudyRound) *Round {
	options := services.GetStudyOptions()
	options.CanSpeak = func(entry *dictionary.Entry) bool {
		return app.Volume.Get(services.App) != app.Off && audio.GetSpeech(entry) != nil
	}
	r := &Round{stepScreen: stepScreen{Services: services}, audio: audio, round: start(options), field: widgets.NewField("study.type", services.Translate)}
	r.loadStep()
	return r
}

// loadStep makes the round's current step the displayed one.
func (r *Round) loadStep() {
	r.attempt, r.stepNumber = nil, r.round.CountCompleted()+1
	if !r.round.IsOver() && !r.round.IsLesson() {
		r.attempt = newAttempt(r.round.GetQuestion())
	}
	r.field.ReplaceText("")
	r.beginStep()
}

// Activate implements navigation.Activator.
func (r *Round) Activate(canvas fyne.Canvas) {
	r.stepScreen.Activate(canvas)
	r.activateStep()
}

// activateStep focuses the field of a Recall question, or speaks a lesson or a Listen question unless sound is off.
func (r *Round) activateStep() {
	switch {
	case r.isTyping():
		r.canvas.Focus(r.field)
	case r.attempt == nil || r.attempt.Type == study.Listen:
		if speak := r.ListCommands()[navigation.Speak]; speak != nil && app.Volume.Get(r.App) != app.Off {
			speak()
		}
	}
}

func (r *Round) showNextStep() {
	r.loadStep()
	r.refreshUnfocused()
	r.activateStep()
	if r.round.IsOver() {
		r.audio.PlayEffect(sound.Win)
	}
}

func (r *Round) isTyping() bool {
	return r.attempt != nil && r.attempt.Type == study.Recall && !r.attempt.isRevealed
}

// HandleRune implements navigation.RuneHandler.
func (r *Round) HandleRune(typed rune) {
	if r.isTyping() {
		r.field.FocusAndType(typed)
		return
	}
	r.stepScreen.HandleRune(typed)
}

// ListCommands implements navigation.CommandHandler. No command reveals an answer early.
func (r *Round) ListCommands() map[navigation.Command]func() {
	switch a := r.attempt; {
	case a == nil && !r.round.IsOver():
		return r.ListEntryCommands(r.audio, r.round.GetItem().Entry)
	case a != nil && (a.isRevealed || a.Type == study.Flashcard || a.Type == study.ChooseMeaning):
		return r.ListEntryCommands(r.audio, a.Entry)
	case a != nil && a.Type == study.Listen:
		return map[navigation.Command]func(){navigation.Speak: r.audio.GetSpeech(a.Entry)}
	}
	return nil
}

// revealAnswer saves the answer, and shows its feedback.
func (r *Round) revealAnswer(isCorrect bool) {
	r.attempt.isRevealed, r.attempt.isCorrect = true, isCorrect
	r.round.SubmitAnswer(isCorrect)
	r.audio.PlayEffect(map[bool]sound.Effect{true: sound.Guess, false: sound.Refusal}[isCorrect])
	r.refreshUnfocused()
	widgets.ScrollIntoView(r.feedback)
}

// Render implements navigation.Screen.
func (r *Round) Render(viewport navigation.Viewport) widgets.Object {
	r.keyActions = map[rune]func(){}
	var body widgets.Object
	var buttons []widgets.Object
	switch {
	case r.attempt != nil && r.attempt.Type == study.Flashcard:
		body, buttons = r.newFlashcard()
	case r.attempt != nil:
		body, buttons = r.newQuestion(viewport)
	case r.round.IsOver():
		body, buttons = r.newSummary(), []widgets.Object{r.newKeyButton("study.done", widgets.Primary, '\n', r.Router.GoBack)}
	default:
		body, buttons = r.newLesson()
	}
	return r.newPage(r.round.CountCompleted(), len(r.round.Items), r.stepNumber, body, buttons...)
}

// newEntry returns an idiom's whole entry under a heading.
func (r *Round) newEntry(headingKey string, entry *dictionary.Entry) widgets.Object {
	entries := r.GetEntryView()
	return widgets.NewColumn(10, widgets.NewColumn(0,
		widgets.NewRow(8, widgets.Grow(widgets.NewHeading(r.Translate(headingKey))), r.NewEntryButtons(r.audio, entry, widgets.Quiet)),
		entries.NewHeadword(entry, headwordTileSize)), entries.NewBody(entry))
}

// newStepButton returns a button that calls complete, and then shows the next step.
func (r *Round) newStepButton(labelKey string, emphasis widgets.Emphasis, key rune, complete func()) widgets.Object {
	return r.newKeyButton(labelKey, emphasis, key, func() {
		complete()
		r.showNextStep()
	})
}

func (r *Round) newLesson() (body widgets.Object, buttons []widgets.Object) {
	return r.newEntry("study.new-idiom", r.round.GetItem().Entry), []widgets.Object{
		r.newStepButton("study.already-known", widgets.Plain, skipKey, r.round.MarkKnown), r.newStepButton("study.continue", widgets.Primary, '\n', r.round.CompleteLesson),
	}
}

func (r *Round) newFlashcard() (body widgets.Object, buttons []widgets.Object) {
	if !r.attempt.isRevealed {
		return r.newPrompt(r.attempt, nil), []widgets.Object{r.newKeyButton("study.show", widgets.Primary, '\n', func() {
			r.attempt.isRevealed = true
			r.beginStep()
			r.refreshUnfocused()
		})}
	}
	buttons = []widgets.Object{
		r.newStepButton("study.again", widgets.Plain, '1', func() { r.round.SubmitAnswer(false) }),
		r.newStepButton("study.good", widgets.Primary, '2', func() { r.round.SubmitAnswer(true) }),
	}
	r.keyActions['\n'] = r.keyActions['2']
	return r.newEntry("study.ask.flashcard", r.attempt.Entry), buttons
}

func (r *Round) newQuestion(viewport navigation.Viewport) (body widgets.Object, buttons []widgets.Object) {
	a := r.attempt
	prompt, giveUp := r.newPrompt(a, r.audio.GetSpeech(a.Entry)), func() { r.revealAnswer(false) }
	var input widgets.Object
	switch {
	case a.IsMultipleChoice():
		input = r.newOptions(a, viewport, func(index int) {
			a.chosenIndex = index
			r.revealAnswer(index == a.AnswerIndex)
		})
	case a.Type == study.OrderCharacters:
		input = r.newOrderInput()
	case !a.isRevealed:
		input = r.field
	}
	switch r.feedback = nil; {
	case a.isRevealed:
		r.feedback, buttons = r.newFeedback(a), []widgets.Object{r.newKeyButton("study.continue", widgets.Primary, '\n', r.showNextStep)}
	case a.Type == study.Recall:
		buttons = []widgets.Object{widgets.NewButton(r.Translate("study.unknown"), widgets.Plain, r.debounceTap(giveUp)), r.newKeyButton("study.check", widgets.Primary, '\n', r.submitText)}
	case a.Type == study.Listen:
		buttons = []widgets.Object{r.newKeyButton("study.unknown", widgets.Quiet, skipKey, giveUp), r.newStepButton("study.no-sound", widgets.Quiet, '9', r.round.DisableListening)}
	case a.Type == study.OrderCharacters:
		buttons = []widgets.Object{r.newKeyButton("study.unknown", widgets.Quiet, skipKey, giveUp), r.newKeyButton("study.undo", widgets.Plain, '\b', r.removeLastCharacter)}
	default:
		buttons = []widgets.Object{r.newKeyButton("study.unknown", widgets.Quiet, skipKey, giveUp)}
	}
	return widgets.NewColumn(14, widgets.NewPadding(0, 8, prompt), input, r.feedback), buttons
}

// submitText ignores an empty field, which a repeated Enter would otherwise submit as a miss.
func (r *Round) submitText() {
	if text := strings.TrimSpace(r.field.Text); text != "" {
		r.attempt.enteredText = text
		r.revealAnswer(r.attempt.MatchesText(text))
	}
}

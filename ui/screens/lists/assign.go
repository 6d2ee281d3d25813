package lists

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/packaging"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// assignScreen asks for the task and the due date of a new assignment.
type assignScreen struct {
	screens.Services
	files  screens.Files
	list   app.List
	task   homework.Task
	due    daily.Number
	scroll widgets.Scroll
}

func newAssignScreen(services screens.Services, files screens.Files, list app.List) *assignScreen {
	return &assignScreen{Services: services, files: files, list: list, task: homework.Tasks[0], due: services.App.GetToday() + app.DefaultDueDayCount}
}

// HandleKey implements navigation.KeyHandler: Enter creates the assignment.
func (s *assignScreen) HandleKey(event navigation.KeyEvent) bool {
	if event.Name == fyne.KeyReturn {
		s.createAssignment()
	}
	return event.Name == fyne.KeyReturn
}

func (s *assignScreen) createAssignment() {
	assignment, skipped, err := s.App.CreateAssignment(s.list, s.FormatListName(s.list), s.task, s.due)
	if !s.ShowError(err) {
		s.Router.Open(navigation.Lists)
		s.Router.Open(navigation.List{ID: s.list.ID, AssignmentID: assignment.ID})
		s.Router.Push(newShareScreen(s.Services, s.files, assignment, s.FormatSkippedItems(s.task, skipped)))
	}
}

// Render implements navigation.Screen.
func (s *assignScreen) Render(navigation.Viewport) widgets.Object {
	today := s.App.GetToday()
	newTaskChoice := func(tasks []homework.Task) widgets.Object {
		return widgets.NewChoice(tasks, s.task, s.FormatTask, func(task homework.Task) {
			s.task = task
			s.Router.Refresh()
		})
	}
	setDue := func(due daily.Number) {
		s.due = max(due, today)
		s.Router.Refresh()
	}
	newStepButton := func(icon widgets.Icon, labelKey string, step daily.Number) widgets.Object {
		return widgets.NewIconButton(icon, s.Translate(labelKey), widgets.Plain, func() { setDue(s.due + step) })
	}
	noteKey, warning := "homework.note.exercise", ""
	if level, isPuzzle := s.task.GetLevel(); isPuzzle {
		_, skipped := s.list.SplitPlayable()
		noteKey, warning = "homework.note."+string(level), s.FormatSkippedSayings(skipped)
	}
	return screens.NewPage(screens.PageWidth, &s.scroll, s.NewBackBar(s.Translate("homework.title")+" · "+s.FormatListName(s.list)),
		widgets.NewCard(widgets.NewHeading(s.Translate("homework.puzzles")), newTaskChoice(homework.Tasks[:len(guess.Levels)]),
			widgets.NewHeading(s.Translate("homework.exercises")), newTaskChoice(homework.Tasks[len(guess.Levels):]), widgets.NewText(s.Translate(noteKey), widgets.Note),
			newWarning(warning)),
		widgets.NewCard(widgets.NewHeading(s.Translate("homework.due-date")),
			widgets.NewRow(8, newStepButton(widgets.BackIcon, "homework.earlier", -1), widgets.Grow(widgets.NewLabel(s.FormatDate(s.due), widgets.Style{Size: widgets.LargeSize, Centered: true})),
				newStepButton(widgets.ForwardIcon, "homework.later", 1)),
			widgets.NewChoice([]daily.Number{today + 1, today + 3, today + 7, today + 14}, s.due, func(due daily.Number) string { return s.TranslateCount("study.in-days", int(due-today)) }, setDue)),
		widgets.NewButton(s.Translate("homework.create"), widgets.Primary, s.createAssignment))
}

// shareScreen shows an assignment as a QR code, and copies or saves it.
type shareScreen struct {
	screens.Services
	files      screens.Files
	assignment homework.Assignment
	// warning names the idioms that were skipped, if any.
	warning       string
	includesNotes bool
	scroll        widgets.Scroll
}

func newShareScreen(services screens.Services, files screens.Files, assignment app.Assignment, warning string) *shareScreen {
	return &shareScreen{Services: services, files: files, assignment: assignment.Assignment, warning: warning}
}

func (s *shareScreen) getSharedAssignment() homework.Assignment {
	if s.includesNotes {
		return s.assignment
	}
	return s.assignment.RemoveOptionalNotes()
}

func (s *shareScreen) copyMessage() {
	s.ShareText(s.FormatAssignmentMessage(s.getSharedAssignment()), s.Translate("homework.copied"))
}

// ListCommands implements navigation.CommandHandler.
func (s *shareScreen) ListCommands() map[navigation.Command]func() {
	return map[navigation.Command]func(){navigation.Copy: s.copyMessage}
}

// Render implements navigation.Screen.
func (s *shareScreen) Render(viewport navigation.Viewport) widgets.Object {
	code := s.getSharedAssignment().EncodeCode()
	symbol, isDrawn := s.newQRCode(code)
	var notesSwitch, saveImageButton widgets.Object
	if s.assignment.HasOptionalNotes() {
		notesSwitch = widgets.NewSwitch(s.Translate("homework.include-notes"), s.Translate("homework.include-notes.note"), s.includesNotes, func(isOn bool) {
			s.includesNotes = isOn
			s.Router.Refresh()
		})
	}
	if isDrawn {
		saveImageButton = widgets.NewButton(s.Translate("homework.save-qr"), widgets.Plain, func() {
			if picture, err := format.EncodeQRImage(code); !s.ShowError(err) {
				screens.SaveContent(s.files, s.assignment.Name+".png", picture)
			}
		})
	}
	saveButton := widgets.NewButton(s.Translate("homework.save"), widgets.Plain, func() {
		screens.SaveContent(s.files, s.assignment.Name+" "+s.Translate("homework.title")+packaging.AssignmentExtension, []byte(s.FormatAssignmentMessage(s.assignment)))
	})
	details := []widgets.Object{
		widgets.NewColumn(0, widgets.NewText(s.assignment.Name, widgets.Style{Size: widgets.DisplaySize}), widgets.NewText(s.FormatAssignmentFacts(s.assignment), widgets.Note)),
		widgets.NewText(s.warning, widgets.Body), widgets.NewButton(s.FormatShareLabel("homework.copy"), widgets.Primary, s.copyMessage),
		widgets.NewGrid(2, 150, 8, saveButton, saveImageButton), notesSwitch, widgets.NewText(s.Translate("homework.share.note"), widgets.Note),
	}
	bar := s.NewBackBar(s.Translate("homework.share"))
	if !viewport.IsWide && !viewport.IsShort {
		return screens.NewPage(screens.PageWidth, &s.scroll, bar, append(details, symbol)...)
	}
	return screens.NewPage(screens.WidePageWidth, &s.scroll, bar, widgets.NewGrid(2, 0, 24, widgets.NewColumn(10, details...), symbol))
}

// newQRCode returns the square picture of code or, if it is too long, the reason.
func (s *shareScreen) newQRCode(code string) (object widgets.Object, isDrawn bool) {
	picture, err := homework.RenderQR(code, 1)
	if err != nil {
		return screens.NewEmptyState(s.FormatError(err, nil)), false
	}
	symbol := &canvas.Image{Image: picture, ScaleMode: canvas.ImageScalePixels}
	return widgets.NewCustomLayout(func(size fyne.Size) float32 {
		// A whole number of units to a module keeps the modules equal.
		moduleCount := picture.Bounds().Dx()
		side := float32(max(int(size.Width)/moduleCount, 1) * moduleCount)
		widgets.SetBounds(symbol, (size.Width-side)/2, 0, side, side)
		return side
	}, symbol), true
}

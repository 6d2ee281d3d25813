package screens

import (
	"io"

	"chengyuwordle/app"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists/homework"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// OpenText opens the homework codes in text or, if it has none, the puzzle that it names. preferred decides between games that share an ID.
func (s Services) OpenText(text string, preferred guess.Kind) error {
	if s.OpenCodes(homework.FindCodes(text)) {
		return nil
	}
	session, err := s.App.OpenPuzzle(text, preferred)
	if err == nil {
		s.Router.Open(navigation.Game{Session: session})
	}
	return err
}

// OpenCodes collects the results if the player is their teacher, and otherwise joins the assignments,
// since both may paste the same chat. It reports false if there are no codes.
func (s Services) OpenCodes(codes homework.Codes) bool {
	switch {
	case codes.IsEmpty():
		return false
	case len(codes.Assignments) == 0 || s.App.HasCreatedAssignment(codes):
		s.CollectCodes(codes, "")
	default:
		s.joinAssignments(codes)
	}
	return true
}

func (s Services) joinAssignments(codes homework.Codes) {
	var name string
	for _, assignment := range codes.Assignments {
		name = s.App.JoinAssignment(assignment).Name
	}
	s.Router.Open(navigation.Play)
	if s.App.GetPupilName() == "" {
		s.AskPupilName(func() {})
	} else {
		s.ShowToast(s.Translate("homework.joined", "Name", name))
	}
	if len(codes.Problems) > 0 {
		s.ShowNotice(s.Translate("homework.title"), s.FormatCodeProblems(codes.Problems)...)
	}
}

// CollectCodes adds the results to their tables, shows the last of those unless it is displayedAssignmentID's, and reports.
func (s Services) CollectCodes(codes homework.Codes, displayedAssignmentID string) {
	report := s.App.CollectResults(codes)
	route := navigation.List{}
	for _, assignment := range report.Assignments {
		if route.AssignmentID == "" || route.AssignmentID != displayedAssignmentID {
			route = navigation.List{ID: assignment.ListID, AssignmentID: assignment.ID}
		}
	}
	if route.AssignmentID == "" || route.AssignmentID == displayedAssignmentID {
		s.Router.Refresh()
	} else {
		s.Router.Open(navigation.Lists)
		s.Router.Open(route)
	}
	switch problems := s.FormatCodeProblems(report.Problems); {
	case len(problems) > 0 && len(report.Assignments) > 0:
		s.ShowNotice(s.Translate("homework.results"), append([]string{s.FormatCollection(report)}, problems...)...)
	case len(problems) > 0:
		s.ShowNotice(s.Translate("homework.title"), problems...)
	case len(report.Assignments) > 0:
		s.ShowToast(s.FormatCollection(report))
	default:
		s.ShowToast(s.Translate("homework.no-result-code"))
	}
}

// ShowForm opens a dialog whose primary action calls submit, and opens it again with the error if that fails.
func (s Services) ShowForm(title, submitLabel string, submit func() error, children ...widgets.Object) {
	var showDialog func(problem string)
	showDialog = func(problem string) {
		s.ShowDialog(Dialog{
			Title: title, Body: widgets.NewColumn(6, widgets.NewText(problem, widgets.Style{Color: theme.GetCurrent().Accent}), widgets.NewColumn(6, children...)),
			Actions: []Action{{Text: s.Translate("notice.cancel")}, {submitLabel, widgets.Primary, func() {
				if err := submit(); err != nil {
					showDialog(s.FormatError(err, nil))
				}
			}}},
		})
	}
	showDialog("")
}

// AskPupilName asks for the name that result codes carry, and calls onSaved once it has one.
func (s Services) AskPupilName(onSaved func()) {
	field := widgets.NewField("homework.name", s.Translate)
	field.ReplaceText(s.App.GetPupilName())
	s.ShowForm(s.Translate("homework.name"), s.Translate("lists.apply"), func() error {
		err := s.App.SetPupilName(field.Text)
		if err == nil {
			onSaved()
		}
		return err
	}, field, widgets.NewText(s.Translate("homework.name.note"), widgets.Note))
}

// ShowHandIn offers the result code of joined, after asking for the pupil's name if there is none.
func (s Services) ShowHandIn(files Files, joined app.Homework) {
	askName := func() { s.AskPupilName(func() { s.ShowHandIn(files, joined) }) }
	code, err := s.App.EncodeResult(joined)
	if err != nil {
		askName()
		return
	}
	pupil := s.App.GetPupilName()
	s.ShowDialog(Dialog{
		Title: s.Translate("homework.hand-in"),
		Body: widgets.NewColumn(8, widgets.NewLinkRow(pupil, joined.Name+" · "+s.FormatHomeworkProgress(joined), s.Translate("homework.change-name"), askName),
			widgets.NewText(s.Translate("homework.hand-in.note"), widgets.Note)),
		Actions: []Action{
			{Text: s.Translate("homework.save"), Run: func() { SaveContent(files, pupil+" "+joined.Name+".txt", []byte(code+"\n")) }},
			{Text: s.FormatShareLabel("homework.copy-code"), Emphasis: widgets.Primary, Run: func() { s.ShareText(code, s.Translate("homework.result-copied")) }},
		},
	})
}

// SaveContent lets the player save content that is already built.
func SaveContent(files Files, suggestedName string, content []byte) {
	files.SaveFile(suggestedName, func(file io.Writer, _ func(float64)) error {
		_, err := file.Write(content)
		return err
	}, nil)
}

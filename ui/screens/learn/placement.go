package learn

import (
	"strconv"

	"chengyuwordle/engine/study"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// placement is the screen of the placement test. It shows no feedback, and stores nothing until the last answer.
type placement struct {
	stepScreen
	test *study.Placement
}

func newPlacement(services screens.Services) *placement {
	return &placement{stepScreen{Services: services}, services.App.StartPlacement(services.GetStudyOptions())}
}

func (p *placement) answerQuestion(optionIndex int) {
	if p.test.AnswerQuestion(optionIndex); p.test.IsOver() {
		p.App.ApplyPlacement(p.test)
	}
	p.beginStep()
	p.refreshUnfocused()
}

// Render implements navigation.Screen.
func (p *placement) Render(viewport navigation.Viewport) widgets.Object {
	p.keyActions = map[rune]func(){}
	doneCount := p.test.CountCompleted()
	if p.test.IsOver() {
		body, buttons := p.newResult()
		return p.newPage(doneCount, study.PlacementLength, doneCount, body, buttons...)
	}
	a := newAttempt(p.test.GetQuestion())
	return p.newPage(doneCount, study.PlacementLength, doneCount+1, widgets.NewColumn(14, widgets.NewPadding(0, 8, p.newPrompt(a, nil)), p.newOptions(a, viewport, p.answerQuestion)),
		p.newKeyButton("study.unknown", widgets.Plain, skipKey, func() { p.answerQuestion(-1) }))
}

func (p *placement) newResult() (body widgets.Object, buttons []widgets.Object) {
	const estimateSize = 64
	result, note := p.test.ComputeResult(), p.Translate("placement.none-skipped")
	if result.SkippedRank > 0 {
		note = p.Translate("placement.skipped", "Number", result.SkippedRank)
		buttons = append(buttons, widgets.NewButton(p.Translate("placement.clear"), widgets.Plain, func() {
			p.App.ClearPlacement()
			p.Router.GoBack()
		}))
	}
	buttons = append(buttons, p.newKeyButton("study.done", widgets.Primary, '\n', p.Router.GoBack))
	centered := widgets.Style{Size: widgets.LargeSize, Centered: true}
	if result.KnownCount == 0 {
		return widgets.NewPadding(0, 40, widgets.NewColumn(4, widgets.NewText(p.Translate("placement.beginner"), centered), screens.NewEmptyState(note))), buttons
	}
	return widgets.NewPadding(0, 40, widgets.NewColumn(4, widgets.NewText(p.Translate("placement.result.before"), centered),
		widgets.NewLabel(strconv.Itoa(result.KnownCount), widgets.Style{Size: estimateSize, Centered: true}),
		widgets.NewText(p.Translate("placement.result.after"), centered), screens.NewEmptyState(note))), buttons
}

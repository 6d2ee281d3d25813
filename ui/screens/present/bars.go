package present

import (
	"fmt"
	"image/color"
	"slices"

	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// teams has each team's name and color. White text keeps 4.5:1 contrast on each.
var teams = []struct {
	nameKey string
	color   color.NRGBA
}{
	{"present.team.red", color.NRGBA{R: 0xB5, G: 0x38, B: 0x2B, A: 0xFF}}, {"present.team.blue", color.NRGBA{R: 0x17, G: 0x63, B: 0xC6, A: 0xFF}},
	{"present.team.green", color.NRGBA{R: 0x2F, G: 0x7A, B: 0x5B, A: 0xFF}}, {"present.team.purple", color.NRGBA{R: 0x74, G: 0x45, B: 0xA0, A: 0xFF}},
}

// getTeamStyle returns the box and the text color of a team: filled if isFilled, and otherwise outlined.
func getTeamStyle(teamIndex int, isFilled bool) (widgets.BoxStyle, color.NRGBA) {
	if isFilled {
		return widgets.BoxStyle{Fill: teams[teamIndex].color, Radius: 20}, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}
	}
	return widgets.BoxStyle{Fill: theme.GetCurrent().Surface, Stroke: teams[teamIndex].color, StrokeWidth: 2, Radius: 20}, theme.GetCurrent().Ink
}

func (s *Screen) newHeader(viewport navigation.Viewport) widgets.Object {
	p, textSize := s.presentation, float32(widgets.BodySize)
	if viewport.IsWide {
		textSize = 30
	}
	var scores []widgets.Object
	for teamIndex, score := range p.scores {
		label := fmt.Sprint(s.Translate(teams[teamIndex].nameKey), " ", score)
		style, ink := getTeamStyle(teamIndex, teamIndex == p.teamIndex)
		button := widgets.NewContentButton(label, style, widgets.NewPadding(textSize/2, 4, widgets.NewLabel(label, widgets.Style{Size: textSize, Color: ink, Centered: true})), func() {
			p.teamIndex = teamIndex
			s.Router.Refresh()
		})
		if teamIndex == p.teamIndex {
			button.State = s.Translate("present.turn")
		}
		scores = append(scores, button)
	}
	progress := widgets.NewLabel(fmt.Sprint(p.roundIndex+1, " / ", len(p.entries)), widgets.Style{Size: textSize * 0.8, Muted: true})
	title := widgets.NewRow(14, progress, widgets.Grow(widgets.NewLabel(p.title, widgets.Style{Size: textSize * 0.8})))
	exit := widgets.NewIconButton(widgets.CloseIcon, s.Translate("present.exit"), widgets.Quiet, s.Router.GoBack)
	if viewport.HasRail {
		return widgets.NewPadding(16, 8, widgets.NewRow(8, slices.Concat([]widgets.Object{widgets.Grow(title)}, scores, []widgets.Object{exit})...))
	}
	return widgets.NewPadding(16, 4, widgets.NewColumn(0, widgets.NewRow(8, widgets.Grow(title), exit), widgets.NewGrid(4, 120, 4, scores...)))
}

// newFooter returns the buttons for a mouse or a touch screen.
func (s *Screen) newFooter(viewport navigation.Viewport) widgets.Object {
	p, commands := s.presentation, s.ListCommands()
	newButton := func(key string, onTapped func()) widgets.Object {
		return widgets.NewButton(s.Translate(key), widgets.Plain, onTapped)
	}
	var actions []widgets.Object
	if len(p.scores) > 0 {
		for _, points := range []int{-pointsPerAnswer, pointsPerAnswer} {
			actions = append(actions, widgets.NewButton(fmt.Sprintf("%+d", points), widgets.Quiet, func() { s.addPoints(points) }))
		}
	}
	if speak := commands[navigation.Speak]; speak != nil {
		actions = append(actions, widgets.NewIconButton(widgets.SpeakerIcon, s.Translate("entry.speak"), widgets.Plain, speak))
	}
	if s.getOpenBoard() != nil {
		actions = append(actions, newButton("present.hint", commands[navigation.TakeHint]),
			widgets.NewIconButton(widgets.BackspaceIcon, s.Translate("present.delete"), widgets.Plain, s.deleteBackward), newButton("present.guess", s.submitDraft))
	}
	next := widgets.NewButton(s.Translate("present.next"), widgets.Primary, s.stepForward)
	switch {
	case p.isOver:
		next = widgets.NewButton(s.Translate("present.again"), widgets.Primary, func() {
			s.presentation = nil
			s.Router.Refresh()
		})
	case p.getRound().phase == asking:
		next = widgets.NewButton(s.Translate("present.show-answer"), widgets.Primary, s.stepForward)
	}
	previous := widgets.NewIconButton(widgets.BackIcon, s.Translate("present.previous"), widgets.Quiet, s.stepBackward)
	if viewport.HasRail {
		return widgets.NewPadding(16, 8, widgets.NewRow(6, slices.Concat([]widgets.Object{previous, widgets.NewSpacer()}, actions, []widgets.Object{next})...))
	}
	return widgets.NewPadding(16, 6, widgets.NewColumn(4, widgets.NewFlow(4, actions...), widgets.NewRow(6, previous, widgets.Grow(next))))
}

package present

import (
	"strconv"

	"chengyuwordle/engine/study"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

var roundCountChoices = []int{10, 20, 0}

func (s *Screen) newSetup() widgets.Object {
	lists, selected := s.listLists()
	listNames, listIDs := map[string]string{}, make([]string, len(lists))
	for index, list := range lists {
		listNames[list.ID], listIDs[index] = format.TruncateText(s.FormatListName(list)), list.ID
	}
	o := &s.options
	o.listID = selected.ID
	formatCount := func(zeroKey string) func(int) string {
		return func(count int) string {
			if count == 0 {
				return s.Translate(zeroKey)
			}
			return strconv.Itoa(count)
		}
	}
	var modeCards []widgets.Object
	for _, choice := range []mode{quizMode, boardMode} {
		modeCards = append(modeCards, s.newModeCard(choice))
	}
	page := screens.NewPage(screens.PageWidth, &s.scroll, s.NewBackBar(s.Translate("present.title")),
		widgets.NewGrid(2, 260, 10, modeCards...),
		newChoice(s, "present.list", &o.listID, listIDs, func(id string) string { return listNames[id] }),
		newChoice(s, "present.teams", &o.teamCount, []int{0, 2, 3, 4}, formatCount("present.no-teams")),
		newChoice(s, "present.rounds", &o.maxRoundCount, roundCountChoices, formatCount("present.whole-list")),
		newChoice(s, "present.language", &o.usesEnglish, []bool{false, true}, func(usesEnglish bool) string {
			return s.Translate(map[bool]string{false: "worksheet.chinese", true: "option.en"}[usesEnglish])
		}),
		widgets.NewText(s.Translate("present.keys"), widgets.Note))
	start := widgets.NewButton(s.Translate("present.start"), widgets.Primary, s.startPresentation)
	return widgets.NewColumn(0, widgets.Grow(page), widgets.NewCentered(screens.PageWidth, widgets.NewPadding(14, 12, start)))
}

func (s *Screen) newModeCard(choice mode) widgets.Object {
	title, style, state := s.Translate("present.mode."+string(choice)), widgets.GetPaperStyle(), ""
	if choice == s.options.mode {
		style.Stroke, style.StrokeWidth, state = theme.GetCurrent().Ink, 3, "✓"
	}
	content := widgets.NewColumn(2, widgets.NewLabel(title, widgets.Style{Size: widgets.DisplaySize}), widgets.NewText(s.Translate("present.mode-note."+string(choice)), widgets.Note))
	card := widgets.NewContentButton(title, style, widgets.NewPadding(16, 14, content), func() {
		s.options.mode = choice
		s.Router.Refresh()
	})
	card.State = state
	return card
}

// newChoice returns a heading over a chip for each of choices. Choosing one sets value.
func newChoice[T comparable](s *Screen, titleKey string, value *T, choices []T, formatChoice func(T) string) widgets.Object {
	return widgets.NewColumn(0, widgets.NewHeading(s.Translate(titleKey)), widgets.NewChoice(choices, *value, formatChoice, func(selected T) {
		*value = selected
		s.Router.Refresh()
	}))
}

func (s *Screen) startPresentation() {
	_, list := s.listLists()
	generator := study.NewGenerator(s.App.Rand.Uint64())
	generator.IsTraditional, generator.UsesEnglish, generator.Peers = s.Traditional, s.options.usesEnglish, list.ListEntries()
	s.presentation = &presentation{
		title: s.FormatListName(list), mode: s.options.mode, standard: s.Standard, generator: generator,
		entries: sampleEntries(generator.Rand, list.ListEntries(), s.options.maxRoundCount), scores: make([]int, s.options.teamCount),
	}
	s.canvas.Unfocus()
	s.Router.Refresh()
}

package dictionary

import (
	"strconv"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// hskLevels is the options of the HSK filter: none, any, and the levels that have idioms.
var hskLevels = []uint8{0, search.AnyHSKLevel, 5, 6, 7}

func (s *Search) formatHSKLevel(level uint8) string {
	switch level {
	case 0:
		return s.Translate("filter.off")
	case search.AnyHSKLevel:
		return "HSK"
	case 7:
		return "HSK 7–9"
	}
	return "HSK " + strconv.Itoa(int(level))
}

func (s *Search) formatTopic(topic dictionary.Topic) string {
	if topic == "" {
		return s.Translate("filter.off")
	}
	return s.FormatTopic(topic)
}

func (s *Search) applyFilter() {
	s.runQuery()
	s.Router.Refresh()
}

// chooseOption opens a dialog that sets one condition of the filter.
func chooseOption[T comparable](s *Search, title string, value *T, options []T, format func(T) string) {
	var closeDialog func()
	closeDialog = s.ShowDialog(screens.Dialog{Title: title, Body: widgets.NewChoice(options, *value, format, func(selected T) {
		closeDialog()
		*value = selected
		s.applyFilter()
	})})
}

// newFilters returns a chip for each condition. They combine.
func (s *Search) newFilters() widgets.Object {
	hskLabel, topicLabel := "HSK", s.Translate("filter.topic")
	if s.filter.HSK != 0 {
		hskLabel = s.formatHSKLevel(s.filter.HSK)
	}
	if s.filter.Topic != "" {
		topicLabel = s.FormatTopic(s.filter.Topic)
	}
	return s.filterScroll.WrapHorizontally(widgets.NewRow(5,
		widgets.NewChip(s.Translate("filter.stories"), s.filter.StoriesOnly, func() {
			s.filter.StoriesOnly = !s.filter.StoriesOnly
			s.applyFilter()
		}),
		widgets.NewChip(hskLabel, s.filter.HSK != 0, func() { chooseOption(s, "HSK", &s.filter.HSK, hskLevels, s.formatHSKLevel) }),
		widgets.NewChip(s.Translate("filter.starred"), s.filter.Predicate != nil, func() {
			if s.filter.Predicate == nil {
				s.filter.Predicate = func(entry *dictionary.Entry) bool { return s.App.IsStarred(entry.Text) }
			} else {
				s.filter.Predicate = nil
			}
			s.applyFilter()
		}),
		widgets.NewChip(topicLabel, s.filter.Topic != "", func() {
			chooseOption(s, s.Translate("filter.topic"), &s.filter.Topic, append([]dictionary.Topic{""}, dictionary.Topics...), s.formatTopic)
		})))
}

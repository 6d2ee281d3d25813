package worksheet

import (
	"slices"
	"strconv"

	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/ui/widgets"
	"chengyuwordle/ui/worksheet"
)

func (s *Screen) listExerciseControls() []widgets.Object {
	var switches []widgets.Object
	for _, exercise := range worksheet.Exercises {
		switches = append(switches, widgets.NewSwitch(s.Translate("worksheet.exercise."+string(exercise)), "", slices.Contains(s.options.Exercises, exercise), func(isOn bool) {
			// A build in the background may be reading the previous slice.
			s.options.Exercises = slices.DeleteFunc(slices.Clone(s.options.Exercises), func(other worksheet.Exercise) bool { return other == exercise })
			if isOn {
				s.options.Exercises = append(s.options.Exercises, exercise)
			}
			s.applyOptions()
		}))
	}
	switches = append(switches, s.newSwitch("worksheet.key", &s.options.HasAnswerKey))
	return []widgets.Object{widgets.NewHeading(s.Translate("worksheet.exercises")), widgets.NewCard(widgets.NewColumn(0, switches...))}
}

func (s *Screen) listFormatControls() []widgets.Object {
	options := &s.options
	translateFrom := func(falseKey, trueKey string) func(bool) string {
		return func(isTrue bool) string { return s.Translate(map[bool]string{false: falseKey, true: trueKey}[isTrue]) }
	}
	sampleSizes := slices.DeleteFunc([]uint{10, defaultSampleSize, 30, 0}, func(size uint) bool { return size >= uint(len(s.list.Idioms)) })
	var sample widgets.Object
	if len(sampleSizes) > 1 {
		sample = newChoice(s, "worksheet.idioms", &options.MaxIdiomCount, sampleSizes, func(size uint) string {
			if size == 0 {
				return s.Translate("worksheet.all-idioms", "Number", len(s.list.Idioms))
			}
			return strconv.Itoa(int(size))
		})
	}
	return []widgets.Object{
		sample,
		newChoice(s, "worksheet.paper", &options.Paper, worksheet.Papers, func(paper worksheet.Paper) string { return s.Translate("worksheet.paper." + string(paper)) }),
		newChoice(s, "setting.script", &options.IsTraditional, []bool{false, true}, translateFrom("option.simplified", "option.traditional")),
		newChoice(s, "setting.readings", &options.Readings, []pinyin.Style{pinyin.Marks, pinyin.Zhuyin, pinyin.Hidden}, func(style pinyin.Style) string {
			return s.Translate("worksheet.readings." + string(style))
		}),
		newChoice(s, "worksheet.language", &options.UsesEnglish, []bool{false, true}, translateFrom("worksheet.chinese", "option.en")),
		newChoice(s, "worksheet.versions", &options.VersionCount, []int{1, 2, 3, 4}, strconv.Itoa),
		s.newSwitch("setting.meaning-pinyin", &options.AnnotatesProse),
		widgets.NewButton(s.Translate("worksheet.shuffle"), widgets.Plain, func() {
			options.Seed++
			s.applyOptions()
		}),
	}
}

func (s *Screen) newSwitch(titleKey string, value *bool) widgets.Object {
	return widgets.NewSwitch(s.Translate(titleKey), "", *value, func(isOn bool) {
		*value = isOn
		s.applyOptions()
	})
}

// newChoice returns a title beside a chip for each of options. Choosing one sets value.
func newChoice[T comparable](s *Screen, titleKey string, value *T, options []T, format func(T) string) widgets.Object {
	const titleWidth = 88
	return widgets.NewRow(4, widgets.NewFixedSize(titleWidth, 0, widgets.NewLabel(s.Translate(titleKey), widgets.Note)),
		widgets.Grow(widgets.NewChoice(options, *value, format, func(selected T) {
			*value = selected
			s.applyOptions()
		})))
}

package lists

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/document"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/theme"
	"chengyuwordle/ui/widgets"
)

// preview shows every idiom that was found in a file with a checkbox, and asks for the list's name.
type preview struct {
	screens.Services
	data []byte
	name *widgets.Field
	rows *widgets.List
	// parsed is nil while the file is being parsed, off the UI thread.
	parsed *lists.Parsed
	err    error
	// keepsNotes is set if the file's meanings and examples are to be saved.
	keepsNotes  bool
	chipsScroll widgets.Scroll
}

func newPreview(services screens.Services, name string, input loadedInput) *preview {
	p := &preview{Services: services, data: input.data, name: widgets.NewField("lists.name", services.Translate), keepsNotes: true}
	p.name.ReplaceText(name)
	p.rows = widgets.NewList(func(index int) {
		p.parsed.Candidates[index].IsSelected = !p.parsed.Candidates[index].IsSelected
		p.Router.Refresh()
	})
	if input.err != nil && !errors.Is(input.err, document.ErrNotText) {
		p.parsed, p.err = &lists.Parsed{}, input.err
	} else {
		p.parseData("")
	}
	return p
}

func (p *preview) parseData(encoding document.Encoding) {
	p.parsed = nil
	p.rows.SetItems(0, nil)
	p.RunInBackground(func() func() {
		parsed, err := lists.ParseFile(p.data, encoding)
		return func() {
			if p.parsed, p.err = &parsed, err; p.Router.IsCurrent(p) {
				p.Router.Refresh()
			}
		}
	})
}

func (p *preview) hasCandidates() bool { return p.parsed != nil && len(p.parsed.Candidates) > 0 }

// Render implements navigation.Screen.
func (p *preview) Render(navigation.Viewport) widgets.Object {
	bar := p.NewBackBar(p.Translate("lists.add"))
	if p.parsed == nil {
		return widgets.NewColumn(0, widgets.NewCentered(screens.PageWidth, bar), screens.NewEmptyState(p.Translate("notice.working")))
	}
	if !p.hasCandidates() {
		message := p.Translate("lists.empty")
		if p.err != nil {
			message = p.FormatError(p.err, nil)
		}
		return screens.NewPage(screens.PageWidth, new(widgets.Scroll), bar, widgets.NewText(message, widgets.Body), p.newEncodingChoice(), p.NewLines(widgets.Note, p.FormatProblems(p.parsed.Problems)...))
	}
	p.rows.SetItems(len(p.parsed.Candidates), p.newItem)
	selectedCount := 0
	for index := range p.parsed.Candidates {
		if p.parsed.Candidates[index].IsSelected {
			selectedCount++
		}
	}
	bar = p.NewBackBar(p.Translate("lists.add"), widgets.NewPadding(8, 0, widgets.NewLabel(p.Translate("lists.selected", "Number", selectedCount, "Total", len(p.parsed.Candidates)), widgets.Note)))
	return screens.NewListPage(bar, widgets.NewColumn(2,
		widgets.NewRow(8, widgets.Grow(p.name), widgets.NewButton(p.Translate("lists.save"), widgets.Primary, p.saveList)),
		p.chipsScroll.WrapHorizontally(widgets.NewRow(6, p.listChips(selectedCount == len(p.parsed.Candidates))...)), p.newSummary()), p.rows.Wrap())
}

// newWarning returns text in the accent colour, or nil if it is empty.
func newWarning(text string) widgets.Object {
	if text == "" {
		return nil
	}
	return widgets.NewText(text, widgets.Style{Size: widgets.SmallSize, Color: theme.GetCurrent().Accent})
}

// newSummary names the unknown words and the corrections, whose rows may be out of view. It does not depend on the
// checkboxes, so that the rows do not move between taps.
func (p *preview) newSummary() widgets.Object {
	if p.parsed.IsEncodingDoubtful() {
		return newWarning(p.Translate("lists.check-encoding", "Encoding", formatEncoding(p.parsed.Encoding)))
	}
	var unknown, corrected []string
	for index := range p.parsed.Candidates {
		if candidate := &p.parsed.Candidates[index]; candidate.Kind == lists.Unknown {
			unknown = append(unknown, candidate.Text)
		} else if candidate.Misspelling != "" {
			corrected = append(corrected, candidate.Text)
		}
	}
	newLine := func(key string, texts []string) widgets.Object {
		const maxTextCount = 3
		if len(texts) == 0 {
			return nil
		}
		joined := p.JoinIdioms(texts[:min(len(texts), maxTextCount)])
		if len(texts) > maxTextCount {
			joined = p.Translate("lists.summary.truncated", "Text", joined, "Total", len(texts))
		}
		return newWarning(p.Translate(key, "Text", joined))
	}
	return widgets.NewColumn(0, newLine("lists.summary.unknown", unknown), newLine("lists.summary.corrected", corrected))
}

func (p *preview) listChips(areAllSelected bool) []widgets.Object {
	candidates := p.parsed.Candidates
	chips := []widgets.Object{widgets.NewChip(p.Translate("lists.select-all"), areAllSelected, func() {
		for index := range candidates {
			candidates[index].IsSelected = !areAllSelected
		}
		p.Router.Refresh()
	})}
	if slices.ContainsFunc(candidates, func(c lists.Candidate) bool { return c.Kind != lists.Unknown && (c.HasMeaning() || c.Example != "") }) {
		chips = append(chips, widgets.NewChip(p.Translate("lists.keep-notes"), p.keepsNotes, func() {
			p.keepsNotes = !p.keepsNotes
			p.Router.Refresh()
		}))
	}
	if problemCount := len(p.parsed.Problems); problemCount > 0 {
		label := p.TranslateCount("lists.problems", problemCount)
		chips = append(chips, widgets.NewChip(label, false, func() { p.ShowNotice(label, p.FormatProblems(p.parsed.Problems)...) }))
	}
	if p.parsed.Encoding != "" {
		chips = append(chips, widgets.NewChip(formatEncoding(p.parsed.Encoding), false, func() {
			var closeDialog func()
			closeDialog = p.ShowDialog(screens.Dialog{Title: p.Translate("lists.encoding"), Body: p.newEncodingChips(func() { closeDialog() })})
		}))
	}
	return chips
}

func formatEncoding(encoding document.Encoding) string {
	return strings.Replace(strings.ToUpper(string(encoding)), "BIG", "Big", 1)
}

// newEncodingChoice returns nil for a format that specifies its own encoding.
func (p *preview) newEncodingChoice() widgets.Object {
	if p.parsed.Encoding == "" {
		return nil
	}
	return widgets.NewColumn(0, widgets.NewHeading(p.Translate("lists.encoding")), p.newEncodingChips(func() {}))
}

func (p *preview) newEncodingChips(onSelected func()) widgets.Object {
	return widgets.NewChoice(document.Encodings, p.parsed.Encoding, formatEncoding, func(encoding document.Encoding) {
		onSelected()
		p.parseData(encoding)
		p.Router.Refresh()
	})
}

// getItem keeps the notes of an own entry regardless, since it has no others.
func (p *preview) getItem(candidate lists.Candidate) lists.Item {
	if !p.keepsNotes && candidate.Kind != lists.Unknown {
		candidate.Annotation = dictionary.Annotation{}
	}
	return candidate.Item
}

func (p *preview) newItem(index int) widgets.Item {
	candidate := p.parsed.Candidates[index]
	item := newListItem(p.Services, p.getItem(candidate).GetEntry())
	item.HasCheckbox, item.IsChecked = true, candidate.IsSelected
	switch {
	case candidate.Misspelling != "":
		item.Detail = p.Translate("lists.corrected", "Text", candidate.Misspelling)
	case candidate.Kind == lists.Mentioned:
		item.Detail = p.Translate("lists.mentioned", "Line", candidate.Line)
	case candidate.Kind == lists.Unknown:
		item.Detail, item.Trailing = cmp.Or(candidate.Meaning, candidate.English, p.Translate("lists.own.note")), p.Translate("lists.not-in-dictionary")
	}
	return item
}

// HandleRune implements navigation.RuneHandler.
func (p *preview) HandleRune(typed rune) {
	if p.hasCandidates() {
		p.name.FocusAndType(typed)
	}
}

// HandleKey implements navigation.KeyHandler: Enter saves.
func (p *preview) HandleKey(event navigation.KeyEvent) bool {
	isSave := event.Name == fyne.KeyReturn && p.hasCandidates()
	if isSave {
		p.saveList()
	}
	return isSave
}

func (p *preview) saveList() {
	var items []lists.Item
	for _, candidate := range p.parsed.Candidates {
		if candidate.IsSelected {
			items = append(items, p.getItem(candidate))
		}
	}
	if len(items) == 0 {
		p.ShowToast(p.Translate("lists.none-selected"))
	} else if list, err := p.App.AddListItems(p.name.Text, items); !p.ShowError(err) {
		p.Router.GoBack()
		p.Router.Open(navigation.List{ID: list.ID})
	}
}

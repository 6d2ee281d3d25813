package lists

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/search"
	"chengyuwordle/engine/lists"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// editor changes one of the player's lists. Each change is saved at once, and can be undone while the screen is open.
type editor struct {
	screens.Services
	id string
	// list is as last rendered.
	list      app.List
	rows      *widgets.List
	field     *widgets.Field
	undoStack []func() error
}

func newEditor(services screens.Services, id string) *editor {
	e := &editor{Services: services, id: id, field: widgets.NewField("lists.new-entry", services.Translate)}
	lastActivatedIndex := -1
	// The first tap selects a row for the toolbar, and the second opens it.
	e.rows = widgets.NewList(func(index int) {
		if index == lastActivatedIndex {
			e.showEntryForm(index)
		}
		lastActivatedIndex = index
	})
	e.rows.SelectedIndex, e.rows.OnMoved = 0, func(index int) { lastActivatedIndex = index }
	return e
}

// applyEdit saves edited, and selects the row at selectedIndex.
func (e *editor) applyEdit(edited app.List, selectedIndex int) error {
	before, previousIndex := e.list, e.rows.SelectedIndex
	after, err := e.App.EditList(before, edited)
	if err != nil {
		return err
	}
	// The inverse of the request, unlike that of the stored list, keeps what another process has added.
	edited.Name = after.Name
	e.undoStack = append(e.undoStack, func() error {
		e.rows.SelectedIndex = previousIndex
		_, err := e.App.EditList(edited, before)
		return err
	})
	e.rows.SelectedIndex = selectedIndex
	e.Router.Refresh()
	e.rows.ScrollTo(e.rows.SelectedIndex)
	return nil
}

func (e *editor) undoEdit() {
	if len(e.undoStack) == 0 {
		e.ShowToast(e.Translate("lists.nothing-to-undo"))
		return
	}
	undo := e.undoStack[len(e.undoStack)-1]
	e.undoStack = e.undoStack[:len(e.undoStack)-1]
	e.ShowError(undo())
	e.Router.Refresh()
}

func (e *editor) moveSelection(step int) {
	if from, to := e.rows.SelectedIndex, e.rows.SelectedIndex+step; from >= 0 && 0 <= to && to < len(e.list.Idioms) {
		e.ShowError(e.applyEdit(e.list.MoveIdiom(from, to), to))
	}
}

func (e *editor) removeSelection() {
	if index := e.rows.SelectedIndex; index >= 0 {
		e.ShowError(e.applyEdit(e.list.ReplaceItems(slices.Delete(e.list.ListItems(), index, index+1)), index))
	}
}

// addEntry adds what the field holds. An entry without a meaning is opened, so that it gets one.
func (e *editor) addEntry() {
	item, err := lists.ParseItem(e.field.Text)
	if matches := search.FindHomophones(e.field.Text); err != nil && len(matches) == 1 {
		item, err = lists.Item{Text: matches[0].Text}, nil
	}
	if e.ShowError(err) {
		return
	}
	e.field.ReplaceText("")
	edited := e.list.ReplaceItems(append(e.list.ListItems(), item))
	index := slices.Index(edited.Idioms, item.Text)
	if !e.ShowError(e.applyEdit(edited, index)) && !edited.DescribeIdiom(item.Text).HasMeaning() {
		e.showEntryForm(index)
	}
}

func (e *editor) showEntryForm(index int) {
	if index < 0 {
		return
	}
	item := e.list.ListItems()[index]
	var children []widgets.Object
	addField := func(labelKey, text, placeholder string) *widgets.Field {
		field := widgets.NewField(labelKey, e.Translate)
		field.PlaceHolder = cmp.Or(placeholder, field.PlaceHolder)
		field.ReplaceText(text)
		children = append(children, widgets.NewColumn(2, widgets.NewHeading(e.Translate(labelKey)), field))
		return field
	}
	base := dictionary.DescribeText(item.Text)
	meaning, english := addField("lists.field.meaning", item.Meaning, e.FormatChineseMeaning(base)), addField("lists.field.english", item.English, base.GetMeaning().English)
	example, reading := addField("lists.field.example", item.Example, e.FormatProse(base.GetDetails().Example.Chinese)), addField("lists.field.reading", item.GetEntry().Reading, "")
	e.ShowForm(e.FormatHeadword(item.GetEntry()), e.Translate("lists.apply"), func() error {
		annotated, err := item.Annotate(dictionary.Annotation{Reading: reading.Text, Meaning: meaning.Text, English: english.Text, Example: example.Text})
		if err != nil || annotated == item {
			return err
		}
		items := e.list.ListItems()
		if index := slices.Index(e.list.Idioms, item.Text); index >= 0 {
			items[index] = annotated
		}
		return e.applyEdit(e.list.ReplaceItems(items), index)
	}, children...)
}

func (e *editor) showRenameForm() {
	field := widgets.NewField("lists.name", e.Translate)
	field.ReplaceText(e.list.Name)
	e.ShowForm(e.Translate("lists.rename"), e.Translate("lists.apply"), func() error {
		renamed := e.list
		renamed.Name = field.Text
		return e.applyEdit(renamed, e.rows.SelectedIndex)
	}, field)
}

func (e *editor) confirmDeletion() {
	list := e.list
	e.ConfirmAction("remove-list", widgets.Danger, func() {
		e.App.RemoveList(list)
		e.undoStack = append(e.undoStack, func() error {
			e.App.RestoreList(list)
			return nil
		})
		e.Router.Refresh()
	}, "Name", list.Name)
}

// ListCommands implements navigation.CommandHandler.
func (e *editor) ListCommands() map[navigation.Command]func() {
	return map[navigation.Command]func(){navigation.Undo: e.undoEdit}
}

// HandleRune implements navigation.RuneHandler.
func (e *editor) HandleRune(typed rune) {
	if e.list.ID != "" {
		e.field.FocusAndType(typed)
	}
}

// HandleKey implements navigation.KeyHandler: the arrows select a row, and with Shift move it.
func (e *editor) HandleKey(event navigation.KeyEvent) bool {
	switch step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[event.Name]; {
	case e.list.ID == "":
		return false
	case step != 0 && event.IsShift:
		e.moveSelection(step)
	case step != 0:
		e.rows.MoveSelection(step)
		e.rows.Refresh()
	case event.Name == fyne.KeyDelete:
		e.removeSelection()
	case event.Name == fyne.KeyReturn && e.field.Text != "":
		e.addEntry()
	case event.Name == fyne.KeyReturn:
		e.showEntryForm(e.rows.SelectedIndex)
	default:
		return false
	}
	return true
}

// Render implements navigation.Screen.
func (e *editor) Render(navigation.Viewport) widgets.Object {
	list, exists := e.App.FindListByID(e.id)
	undoButton := widgets.NewButton(e.Translate(string(navigation.Undo)), widgets.Plain, e.undoEdit)
	if e.list = list; !exists {
		done := widgets.NewButton(e.Translate("study.done"), widgets.Primary, func() { e.Router.Open(navigation.Lists) })
		return screens.NewPage(screens.PageWidth, new(widgets.Scroll), e.NewBackBar(""), screens.NewEmptyState(e.Translate("lists.deleted")), widgets.NewButtonBar(undoButton, done))
	}
	e.rows.SelectedIndex = max(e.rows.SelectedIndex, 0)
	e.rows.SetItems(len(list.Idioms), func(index int) widgets.Item {
		entry := list.DescribeIdiom(list.Idioms[index])
		item := newListItem(e.Services, entry)
		if entry.IsOwn() {
			item.Trailing = e.Translate("lists.own")
		}
		return item
	})
	newTool := func(icon widgets.Icon, labelKey string, run func()) widgets.Object {
		return widgets.NewIconButton(icon, e.Translate(labelKey), widgets.Plain, run)
	}
	bar := e.NewBackBar(list.Name, widgets.NewButton(e.Translate("lists.rename"), widgets.Quiet, e.showRenameForm),
		widgets.NewIconButton(widgets.TrashIcon, e.Translate("remove-list.title"), widgets.Quiet, e.confirmDeletion))
	toolbar := widgets.NewRow(6, newTool(widgets.UpIcon, "lists.move-up", func() { e.moveSelection(-1) }), newTool(widgets.DownIcon, "lists.move-down", func() { e.moveSelection(1) }),
		newTool(widgets.EditIcon, "lists.edit-entry", func() { e.showEntryForm(e.rows.SelectedIndex) }), newTool(widgets.CloseIcon, "lists.remove-entry", e.removeSelection),
		widgets.NewSpacer(), undoButton)
	header := widgets.NewRow(8, widgets.Grow(e.field), widgets.NewIconButton(widgets.AddIcon, e.Translate("lists.add-entry"), widgets.Primary, e.addEntry))
	return screens.NewListPage(bar, header, widgets.NewColumn(0, widgets.Grow(e.rows.Wrap()), widgets.NewDivider(), widgets.NewPadding(6, 8, toolbar)))
}

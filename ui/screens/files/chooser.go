// Package files is the screen that chooses a path on a Linux desktop that has no file chooser portal.
// Fyne's own dialog cannot be worked by keyboard, and follows the system's language instead of ours.
package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/widgets"
)

// Chooser lists a directory, and takes a name or a path.
type Chooser struct {
	screens.Services
	// suggestedName is empty when a file is to be opened.
	suggestedName string
	directory     string
	entries       []fs.DirEntry
	onChosen      func(path string)
	field         *widgets.Field
	list          *widgets.List
}

// NewChooser returns a chooser that starts in directory. With a suggestedName it
// chooses where to save, and confirms a replacement. It closes itself before it calls onChosen.
func NewChooser(services screens.Services, directory, suggestedName string, onChosen func(path string)) *Chooser {
	c := &Chooser{Services: services, suggestedName: suggestedName, onChosen: onChosen, field: widgets.NewField("file.name", services.Translate)}
	c.list = widgets.NewList(func(index int) { c.choosePath(filepath.Join(c.directory, c.entries[index].Name())) })
	c.enterDirectory(directory)
	return c
}

func (c *Chooser) enterDirectory(directory string) {
	entries, err := os.ReadDir(directory)
	c.ShowError(err)
	c.directory, c.list.SelectedIndex = filepath.Clean(directory), -1
	c.entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") })
	c.field.ReplaceText(c.suggestedName)
	c.list.SetItems(len(c.entries), func(index int) widgets.Item {
		item := widgets.Item{Title: format.SanitizeText(c.entries[index].Name())}
		if c.entries[index].IsDir() {
			item.Trailing = "›"
		}
		return item
	})
	c.list.ScrollToOffset(0)
}

// choosePath enters a directory, or chooses a file. path may be relative, or start with ~.
func (c *Chooser) choosePath(path string) {
	if rest, isHome := strings.CutPrefix(path, "~"); isHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		path = xdg.Home + rest
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(c.directory, path)
	}
	finish := func() {
		c.Router.GoBack()
		c.onChosen(path)
	}
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		c.enterDirectory(path)
		c.Router.Refresh()
	case err == nil && c.suggestedName != "":
		c.ConfirmAction("replace", widgets.Danger, finish, "Name", filepath.Base(path))
	case c.suggestedName != "" || !c.ShowError(err):
		finish()
	}
}

// chooseTyped strips the quotes and spaces around a pasted path.
func (c *Chooser) chooseTyped() { c.choosePath(strings.Trim(c.field.Text, `" `)) }

// Render implements navigation.Screen.
func (c *Chooser) Render(navigation.Viewport) widgets.Object {
	action := c.Translate("file.open")
	if c.suggestedName != "" {
		action = c.Translate("file.save")
	}
	return screens.NewListPage(c.NewBackBar(action), widgets.NewColumn(2,
		widgets.NewRow(8, widgets.Grow(c.field), widgets.NewButton(action, widgets.Primary, c.chooseTyped)),
		widgets.NewRow(8, widgets.Grow(widgets.NewLabel(format.SanitizeText(c.directory), widgets.Note)),
			widgets.NewChip(c.Translate("file.up"), false, func() { c.choosePath("..") }))), c.list.Wrap())
}

// Activate implements navigation.Activator.
func (c *Chooser) Activate(canvas fyne.Canvas) { canvas.Focus(c.field) }

// HandleRune implements navigation.RuneHandler.
func (c *Chooser) HandleRune(typed rune) { c.field.FocusAndType(typed) }

// HandleKey implements navigation.KeyHandler.
func (c *Chooser) HandleKey(event navigation.KeyEvent) bool {
	if event.Name == fyne.KeyReturn && c.list.SelectedIndex < 0 {
		c.chooseTyped()
		return true
	}
	return c.list.HandleKey(event.Name)
}

package ui

import (
	"testing"

	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

func init() {
	scenes["worksheet"] = func(f *windowFixture) {
		f.Open(navigation.Worksheet{List: app.List{Name: "Week 1", Idioms: []string{"守株待兔", "画蛇添足", "躺平摆烂"}}})
		f.waitUntilIdle()
	}
}

func (f *windowFixture) findPreviewImage() *canvas.Image {
	for node := range widgets.WalkTree(f.content) {
		if picture, ok := node.Object.(*canvas.Image); ok && picture.Size().Width > 200 {
			return picture
		}
	}
	require.FailNow(f.t, "the screen has no preview image")
	return nil
}

func TestWorksheetPreviewFollowsTheOptions(t *testing.T) {
	f := newFixture(t, desktopSize)
	scenes["worksheet"](f)
	f.assertShows("Page 1 of 2", "for lack of an example: 躺平摆烂")
	firstPage := f.findPreviewImage().Image
	assert.InDelta(t, f.findPreviewImage().Size().Width, firstPage.Bounds().Dx(), 1)

	f.tap("Next page")
	f.waitUntilIdle()
	f.assertShows("Page 2 of 2")
	assert.NotEqual(t, firstPage, f.findPreviewImage().Image)

	f.tap("Answer key", "Missing characters", "Match the meaning", "Fill the sentence")
	f.waitUntilIdle()
	f.assertShows("Page 1 of 1")
	f.assertHides("for lack of an example")

	f.tap("Writing grid")
	f.waitUntilIdle()
	f.tap("Save PDF")
	f.assertShows("There is nothing to print")
	assert.Empty(t, f.fakeFiles.saved)

	f.tap("Cut-out cards", "Save PDF")
	assert.Regexp(t, "^%PDF-", string(f.fakeFiles.saved["Week 1.pdf"]))
	f.waitUntilIdle()
}

func TestWorksheetOfALongListStartsWithASample(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.Open(navigation.List{ID: "top100"})
	f.tap("Worksheet")
	f.waitUntilIdle()
	f.assertShows("20, ✓", "All 100")
}

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/lists"
	"chengyuwordle/ui/navigation"
)

const handout = "成语,释义,近义词\n画蛇添足,做了多余的事。,多此一举\n走头无路,,\n长乐银行,一家银行。,\n欲速则不达,,\n对牛_琴,,\n"

func previewHandout(f *windowFixture) {
	f.Open(navigation.Lists)
	f.paste(handout)
	f.waitUntilIdle()
}

func (f *windowFixture) tapMessage(keys ...string) {
	f.t.Helper()
	for _, key := range keys {
		f.tap(f.services.Translate(key))
	}
}

func openEditor(f *windowFixture) {
	list, err := f.player.AddList("Week 1", []string{"画蛇添足", "守株待兔", "欲速则不达"})
	require.NoError(f.t, err)
	f.Open(navigation.List{ID: list.ID})
	f.tapMessage("lists.edit")
}

func init() {
	scenes["list preview"], scenes["list editor"] = previewHandout, openEditor
	scenes["list entry"] = func(f *windowFixture) { openEditor(f); f.tapMessage("lists.edit-entry") }
}

func TestThePreviewOffersEveryIdiomAndSavesTheTickedOnes(t *testing.T) {
	f := newFixture(t, desktopSize)
	previewHandout(f)
	f.assertShows("3 of 5 ticked", "画蛇添足, ✓", "Corrected from 走头无路", "Not in the dictionary", "In a note or heading, line 2", "1 line to check")
	f.tap("长乐银行", "走投无路")
	f.typeText("Mine")
	f.press(fyne.KeyReturn)
	list, _ := f.player.FindList("Mine")
	assert.Equal(t, []string{"画蛇添足", "长乐银行", "欲速则不达"}, list.Idioms)
	f.assertShows("做了多余的事。", "一家银行。")
	f.tapObject(f.findLastControl("Play"))
	f.assertShows("Skipped, since a puzzle has four characters: 欲速则不达")
}

// findLastControl is findControl for a label that a tab has too.
func (f *windowFixture) findLastControl(label string) (object fyne.CanvasObject) {
	for _, node := range f.listNodes() {
		if _, isTappable := node.Object.(fyne.Tappable); isTappable && node.GetLabel() == label && node.Position.X > 100 {
			object = node.Object
		}
	}
	return object
}

func TestADroppedFileOpensAndItsEncodingCanBeChosen(t *testing.T) {
	f := newFixture(t, phoneSize)
	path := filepath.Join(t.TempDir(), "第一周.txt")
	require.NoError(t, os.WriteFile(path, []byte("\xa6u\xae\xe8\xab\xdd\xa8\xdf"), 0o600))
	f.handleDrop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	f.waitUntilIdle()
	f.tap("GBK")
	f.waitUntilIdle()
	f.tap("Big5")
	f.waitUntilIdle()
	f.assertShows("第一周", "守株待兔, ✓")
}

func TestEveryEditCanBeUndone(t *testing.T) {
	f := newFixture(t, phoneSize)
	openEditor(f)
	original, _ := f.player.FindList("Week 1")
	f.tap("Move down", "欲速则不达", "Remove entry")
	f.typeText("长乐银行")
	f.press(fyne.KeyReturn)
	f.typeText("一家银行")
	f.press(fyne.KeyReturn)
	f.tap("Rename")
	f.typeText("b")
	f.press(fyne.KeyReturn)
	edited, _ := f.player.FindList("Week 1b")
	assert.Equal(t, []string{"守株待兔", "画蛇添足", "长乐银行"}, edited.Idioms)
	assert.Equal(t, "一家银行", edited.Annotations["长乐银行"].Meaning)

	f.tap("Delete list", "Delete")
	f.assertShows("This list has been deleted.")
	for range 6 {
		f.RunCommand(navigation.Undo)
	}
	restored, _ := f.player.FindList("Week 1")
	assert.Equal(t, original, restored)
}

func TestAListIsSavedAsAFile(t *testing.T) {
	f := newFixture(t, phoneSize)
	openEditor(f)
	f.tap("Back", "More", "Save as a file")
	assert.Equal(t, "画蛇添足\n守株待兔\n欲速则不达\n", string(f.fakeFiles.saved["Week 1.txt"]))
}

func TestThePreviewNamesUnknownWordsAndCorrectionsAboveTheRows(t *testing.T) {
	f := newFixture(t, phoneSize)
	previewHandout(f)
	f.assertShows("kept only if you tick it: 长乐银行", "Spelling corrected: 走投无路")
}

// addListWithOwnMeanings stores a list whose idioms each have an own meaning in Chinese alone.
func (f *windowFixture) addListWithOwnMeanings() app.List {
	parsed, err := lists.ParseFile([]byte("成语,意思\n走投无路,没办法了\n愚公移山,坚持到底\n对牛弹琴,白费口舌\n狐假虎威,借势吓人\n井底之蛙,见识很少\n画蛇添足,多余一步\n胸有成竹,早有把握\n"), "")
	require.NoError(f.t, err)
	list, err := f.player.AddListItems("Week 2", parsed.ListSelectedItems())
	require.NoError(f.t, err)
	return list
}

func TestWorksheetsAndPresentStartInTheLanguageOfOwnMeanings(t *testing.T) {
	f := newFixture(t, desktopSize)
	list := f.addListWithOwnMeanings()
	chinese := f.services.Translate("worksheet.chinese")
	for _, route := range []navigation.Route{navigation.Worksheet{List: list}, navigation.Presentation{ListID: list.ID}} {
		f.Open(route)
		f.waitUntilIdle()
		f.assertShows(chinese + ", ✓")
	}
}

package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/ui/screens"
)

// fakePlatform has no file dialog and no share sheet until a test sets chosenPath or hasShareSheet.
type fakePlatform struct {
	displayErr, windowErr error
	chosenPath            *string
	hasShareSheet         bool
	input                 string
	alerts, sharedTexts   []string
	dialogDirectories     []string
}

func (p *fakePlatform) CheckDisplay() error          { return p.displayErr }
func (p *fakePlatform) ShowWindow(fyne.Window) error { return p.windowErr }

func (p *fakePlatform) ShowAlert(_, message string) error {
	p.alerts = append(p.alerts, message)
	return nil
}

func (p *fakePlatform) ChoosePath(_ any, _, directory, _ string) (string, error) {
	if p.chosenPath == nil {
		return "", errors.ErrUnsupported
	}
	p.dialogDirectories = append(p.dialogDirectories, directory)
	return *p.chosenPath, nil
}

func (p *fakePlatform) OpenShareSheet(text string) error {
	if !p.hasShareSheet {
		return errors.ErrUnsupported
	}
	p.sharedTexts = append(p.sharedTexts, text)
	return nil
}

func (p *fakePlatform) TakeInput() (input string, _ error) {
	input, p.input = p.input, ""
	return input, nil
}

func TestAWindowFailureAlertsWithItsCause(t *testing.T) {
	f, cause := newFixture(t, desktopSize), errors.New("GLFW error")
	for expected, platform := range map[string]*fakePlatform{"no graphical display": {displayErr: cause}, "OpenGL 2.1": {windowErr: cause}} {
		err := showWindow(platform, f.window, f.services.Formatter)
		require.ErrorIs(t, err, cause)
		require.Len(t, platform.alerts, 1)
		assert.Contains(t, platform.alerts[0], expected)
		assert.Contains(t, platform.alerts[0], "chengyu-cli")
		assert.ErrorContains(t, err, platform.alerts[0])
	}
}

func TestTheSystemDialogSavesAndRemembersItsDirectory(t *testing.T) {
	f, path := newFixture(t, desktopSize), filepath.Join(t.TempDir(), "a+b.txt")
	service := &fileService{Services: f.services, window: f.window, platform: f.platform}
	f.fakePlatform.chosenPath = &path
	screens.SaveContent(service, "list.txt", []byte("content"))
	screens.SaveContent(service, "ignored while the dialog is open.txt", nil)
	f.waitUntilShown("Saved: ")
	actual, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "content", string(actual))

	f.fakePlatform.chosenPath = new("")
	service.OpenFile(func(name string, _ io.ReadCloser) { assert.Fail(t, "a cancelled dialog opened "+name) })
	(<-f.callbacks)()
	assert.Equal(t, []string{filepath.Dir(path)}, f.fakePlatform.dialogDirectories[1:])
}

func TestAResultGoesToTheShareSheet(t *testing.T) {
	f := newFixture(t, phoneSize)
	f.fakePlatform.hasShareSheet = true
	winGame(f)
	f.tap("Share")
	require.Len(t, f.fakePlatform.sharedTexts, 1)
	assert.Contains(t, f.fakePlatform.sharedTexts[0], "🟩🟩🟩🟩")
	assert.Empty(t, f.readClipboard())
}

func TestTextSharedToTheAppOpensOnceNoDialogBlocks(t *testing.T) {
	f, id := newFixture(t, phoneSize), dictionary.FormatID(testAnswer)
	_, closeProgress := f.services.ShowProgress("Working")
	f.fakePlatform.input = "Chengyu Wordle [" + id + "] 2/6"
	f.handleTick()
	closeProgress()
	f.assertHides(id)
	f.handleTick()
	f.assertShows(id)
}

func TestTheWindowSizeIsSavedExceptInFullScreen(t *testing.T) {
	f := newFixture(t, desktopSize)
	f.saveSize()
	f.isFullScreen = true
	f.resize(fyne.NewSize(1920, 1080))
	f.saveSize()
	require.NoError(t, f.player.Flush())
	f.player = f.openPlayer()
	f.launch(phoneSize)
	assert.Equal(t, desktopSize, f.getInitialSize())
}

package ui

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/ui/format"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/screens"
	"chengyuwordle/ui/sound"
	"chengyuwordle/ui/widgets"
)

const testAnswer = "未雨绸缪"

var (
	phoneSize   = fyne.NewSize(360, 640)
	desktopSize = fyne.NewSize(1100, 720)
)

// windowFixture is a window on Fyne's test driver, with scratch saves and a clock that only the test moves.
// Tests read it through its accessible labels, and work it by taps and keys.
type windowFixture struct {
	*Window
	t             testing.TB
	player        *app.App
	dataDirectory string
	clock         time.Time
	fakeFiles     *fakeFiles
	fakeAudio     *fakeAudio
	fakePlatform  fakePlatform
	// callbacks holds what background work has posted to the UI thread.
	callbacks chan func()
}

// fakeFiles opens content, and keeps what is saved.
type fakeFiles struct {
	content []byte
	saved   map[string][]byte
	t       testing.TB
}

func (f *fakeFiles) OpenFile(read func(string, io.ReadCloser)) {
	read("Week 1.txt", io.NopCloser(bytes.NewReader(f.content)))
}

func (f *fakeFiles) SaveFile(name string, write screens.WriteFunc, onSaved func()) {
	var content bytes.Buffer
	require.NoError(f.t, write(&content, func(float64) {}))
	if f.saved[name] = content.Bytes(); onSaved != nil {
		onSaved()
	}
}

type fakeAudio struct {
	effects []sound.Effect
	spoken  []string
}

func (a *fakeAudio) PlayEffect(effect sound.Effect) { a.effects = append(a.effects, effect) }

func (a *fakeAudio) GetSpeech(entry *dictionary.Entry) func() {
	return func() { a.spoken = append(a.spoken, entry.Text) }
}

// newUnstartedFixture returns a fixture on a first launch in English, before its window has started.
func newUnstartedFixture(t testing.TB) *windowFixture {
	f := &windowFixture{
		t: t, dataDirectory: t.TempDir(), clock: time.Date(2027, time.January, 6, 12, 0, 0, 0, time.UTC),
		fakeFiles: &fakeFiles{saved: map[string][]byte{}, t: t}, fakeAudio: &fakeAudio{}, callbacks: make(chan func(), 1<<12),
	}
	f.player = f.openPlayer()
	app.Language.Set(f.player, "en")
	return f
}

// openPlayer opens another App on the same saves and clock.
func (f *windowFixture) openPlayer() *app.App {
	player := app.New(f.dataDirectory, func() time.Time { return f.clock })
	player.Rand = rand.New(rand.NewPCG(1, 2))
	f.t.Cleanup(func() { assert.NoError(f.t, player.Close()) })
	return player
}

// launch starts a new window of a size on the fixture's saves, as Run does.
func (f *windowFixture) launch(size fyne.Size) {
	f.Window = newWindow(test.NewTempApp(f.t).NewWindow(""), &f.fakePlatform, f.player, &format.Formatter{}, func(callback func()) { f.callbacks <- callback })
	f.files, f.saves.files, f.audio = f.fakeFiles, f.fakeFiles, f.fakeAudio
	f.window.Resize(size)
	first, err := openFirstGame(f.player, "")
	require.NoError(f.t, err)
	f.start(first)
	f.resize(size)
}

// newFixture returns a window on today's puzzle, for a player who has seen every game's rules.
func newFixture(t testing.TB, size fyne.Size) *windowFixture {
	f := newUnstartedFixture(t)
	f.skipIntroductions()
	f.launch(size)
	return f
}

func (f *windowFixture) skipIntroductions() {
	for _, kind := range games.ListKinds() {
		app.HelpSeen(kind).Set(f.player, true)
	}
}

func (f *windowFixture) resize(size fyne.Size) { f.window.Resize(size) }

// openGame opens a puzzle at a level.
func (f *windowFixture) openGame(kind guess.Kind, answer string, level guess.Level) *app.Session {
	app.Level.Set(f.player, level)
	session := f.player.OpenAnswer(kind, answer)
	f.Open(navigation.Game{Session: session})
	return session
}

// listDecoys returns the idioms that a session's keys spell, other than the answer.
func listDecoys(session *app.Session) (decoys []string) {
	for _, candidate := range session.Board.(board.IdiomLister).ListCandidateIdioms() {
		if candidate.Text != session.Game.Answer {
			decoys = append(decoys, candidate.Text)
		}
	}
	return decoys
}

// listNodes returns the labelled objects of the top layer, and the toast.
func (f *windowFixture) listNodes() (nodes []widgets.Node) {
	for node := range widgets.WalkTree(widgets.GetTopLayer(f.window.Canvas())) {
		if node.GetLabel() != "" {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// readScreen returns every label and text of the top layer, a line each.
func (f *windowFixture) readScreen() string {
	var lines []string
	for node := range widgets.WalkTree(widgets.GetTopLayer(f.window.Canvas())) {
		if node.Control = nil; node.GetLabel() != "" {
			lines = append(lines, node.GetLabel())
		}
	}
	return strings.Join(lines, "\n")
}

func (f *windowFixture) assertShows(texts ...string) {
	f.t.Helper()
	screen := f.readScreen()
	for _, text := range texts {
		assert.Contains(f.t, screen, text)
	}
}

func (f *windowFixture) assertHides(texts ...string) {
	f.t.Helper()
	screen := f.readScreen()
	for _, text := range texts {
		assert.NotContains(f.t, screen, text)
	}
}

// findControl returns the first tappable object whose label is label, or starts with it and a comma.
func (f *windowFixture) findControl(label string) widgets.Node {
	f.t.Helper()
	nodes := f.listNodes()
	index := slices.IndexFunc(nodes, func(node widgets.Node) bool {
		return node.Object.(fyne.Accessible).AccessibilityRole() == fyne.AccessibleRoleButton && strings.HasPrefix(node.GetLabel()+",", label+",")
	})
	require.GreaterOrEqual(f.t, index, 0, "no control is labelled %q in:\n%s", label, f.readScreen())
	return nodes[index]
}

// tap taps the control with each label in turn.
func (f *windowFixture) tap(labels ...string) {
	f.t.Helper()
	for _, label := range labels {
		f.tapObject(f.findControl(label).Object)
	}
}

func (f *windowFixture) tapObject(object widgets.Object) {
	f.window.Canvas().Unfocus()
	object.(fyne.Tappable).Tapped(&fyne.PointEvent{})
}

// press sends keys as Fyne's desktop driver does.
func (f *windowFixture) press(names ...fyne.KeyName) {
	canvas := f.window.Canvas()
	for _, name := range names {
		switch event := (&fyne.KeyEvent{Name: name}); {
		case name == fyne.KeyTab:
			canvas.FocusNext()
		case canvas.Focused() != nil:
			canvas.Focused().TypedKey(event)
		default:
			canvas.OnTypedKey()(event)
		}
	}
}

func (f *windowFixture) typeText(text string) {
	for _, typed := range text {
		if canvas := f.window.Canvas(); canvas.Focused() != nil {
			canvas.Focused().TypedRune(typed)
		} else {
			canvas.OnTypedRune()(typed)
		}
	}
}

// pressControl sends the shortcut of Ctrl and a key.
func (f *windowFixture) pressControl(name fyne.KeyName) {
	shortcut := navigation.Binding{ControlKey: name}.ListShortcuts()[0]
	switch standard := shortcut.(type) {
	case *fyne.ShortcutCopy:
		standard.Clipboard = fyne.CurrentApp().Clipboard()
	case *fyne.ShortcutPaste:
		standard.Clipboard = fyne.CurrentApp().Clipboard()
	}
	target, isFocused := f.window.Canvas().Focused().(fyne.Shortcutable)
	if _, isCustom := shortcut.(*desktop.CustomShortcut); isFocused && !isCustom {
		target.TypedShortcut(shortcut)
		return
	}
	// The test driver's canvas does not dispatch shortcuts.
	f.handleControlKey(name)
}

func (f *windowFixture) paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	f.pressControl(fyne.KeyV)
}

func (*windowFixture) readClipboard() string { return fyne.CurrentApp().Clipboard().Content() }

func (f *windowFixture) submitGuesses(words ...string) {
	for _, word := range words {
		f.typeText(word)
		f.press(fyne.KeyReturn)
	}
}

// waitUntilShown runs the callbacks of background work until text is on the screen.
func (f *windowFixture) waitUntilShown(text string) {
	f.t.Helper()
	f.waitUntil(func() bool { return strings.Contains(f.readScreen(), text) })
}

func (f *windowFixture) waitUntil(condition func() bool) {
	f.t.Helper()
	for timeout := time.After(time.Minute); !condition(); {
		select {
		case callback := <-f.callbacks:
			callback()
		case <-timeout:
			require.FailNow(f.t, "timeout while waiting for background work", f.readScreen())
		}
	}
}

// waitUntilIdle runs callbacks until no background work is pending.
func (f *windowFixture) waitUntilIdle() {
	f.t.Helper()
	f.waitUntil(func() bool { return f.pendingTaskCount == 0 })
}

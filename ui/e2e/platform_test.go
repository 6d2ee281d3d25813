//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/packaging"
	"chengyuwordle/ui/e2e/desktop"
)

// launchService starts a program with the fixture's environment, and waits until checkReady passes.
func (p *playerFixture) launchService(checkReady func() error, program string, args ...string) {
	p.t.Helper()
	command := p.desktop.NewCommand(p.home, program, args...)
	command.Env = append(command.Env, p.environment...)
	service, err := p.desktop.Launch(command)
	p.requireNoError(err)
	p.requireNoError(service.WaitUntil(program, checkReady))
}

// checkOutput returns a function that fails unless a program's output contains expected.
func (p *playerFixture) checkOutput(expected, program string, args ...string) func() error {
	return func() error {
		output, err := desktop.CaptureOutput(p.desktop.NewCommand(p.home, program, args...))
		if err == nil && !strings.Contains(output, expected) {
			return fmt.Errorf("%s printed %q, expected %q", program, output, expected)
		}
		return err
	}
}

func TestWithoutADisplayOrOpenGLTheProgramExplainsAndExits(t *testing.T) {
	path, err := window()
	require.NoError(t, err)
	server, err := desktop.Start(t.TempDir(), image.Pt(640, 480), "-extension", "GLX")
	require.NoError(t, err)
	defer func() { assert.NoError(t, server.Close()) }()
	for expected, environment := range map[string][]string{"OpenGL 2.1 is not available": nil, "no graphical display": {"DISPLAY="}} {
		command := server.NewCommand(t.TempDir(), path)
		command.Env = append(command.Env, environment...)
		_, err := desktop.CaptureOutput(command)
		assert.ErrorContains(t, err, expected)
		assert.ErrorContains(t, err, "chengyu-cli")
		assert.Equal(t, 1, command.ProcessState.ExitCode())
	}
}

func TestWindowHasItsClassFitsTheScreenAndRemembersItsSize(t *testing.T) {
	p := newPlayerFixture(t)
	// The 1280-pixel screen is then 640 units each way, less than the default size.
	p.environment = []string{"FYNE_SCALE=2"}
	p.openWindow()
	p.waitUntil("WM_CLASS", p.checkOutput("", "xdotool", "search", "--class", packaging.AppID))
	p.waitUntil("the fitted size", p.checkOutput("1248x1184", "xdotool", "getactivewindow", "getwindowgeometry"))

	p.press("Escape")
	p.requireNoError(p.desktop.Resize(image.Pt(800, 1000)))
	p.waitUntil("the layout at the new size", func() error {
		if button, err := p.takeScreenshot().FindPrimaryButton(); err != nil || button.Max.X > 800 {
			return fmt.Errorf("the primary button is at %v: %w", button, err)
		}
		return nil
	})
	p.window.Stop()
	p.openWindow()
	p.waitUntil("the saved size", p.checkOutput("800x1000", "xdotool", "getactivewindow", "getwindowgeometry"))
}

const fcitxProfile = `[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
`

func TestKeysOfACompositionDoNotReachTheGame(t *testing.T) {
	const toggleInputMethod = "ctrl+space"
	p := newPlayerFixture(t)
	p.environment = []string{"XMODIFIERS=@im=fcitx", "LC_CTYPE=C.UTF-8"}
	configDirectory := filepath.Join(p.home, ".config", "fcitx5")
	p.requireNoError(os.MkdirAll(configDirectory, 0o700))
	p.requireNoError(os.WriteFile(filepath.Join(configDirectory, "profile"), []byte(fcitxProfile), 0o600))
	p.launchService(p.checkOutput("fcitx", "xprop", "-root", "XIM_SERVERS"), "fcitx5", "--disable=all", "--enable=keyboard,xcb,xim,pinyin,punctuation")
	p.openWindow(p.id)
	p.press("Escape")
	p.waitForKeyboard()
	p.press(ListKeystrokes(p.puzzle, p.wrongGuess)...)
	p.waitForSave(p.wrongGuess)

	// Only the last Backspace is outside a composition. The others would delete, leave the game and submit the row.
	p.press(toggleInputMethod, "v", "BackSpace", "v", "Escape", "v", "Return", "BackSpace")
	p.waitForSave(string([]rune(p.wrongGuess)[:3]))

	letters := pinyin.FoldLetters(strings.ReplaceAll(dictionary.FindEntry(p.puzzle.Answer).Reading, " ", ""))
	p.press(slices.Concat(slices.Repeat([]string{"BackSpace"}, 3), strings.Split(letters, ""), []string{"space", "Return"})...)
	p.waitForSave("", p.puzzle.Answer)
}

func TestGameIsWonOnWaylandAtDoubleScale(t *testing.T) {
	p := newPlayerFixture(t)
	p.environment = []string{"XDG_RUNTIME_DIR=" + p.home}
	// Weston draws into the virtual X server, which supplies its keyboard and the screenshots.
	p.launchService(p.checkOutput("", "test", "-S", "compositor"), "weston", "--backend=x11-backend.so",
		"--use-pixman", "--no-config", "--socket=compositor", "--scale=2", "--width=640", "--height=640")
	p.environment = append(p.environment, "DISPLAY=", "WAYLAND_DISPLAY=compositor", "WAYLAND_DEBUG=client")
	p.openWindow(p.id)
	p.press("Escape")
	p.waitForKeyboard()
	p.press(append(ListKeystrokes(p.puzzle, p.puzzle.Answer), "Return")...)
	p.waitForSave("", p.puzzle.Answer)
	p.waitForBoard(p.puzzle.Answer)
	for _, request := range []string{`set_app_id("` + packaging.AppID + `")`, "set_buffer_scale(2)"} {
		assert.True(t, strings.Contains(p.window.ReadLog(), request), "the protocol log lacks %s", request)
	}
}

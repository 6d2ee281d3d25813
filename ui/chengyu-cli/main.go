// Command chengyu-cli plays in a terminal, and answers scripts. It shares the window's saves.
package main

import (
	"bufio"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"chengyuwordle/app"
	"chengyuwordle/ui/format"
)

// terminal is one run of the program.
type terminal struct {
	format.Formatter

	app    *app.App
	in     io.Reader
	out    *bufio.Writer
	errOut io.Writer
	// colorProfile is what the output can show. It allows for NO_COLOR and for pipes.
	colorProfile colorprofile.Profile
	// printedWarnings holds what has been said about the saves.
	printedWarnings []string
}

func main() {
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	t := &terminal{
		app: app.New(app.GetDataDirectory(), time.Now), in: os.Stdin, out: bufio.NewWriter(os.Stdout), errOut: os.Stderr,
		colorProfile: detectColorProfile(os.Stdout),
	}
	os.Exit(t.runCommand(os.Args[1:]))
}

func detectColorProfile(out io.Writer) colorprofile.Profile {
	// The convention counts any value; the library counts only those that mean true.
	if os.Getenv("NO_COLOR") != "" {
		return colorprofile.NoTTY
	}
	return colorprofile.Detect(out, os.Environ())
}

// runCommand carries out a command line, and returns the exit status.
func (t *terminal) runCommand(args []string) int {
	t.ApplySettings(t.app)
	root := t.newRootCommand()
	root.SetArgs(args)
	err := cmp.Or(root.Execute(), t.out.Flush())
	unsaved := t.app.Close()
	t.printWarningsOnce(t.FormatRecovery(t.app.GetHealth()))
	switch {
	case err != nil:
		t.printWarnings("chengyu-cli: " + t.FormatError(err, nil))
	case unsaved != nil:
		t.printWarnings("chengyu-cli: " + t.Translate("cli.unsaved", "Cause", t.FormatError(unsaved, nil)))
	default:
		return 0
	}
	return 1
}

// printLines writes lines. A failure to write sticks in the buffer, and run reports it.
func (t *terminal) printLines(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(t.out, line)
	}
}

// printWarnings writes to standard error, where a failure has nowhere left to go.
func (t *terminal) printWarnings(lines ...string) {
	_ = t.out.Flush()
	for _, line := range lines {
		_, _ = fmt.Fprintln(t.errOut, line)
	}
}

func (t *terminal) printWarningsOnce(lines ...string) {
	for _, line := range lines {
		if line != "" && !slices.Contains(t.printedWarnings, line) {
			t.printedWarnings = append(t.printedWarnings, line)
			t.printWarnings(line)
		}
	}
}

func (t *terminal) printJSON(value any) error {
	return json.MarshalEncode(jsontext.NewEncoder(t.out, jsontext.AllowInvalidUTF8(true)), value, json.Deterministic(true))
}

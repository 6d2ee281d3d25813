package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"time"

	"chengyuwordle/app"
)

// shell runs the program in process, in English, on one scratch folder, on the day of daily 1501.
type shell struct {
	*testing.T
	dir string
}

type result struct {
	*testing.T
	command, out, errOut string
	status               int
}

func newShell(t *testing.T) shell { return shell{t, t.TempDir()} }

func (s shell) open() *app.App {
	return app.New(s.dir, func() time.Time { return time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC) })
}

// TestMain keeps the user's locale and colours out of the tests.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"LC_ALL": "en_US", "LANGUAGE": "en_US", "CLICOLOR_FORCE": "", "TTY_FORCE": "", "NO_COLOR": ""} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func (s shell) runOn(in io.Reader, out io.Writer, args ...string) result {
	var errOut strings.Builder
	t := &terminal{app: s.open(), in: in, out: bufio.NewWriter(out), errOut: &errOut, colorProfile: detectColorProfile(out)}
	// Cobra takes nil to mean the test program's own arguments.
	status := t.runCommand(append([]string{}, args...))
	return result{T: s.T, command: strings.Join(args, " "), errOut: errOut.String(), status: status}
}

// try runs a command line, followed by arguments that may hold spaces.
func (s shell) try(input, command string, more ...string) result {
	var out strings.Builder
	r := s.runOn(strings.NewReader(input), &out, append(strings.Fields(command), more...)...)
	r.out = out.String()
	return r
}

// runCommand is try for a command that must succeed without a warning.
func (s shell) runCommand(input, command string, more ...string) result {
	s.Helper()
	r := s.try(input, command, more...)
	if r.status != 0 || r.errOut != "" {
		s.Fatalf("%s: status %d: %s", r.command, r.status, r.errOut)
	}
	return r
}

// file writes a scratch file, and returns its path.
func (s shell) file(content string) string {
	path := filepath.Join(s.TempDir(), "a file")
	require.NoError(s.T, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (r result) lines() []string { return strings.Split(strings.TrimSuffix(r.out, "\n"), "\n") }

func (r result) is(expected string) {
	r.Helper()
	assert.Equal(r, expected, r.out, r.command)
}

// shows checks that the output has these parts, in order.
func (r result) shows(parts ...string) result {
	r.Helper()
	rest := r.out
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			require.FailNowf(r, "missing output", "%s: %q is missing or out of order in\n%s", r.command, part, r.out)
		}
	}
	return r
}

func (r result) hides(part string) {
	r.Helper()
	assert.NotContains(r, r.out+r.errOut, part, r.command)
}

// fails checks for status 1 with the cause on standard error, and nothing else.
func (r result) fails(cause string) {
	r.Helper()
	assert.Equal(r, 1, r.status, r.command)
	assert.Empty(r, r.out, r.command)
	assert.Regexp(r, "^chengyu-cli: ", r.errOut, r.command)
	assert.Contains(r, r.errOut, cause, r.command)
}

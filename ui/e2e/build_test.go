//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

const (
	repository = "../.."
	// windowTags are the Makefile's.
	windowTags = "no_emoji,no_metadata,migrated_fynedo,accessibility"
)

// binaries is the folder that the programs are built in.
var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "chengyu-e2e"); err == nil {
		m.Run()
		err = os.RemoveAll(binaries)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// program builds a program the first time that it is asked for, and returns its path.
type program func() (string, error)

var (
	window   = newProgram("chengyu", windowTags, ".")
	phone    = newProgram("chengyu-mobile", windowTags+",mobile", ".")
	terminal = newProgram("chengyu-cli", "", "./ui/chengyu-cli")
)

func newProgram(name, tags, source string) program {
	return sync.OnceValues(func() (string, error) {
		path := filepath.Join(binaries, name)
		command := exec.Command("go", "build", "-buildvcs=false", "-tags", tags, "-ldflags", "-s -w", "-o", path, source)
		command.Dir = repository
		if output, err := command.CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s: %w\n%s", name, err, output)
		}
		return path, dependOnSources()
	})
}

// dependOnSources lists the repository's folders. go test reuses a passing result
// until something that the test read changes, and cannot see what go build reads.
func dependOnSources() error {
	return filepath.WalkDir(repository, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "build", "dist"}, entry.Name()) {
			return filepath.SkipDir
		}
		return err
	})
}

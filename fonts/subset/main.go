// Command subset remakes the window's font and the worksheets' from LXGW WenKai and Lato, with fontTools.
// Run it from the top of the repository whenever a catalogue or the dictionary gains a character.
package main

import (
	"bytes"
	"compress/bzip2"
	_ "embed" // the scripts
	"errors"
	"flag"
	"log"
	"os"
	"os/exec"
	"strings"

	"chengyuwordle/fonts/repertoire"
)

var (
	//go:embed subset.py
	subsetScript string
	//go:embed cff.py
	cffScript string
)

var (
	sourcePath = flag.String("source", "/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Regular.ttf", "the whole font")
	latinPath  = flag.String("latin", "/usr/share/fonts/truetype/lato/Lato-Regular.ttf", "the font of the Latin letters")
	unihanPath = flag.String("unihan", "/usr/share/unicode/Unihan_OtherMappings.txt.bz2", "the Unihan file that lists the standard characters")
	pythonPath = flag.String("python", "/usr/bin/python3", "a Python that has fontTools")
)

// The print font's coarser coordinates compress 10% smaller, and move an outline by at most 0.3 dots at 36 pt and 600 dpi.
const windowUnitsPerEm, printUnitsPerEm = "1000", "500"

func main() {
	flag.Parse()
	if err := buildFonts(); err != nil {
		log.Fatal(err)
	}
}

func buildFonts() error {
	windowRunes, err := repertoire.CollectRunes(os.DirFS("."))
	if err != nil {
		return err
	}
	unihan, err := os.ReadFile(*unihanPath)
	if err != nil {
		return err
	}
	printRunes, err := repertoire.CollectPrintRunes(bzip2.NewReader(bytes.NewReader(unihan)))
	if err != nil {
		return err
	}
	const windowPath, printPath = "fonts/ChengyuKai.otf", "fonts/ChengyuKaiPrint.ttf"
	return errors.Join(
		runScript(subsetScript, string(windowRunes), *sourcePath, *latinPath, windowPath, "Chengyu Kai", windowUnitsPerEm),
		runScript(cffScript, "", windowPath, windowPath),
		runScript(subsetScript, string(append(printRunes, windowRunes...)), *sourcePath, *latinPath, printPath, "Chengyu Kai Print", printUnitsPerEm),
		compressFile(printPath))
}

func runScript(script, input string, args ...string) error {
	command := exec.Command(*pythonPath, append([]string{"-c", script}, args...)...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), os.Stdout, os.Stderr
	return command.Run()
}

// compressFile replaces the file at path with path.zst. The Go library has no level as high as 19.
func compressFile(path string) error {
	command := exec.Command("zstd", "-19", "--quiet", "--force", "--rm", path)
	command.Stderr = os.Stderr
	return command.Run()
}

package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/i18n"
)

func TestHelpAndVersion(t *testing.T) {
	s := newShell(t)
	s.runCommand("", "--version").is("chengyu-cli version development\n")
	s.runCommand("", "").shows("Usage:", "Commands:", "play", "Play today's puzzle")
	s.runCommand("", "help play").shows("--level learner|normal|hard")
	s.try("", "__complete play --game", "").shows("chengyu\ncrossword\nchain\nsounds\nenglish\npangram\n")
	for _, name := range []string{"bash", "zsh", "fish", "powershell"} {
		s.runCommand("", "completion", name).shows("__complete")
	}
	for _, lang := range i18n.Languages {
		a := s.open()
		app.Language.Set(a, app.Option(lang))
		require.NoError(t, a.Close())
		for _, command := range []string{"", "play", "puzzle", "lookup", "search", "list", "lists", "stats", "export", "import"} {
			s.runCommand("", command+" --help").shows(i18n.LoadCatalogue(lang).Translate("cli.usage")).hides(i18n.MissingPrefix)
		}
	}
}

func TestErrorsGoToStandardError(t *testing.T) {
	s := newShell(t)
	for command, cause := range map[string]string{
		"plya":                            `unknown command "plya"`,
		"help plya":                       `unknown command "plya"`,
		"completion csh":                  `unknown command "csh"`,
		"--nope":                          "unknown flag",
		"play nope":                       "No puzzle has the ID ‘nope’",
		"play --level easy":               "learner|normal|hard",
		"play --game chess":               "chengyu|crossword|chain|sounds|english|pangram",
		"play --date 2026-03-08":          "That day has not come yet",
		"play --date 07/03/2026":          "YYYY-MM-DD",
		"play --date 2026-03-01 --random": "[date random]",
		"play Xzq2i --random":             "not both",
		"play --restart":                  "cannot be restarted",
		"puzzle --json nope":              "No puzzle has the ID",
		"puzzle Xzq2i --days 1":           "not both",
		"puzzle --date 2022-01-26":        "from 2022-01-27 on",
		"puzzle --date 2026-02-30":        "is not a date",
		"puzzle --days 0":                 "from 1 to 36525",
		"puzzle --days 36526":             "from 1 to 36525",
		"search":                          "at least 1 arg",
		"list --pool best":                "daily|answers|all",
		"list --game pangram --pool all":  "--pool answers",
		"lists nope":                      `unknown command "nope"`,
		"lists add name":                  "2 arg(s)",
		"lists add name no-such-file":     "No such file or folder: no-such-file",
		"lists show nope":                 "no list called ‘nope’",
		"lists remove hsk":                "cannot be changed or deleted",
		"import -":                        "The file is empty",
		"export no-such-folder/file":      "No such file or folder",
	} {
		s.try("", command).fails(cause)
	}
	s.try(strings.Repeat("a", 1<<16), "lookup").fails("64 KB")
}

func TestAFailureToWriteIsAnError(t *testing.T) {
	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	for _, command := range []string{"list", "stats", "export", "lookup"} {
		newShell(t).runOn(strings.NewReader("画蛇添足\n"), writer, command).fails("closed pipe")
	}
}

func TestPlayersTextCannotControlTheTerminal(t *testing.T) {
	const clearScreen = "\x1b[2J"
	s := newShell(t)
	for _, command := range []string{"", "play", "play --date", "play --level", "lookup", "lookup --json", "lists show", "import"} {
		s.try("", command, "x"+clearScreen).hides("\x1b")
	}
	s.try("画蛇添足\n啊啊啊啊"+clearScreen, "lists add name -").hides("\x1b")
	s.try("啊"+clearScreen, "play Xzq2i").hides("\x1b")
}

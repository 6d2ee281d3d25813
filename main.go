// Command chengyu is the game's window. Its one optional argument is a puzzle ID, a homework code or a file to open.
package main

import (
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"chengyuwordle/app"
	"chengyuwordle/packaging"
	"chengyuwordle/ui"
	"chengyuwordle/ui/platform"
)

func main() {
	// Fyne's packager sets the version in its metadata; the Makefile sets app.Version.
	fyneApp := fyneapp.NewWithID(packaging.AppID)
	fyneApp.SetIcon(fyne.NewStaticResource("icon.png", packaging.Icon))
	if metadata := fyneApp.Metadata(); metadata.ID == packaging.AppID {
		app.Version = metadata.Version
	}
	system, err := platform.New()
	if err == nil {
		err = ui.Run(fyneApp, system, strings.Join(os.Args[1:], " "))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Command bare is the least that a Fyne window can be: the floor under the game's launch time, memory and idle CPU.
package main

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
)

func main() {
	window := app.NewWithID("app.chengyuwordle.bare").NewWindow("")
	window.SetContent(canvas.NewRectangle(color.White))
	window.Resize(fyne.NewSize(900, 720))
	window.ShowAndRun()
}

//go:build linux

// Package desktop runs programs on a private X display, works its keyboard and
// pointer, and reads its screen. It needs Xvfb, openbox and xdotool.
package desktop

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Desktop is an X server with a window manager. Windows open bare, at its top left.
type Desktop struct {
	dir, display string
	size         image.Point
	serverArgs   []string
	// frame is the server's own framebuffer file, mapped.
	frame     []byte
	processes []*Process
}

// openboxConfig binds no keys or buttons, so that all of them reach the program.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder></theme>
<applications><application class="*">
<decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
</application></applications>
</openbox_config>`

// Start starts a desktop of a size in pixels, which keeps its files in dir. serverArgs are passed to Xvfb.
func Start(dir string, size image.Point, serverArgs ...string) (*Desktop, error) {
	d := &Desktop{dir: dir, size: size, serverArgs: serverArgs}
	for _, step := range []func() error{d.startServer, d.mapScreen, d.startWindowManager} {
		if err := step(); err != nil {
			return nil, errors.Join(err, d.Close())
		}
	}
	return d, nil
}

func (d *Desktop) startServer() error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	// -r turns off key repeat, which a stall between a press and its release would set off.
	command := d.NewCommand(d.dir, "Xvfb", "-displayfd", "3", "-fbdir", d.dir, "-screen", "0",
		fmt.Sprintf("%dx%dx24", d.size.X, d.size.Y), "-nolisten", "tcp", "-noreset", "-nocursor", "-r")
	command.Args = append(command.Args, d.serverArgs...)
	command.ExtraFiles = []*os.File{writer}
	server, err := d.Launch(command)
	if err := errors.Join(err, writer.Close(), reader.SetReadDeadline(time.Now().Add(Patience))); err != nil {
		return errors.Join(err, reader.Close())
	}
	number, err := bufio.NewReader(reader).ReadString('\n')
	if err := errors.Join(err, reader.Close()); err != nil {
		return fmt.Errorf("starting Xvfb: %w\n%s", err, server.ReadLog())
	}
	d.display = ":" + strings.TrimSpace(number)
	return nil
}

func (d *Desktop) startWindowManager() error {
	config := filepath.Join(d.dir, "openbox.xml")
	if err := os.WriteFile(config, []byte(openboxConfig), 0o600); err != nil {
		return err
	}
	manager, err := d.Launch(d.NewCommand(d.dir, "openbox", "--sm-disable", "--config-file", config, "--startup", "touch ready"))
	if err != nil {
		return err
	}
	return manager.WaitUntil("openbox to start", func() error {
		_, err := os.Stat(filepath.Join(d.dir, "ready"))
		return err
	})
}

// Close ends every process that the desktop started.
func (d *Desktop) Close() error {
	for i := range d.processes {
		d.processes[len(d.processes)-1-i].Stop()
	}
	return d.unmapScreen()
}

// CheckFocus returns an error unless a program's window has the keyboard.
func (d *Desktop) CheckFocus() error {
	// openbox goes on calling a window active after it has gone, so the server is asked too.
	active, inactive := d.runXdotool("getactivewindow")
	focused, unfocused := d.runXdotool("getwindowfocus", "-f")
	if err := errors.Join(inactive, unfocused); err != nil || active == focused {
		return err
	}
	return errors.New("no window has the keyboard")
}

// Press presses keys in turn. They are named as in xdotool: a, Return, ctrl+c.
func (d *Desktop) Press(keys ...string) error {
	// GLFW takes a key pressed within 20 ms of its release for one held down.
	_, err := d.runXdotool(append([]string{"key", "--delay", "50"}, keys...)...)
	return err
}

// Tap clicks the middle of a box on the screen.
func (d *Desktop) Tap(box image.Rectangle) error {
	middle := box.Min.Add(box.Max).Div(2)
	_, err := d.runXdotool("mousemove", strconv.Itoa(middle.X), strconv.Itoa(middle.Y), "click", "1")
	return err
}

// Resize asks for the focused window to be given a size.
func (d *Desktop) Resize(size image.Point) error {
	_, err := d.runXdotool("getactivewindow", "windowsize", strconv.Itoa(size.X), strconv.Itoa(size.Y))
	return err
}

// ReadClipboard returns the text on the clipboard. It needs xclip.
func (d *Desktop) ReadClipboard() (string, error) {
	return CaptureOutput(d.NewCommand(d.dir, "xclip", "-out", "-selection", "clipboard"))
}

func (d *Desktop) runXdotool(args ...string) (string, error) {
	return CaptureOutput(d.NewCommand(d.dir, "xdotool", args...))
}

//go:build linux

package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// Patience is how long anything may take. It is meant for a slow machine that is busy compiling.
const Patience = 15 * time.Second

// NewCommand prepares a program to run on the desktop for a user whose home folder
// is home. It inherits only PATH, so it meets nobody's saves, theme or language.
func (d *Desktop) NewCommand(home, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = home
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_DATA_HOME=" + home, "DISPLAY=" + d.display,
		"LANG=en_US.UTF-8", "LIBGL_ALWAYS_SOFTWARE=1", "FYNE_THEME=light",
		// Otherwise a program may start a message bus, or a link a browser, that outlives it.
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "BROWSER=true",
	}
	// The signal ends it even if we are killed, or panic at a test's timeout.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	return command
}

// CaptureOutput runs a command to its end and returns what it printed.
func CaptureOutput(command *exec.Cmd) (string, error) {
	var out, complaints strings.Builder
	command.Stdout, command.Stderr = &out, &complaints
	if err := command.Start(); err != nil {
		return "", err
	}
	// Wait reports the kill.
	defer time.AfterFunc(Patience, func() { _ = command.Process.Kill() }).Stop()
	if err := command.Wait(); err != nil {
		return "", fmt.Errorf("%s: %w: %s", command, err, strings.TrimSpace(complaints.String()))
	}
	return out.String(), nil
}

// Process is a running program, which leads a process group of its own.
type Process struct {
	command *exec.Cmd
	log     string
	ended   chan struct{}
}

// Launch starts a command made by Command, and leaves it running.
func (d *Desktop) Launch(command *exec.Cmd) (*Process, error) {
	log, err := os.CreateTemp(d.dir, "log")
	if err != nil {
		return nil, err
	}
	command.Stdout, command.Stderr = log, log
	if err := command.Start(); err != nil {
		return nil, errors.Join(err, log.Close())
	}
	p := &Process{command: command, log: log.Name(), ended: make(chan struct{})}
	d.processes = append(d.processes, p)
	go func() {
		// Await reports how it ended. The kill is for stray children, and usually finds none.
		_ = command.Wait()
		_ = syscall.Kill(-p.GetGroupID(), syscall.SIGKILL)
		close(p.ended)
	}()
	return p, log.Close()
}

// GetGroupID returns the ID of the process group that holds the program and its children.
func (p *Process) GetGroupID() int { return p.command.Process.Pid }

// ReadLog returns what the program has printed.
func (p *Process) ReadLog() string {
	text, err := os.ReadFile(p.log)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

// Kill ends the program with no chance to save anything.
func (p *Process) Kill() {
	// It fails only if the program has ended.
	_ = p.command.Process.Kill()
	<-p.ended
}

// Stop asks the program to end, and kills it if it does not.
func (p *Process) Stop() {
	const grace = 10 * time.Second
	if p.command.Process.Signal(syscall.SIGTERM) == nil {
		select {
		case <-p.ended:
		case <-time.After(grace):
		}
	}
	p.Kill()
}

// WaitUntil is the function Await, except that it gives up as soon as the program ends.
func (p *Process) WaitUntil(what string, check func() error) error {
	if err := pollUntil(what, check, p.ended); err != nil {
		select {
		case <-p.ended:
			return fmt.Errorf("%w\n%s ended (%s):\n%s", err, p.command.Path, p.command.ProcessState, p.ReadLog())
		default:
			return err
		}
	}
	return nil
}

// WaitUntil repeats check until it passes, and returns its last error if Patience runs out first.
func WaitUntil(what string, check func() error) error { return pollUntil(what, check, nil) }

func pollUntil(what string, check func() error, hopeless <-chan struct{}) error {
	const pause = 50 * time.Millisecond
	deadline := time.Now().Add(Patience)
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-time.After(pause):
			if time.Now().Before(deadline) {
				continue
			}
		case <-hopeless:
		}
		return fmt.Errorf("waiting for %s: %w", what, err)
	}
}

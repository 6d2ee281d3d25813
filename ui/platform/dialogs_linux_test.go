package platform

import (
	"bufio"
	"errors"
	"os/exec"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver"
	"github.com/godbus/dbus/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startSessionBus starts a private bus that can activate no service, and makes it the session bus.
func startSessionBus(t *testing.T) {
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", "testdata/bus.conf")
	output, err := daemon.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, daemon.Start())
	t.Cleanup(func() { assert.Error(t, daemon.Wait(), "the test's context kills the daemon") })
	address, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
}

// exportPortal serves SaveFile, which calls respond before it returns the request's path.
func exportPortal(t *testing.T, respond func(bus *dbus.Conn, requestPath dbus.ObjectPath) error) {
	bus, err := dbus.ConnectSessionBus(dbus.WithContext(t.Context()))
	require.NoError(t, err)
	saveFile := func(parentID, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		assert.Equal(t, "x11:2a", parentID)
		assert.Equal(t, "list.txt", options["current_name"].Value())
		assert.Equal(t, []byte("/documents\x00"), options["current_folder"].Value())
		assert.NoError(t, respond(bus, "/request/1"))
		return "/request/1", nil
	}
	require.NoError(t, bus.ExportMethodTable(map[string]any{"SaveFile": saveFile}, portalPath, "org.freedesktop.portal.FileChooser"))
	_, err = bus.RequestName(portalName, 0)
	require.NoError(t, err)
}

func chooseSavePath() (string, error) {
	return System{}.ChoosePath(driver.X11WindowContext{WindowHandle: 0x2a}, "Save", "/documents", "list.txt")
}

func TestChoosePathReturnsThePortalsResponse(t *testing.T) {
	for name, test := range map[string]struct {
		status   uint32
		results  map[string]any
		expected string
	}{
		"chosen":    {0, map[string]any{"uris": []string{"file:///documents/%E6%88%90+1%20%25.txt"}}, "/documents/成+1 %.txt"},
		"cancelled": {1, map[string]any{"uris": []string{"file:///documents/list.txt"}}, ""},
		"closed":    {2, map[string]any{}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			startSessionBus(t)
			exportPortal(t, func(bus *dbus.Conn, requestPath dbus.ObjectPath) error {
				return errors.Join(bus.Emit("/request/other", requestInterface+".Response", uint32(1), map[string]any{}),
					bus.Emit(requestPath, requestInterface+".Response", test.status, test.results))
			})
			path, err := chooseSavePath()
			require.NoError(t, err)
			assert.Equal(t, test.expected, path)
		})
	}
}

func TestChoosePathIsUnsupportedWithoutAPortal(t *testing.T) {
	startSessionBus(t)
	_, err := chooseSavePath()
	require.ErrorIs(t, err, errors.ErrUnsupported)

	exportPortal(t, func(bus *dbus.Conn, _ dbus.ObjectPath) error {
		_, err := bus.ReleaseName(portalName)
		return err
	})
	_, err = chooseSavePath()
	require.ErrorIs(t, err, errors.ErrUnsupported)
}

package platform

import (
	"errors"
	"fmt"
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/godbus/dbus/v5"
)

const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	requestInterface = "org.freedesktop.portal.Request"
)

// ShowAlert implements ui.Platform with a desktop notification, which needs no OpenGL.
func (System) ShowAlert(title, message string) error {
	fyne.CurrentApp().SendNotification(fyne.NewNotification(title, message))
	return nil
}

// ChoosePath implements ui.Platform with the desktop portal. It calls D-Bus directly, because
// rymdport/portal 0.4.2 turns a + in a file name into a space, and accepts any signal as the response.
func (System) ChoosePath(parent any, title, directory, suggestedName string) (path string, err error) {
	// Fyne does not export a Wayland surface, so there the dialog has no parent.
	parentID := ""
	if window, ok := parent.(driver.X11WindowContext); ok {
		parentID = fmt.Sprintf("x11:%x", window.WindowHandle)
	}
	method, options := "OpenFile", map[string]any{"current_folder": []byte(directory + "\x00")}
	if suggestedName != "" {
		method, options["current_name"] = "SaveFile", suggestedName
	}
	bus, err := dbus.ConnectSessionBus()
	if err != nil {
		return "", errors.Join(errors.ErrUnsupported, err)
	}
	defer func() { err = errors.Join(err, bus.Close()) }()

	// Subscribing precedes the call, so that an immediate response is not lost.
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	var requestPath dbus.ObjectPath
	if err := errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface)),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName), dbus.WithMatchArg(2, "")),
		bus.Object(portalName, portalPath).Call("org.freedesktop.portal.FileChooser."+method, 0, parentID, title, options).Store(&requestPath),
	); err != nil {
		return "", errors.Join(errors.ErrUnsupported, err)
	}
	for signal := range signals {
		if signal.Path == requestPath {
			return parseResponse(signal)
		} else if signal.Name == "org.freedesktop.DBus.NameOwnerChanged" {
			break
		}
	}
	return "", fmt.Errorf("%s disconnected before its response: %w", portalName, errors.ErrUnsupported)
}

// parseResponse returns the chosen path, or "" if the dialog was cancelled or closed.
func parseResponse(response *dbus.Signal) (string, error) {
	var (
		status  uint32
		results map[string]dbus.Variant
	)
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if status != 0 || len(uris) == 0 {
		return "", nil
	}
	location, err := url.Parse(uris[0])
	if err != nil {
		return "", err
	}
	return location.Path, nil
}

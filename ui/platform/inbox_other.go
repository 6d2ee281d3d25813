//go:build !android && (!darwin || mobile)

package platform

// TakeInput implements ui.Platform. Here a double click starts a process with the path as its argument.
func (System) TakeInput() (string, error) { return "", nil }

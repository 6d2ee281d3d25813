//go:build !android

package platform

import "errors"

// OpenShareSheet implements ui.Platform.
func (System) OpenShareSheet(string) error { return errors.ErrUnsupported }

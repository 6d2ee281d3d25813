//go:build windows && wine

package store

import _ "unsafe" // for go:linkname

// useDeleteFallback selects Go's deletion for file systems without POSIX semantics. Wine 8 rejects the
// default with a status that Go does not fall back on, so the cleanup of t.TempDir would fail.
//
//go:linkname useDeleteFallback internal/syscall/windows.TestDeleteatFallback
var useDeleteFallback bool

func init() { useDeleteFallback = true }

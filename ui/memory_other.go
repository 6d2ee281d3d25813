//go:build !linux || android

package ui

// trimCHeap has nothing to do: only glibc needs asking.
func trimCHeap() {}

//go:build !mobile

package platform

// configureWindowSystem has nothing to do: GLFW already drops the keys that an input method consumes (VK_PROCESSKEY).
func configureWindowSystem() error { return nil }

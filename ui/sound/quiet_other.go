//go:build !linux || android

package sound

// quietenDriver has nothing to do: only ALSA prints its troubles.
func quietenDriver() {}

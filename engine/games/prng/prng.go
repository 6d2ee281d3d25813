// Package prng is the random number generator that puzzles are dealt with. It is our own, and uses
// only integers, so that no platform and no release of Go can change a puzzle.
package prng

import "math/bits"

// Source is a SplitMix64 stream. Convert any seed to a Source to start one.
type Source uint64

// DrawUint64 returns the next number of the stream.
func (s *Source) DrawUint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// DrawInt returns a number from 0 to limit-1.
func (s *Source) DrawInt(limit int) int {
	scaled, _ := bits.Mul64(s.DrawUint64(), uint64(limit))
	return int(scaled)
}

// DrawItem returns one of items, which must not be empty.
func DrawItem[T any](source *Source, items []T) T { return items[source.DrawInt(len(items))] }

// ShuffleItems permutes items in place.
func ShuffleItems[T any](source *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := source.DrawInt(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

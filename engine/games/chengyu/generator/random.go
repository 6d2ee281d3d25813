package generator

import (
	"math/bits"

	"chengyuwordle/engine/games/prng"
)

// random adds the generator's distributions to a stream.
type random prng.Source

// drawBelow returns a number from 0 to n-1.
func (r *random) drawBelow(n int) int { return (*prng.Source)(r).DrawInt(n) }

func (r *random) drawBernoulli(percent int) bool { return r.drawBelow(100) < percent }

// drawExponential returns a number that exceeds each further multiple of halfLife half as often.
func (r *random) drawExponential(halfLife int) int {
	const span = 1 << 16
	return halfLife * (computeLog2(span) - computeLog2(1+r.drawBelow(span))) / computeLog2(2)
}

// computeLog2 is 16 times the binary logarithm, drawn straight between powers of two.
func computeLog2(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 16*(whole-1) + n<<4>>whole
}

func pickRandom[T any](r *random, items []T) T { return items[r.drawBelow(len(items))] }

// Package table defines the compiled dictionary's file format. Every structure is indexed in
// place, so a reader parses only the rows that it requests.
package table

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"strings"
)

const integerSize = 4

// Integers is an array of little-endian uint32 values.
type Integers string

// EncodeIntegers is the inverse of Integers.Get.
func EncodeIntegers(values []int) Integers {
	encoded := make([]byte, 0, len(values)*integerSize)
	for _, value := range values {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(value))
	}
	return Integers(encoded)
}

// Len returns the number of values.
func (n Integers) Len() int { return len(n) / integerSize }

// Get returns the value at index.
func (n Integers) Get(index int) int {
	value := n[index*integerSize:][:integerSize]
	return int(value[0]) | int(value[1])<<8 | int(value[2])<<16 | int(value[3])<<24
}

// Rows is an array of strings: the byte offset of each row and of the end, then the rows.
type Rows string

// EncodeRows is the inverse of Rows.Get.
func EncodeRows(rows []string) Rows {
	offsets := []int{(len(rows) + 1) * integerSize}
	for i, row := range rows {
		offsets = append(offsets, offsets[i]+len(row))
	}
	return Rows(string(EncodeIntegers(offsets)) + strings.Join(rows, ""))
}

// Len returns the number of rows.
func (r Rows) Len() int { return Integers(r).Get(0)/integerSize - 1 }

// Get returns the row at index.
func (r Rows) Get(index int) string {
	return string(r[Integers(r).Get(index):Integers(r).Get(index+1)])
}

// GetRows returns a section of a file that is itself an array of strings.
func (r Rows) GetRows(section int) Rows { return Rows(r.Get(section)) }

// GetIntegers returns a section of a file that is an array of integers.
func (r Rows) GetIntegers(section int) Integers { return Integers(r.Get(section)) }

// JoinFields encodes a row as tab-separated fields, without trailing empty fields.
func JoinFields(fields ...string) string { return strings.TrimRight(strings.Join(fields, "\t"), "\t") }

// SplitFields decodes row into fields. Fields that row lacks become empty.
func SplitFields(row string, fields []string) {
	for i := range fields {
		fields[i], row, _ = strings.Cut(row, "\t")
	}
}

// A sequence stores each value as one UTF-8 code point, so small values are short and
// no byte is a tab. The control characters and the surrogates are skipped.
const (
	firstCodePoint = ' '
	firstSurrogate = 0xD800
	surrogateCount = 0x800
)

// EncodeSequence encodes values from 0 to 1,000,000 as a field of a row.
func EncodeSequence(values []int) string {
	var encoded strings.Builder
	for _, value := range values {
		if value += firstCodePoint; value >= firstSurrogate {
			value += surrogateCount
		}
		encoded.WriteRune(rune(value))
	}
	return encoded.String()
}

// DecodeSequence is the inverse of EncodeSequence.
func DecodeSequence(encoded string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, codePoint := range encoded {
			if codePoint >= firstSurrogate {
				codePoint -= surrogateCount
			}
			if !yield(int(codePoint - firstCodePoint)) {
				return
			}
		}
	}
}

// A hash table is Integers with linear probing. Its length is a power of two, and a slot
// holds a key's index plus one, or 0 if it is empty.

func findFirstSlot(hash uint64, slotCount int) int {
	const fibonacciMultiplier = 0x9E3779B97F4A7C15
	return int(hash * fibonacciMultiplier >> (64 - bits.TrailingZeros(uint(slotCount))))
}

// EncodeHashTable indexes hashes. Keys that collide are probed in insertionOrder.
func EncodeHashTable(hashes []uint64, insertionOrder []int) Integers {
	slots := make([]int, 1<<bits.Len(uint(len(hashes)*3/2+1)))
	for _, index := range insertionOrder {
		slot := findFirstSlot(hashes[index], len(slots))
		for slots[slot] != 0 {
			slot = (slot + 1) % len(slots)
		}
		slots[slot] = index + 1
	}
	return EncodeIntegers(slots)
}

// FindKey returns the index of the first key stored under hash that isMatch accepts, or -1.
func (n Integers) FindKey(hash uint64, isMatch func(index int) bool) int {
	for slot := findFirstSlot(hash, n.Len()); ; slot = (slot + 1) & (n.Len() - 1) {
		if index := n.Get(slot) - 1; index < 0 || isMatch(index) {
			return index
		}
	}
}

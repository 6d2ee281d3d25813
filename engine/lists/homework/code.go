package homework

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A code is "CY", its kind, its version and "-", then Base64 of a frame: the payload's length in three bytes,
// the payload, padding to whole Base64 groups, and a CRC-32. The length tells where a wrapped code ends.
const (
	assignmentKind, resultKind = 'A', 'R'
	codeVersion                = '1'
	markerLength               = len("CYA1-")
	lengthByteCount            = 3
	// alphabet has no _, * or ~, which chats take for formatting, and no /, which they take for a link.
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
)

var codeEncoding = base64.NewEncoding(alphabet).WithPadding(base64.NoPadding)

func computeFrameSize(payloadSize int) int {
	return (lengthByteCount + payloadSize + crc32.Size + 2) / 3 * 3
}

func encodeFrame(kind byte, payload []byte) string {
	frame := make([]byte, computeFrameSize(len(payload))-crc32.Size)
	copy(frame, binary.BigEndian.AppendUint32(nil, uint32(len(payload)))[1:])
	copy(frame[lengthByteCount:], payload)
	frame = binary.BigEndian.AppendUint32(frame, crc32.ChecksumIEEE(frame))
	return string([]byte{'C', 'Y', kind, codeVersion, '-'}) + codeEncoding.EncodeToString(frame)
}

// Cause is why a code was not read. Each value is also the last part of a catalogue key.
type Cause string

// The causes.
const (
	Damaged Cause = "damaged"
	// Newer is for a later version of the code, or an idiom that this dictionary lacks.
	Newer Cause = "newer"
	// UnknownAssignment is for a result of an assignment that was not set on this device.
	UnknownAssignment Cause = "unknown"
)

// Problem is a code that was not read.
type Problem struct {
	Cause Cause
	// Line counts from 1.
	Line int
	// Name is the pupil's or the assignment's name if that is legible, and otherwise the start of the code.
	Name string
}

// LocatedResult is a result with the line that its code starts on.
type LocatedResult struct {
	Result
	Line int
}

// Codes is what a text holds, in its order.
type Codes struct {
	Assignments []Assignment
	Results     []LocatedResult
	Problems    []Problem
}

// IsEmpty reports whether the text has no code, whole or damaged.
func (c Codes) IsEmpty() bool { return len(c.Assignments)+len(c.Results)+len(c.Problems) == 0 }

// FindCodes reads every code in text, whatever surrounds or wraps it.
func FindCodes(text string) (codes Codes) {
	line := 1
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRuneInString(text[offset:])
		if r == '\n' || r == '\r' && !strings.HasPrefix(text[offset+1:], "\n") {
			line++
		}
		if offset += size; r != 'C' && r != 'Ｃ' {
			continue
		}
		if marker := readCodeCharacters(text[offset-size:], markerLength); isMarker(marker) {
			codes.addCode(marker, text[offset-size:], line)
		}
	}
	return codes
}

func isMarker(chars []byte) bool {
	return len(chars) == markerLength && string(chars[:2]) == "CY" && (chars[2] == assignmentKind || chars[2] == resultKind) && '1' <= chars[3] && chars[3] <= '9' && chars[4] == '-'
}

// readCodeCharacters returns up to maxCount characters of the alphabet from the start of text. It skips what wrapping and
// quoting insert, and stops before the next marker, so that a truncated code is not read to the end of the text.
func readCodeCharacters(text string, maxCount int) []byte {
	const fullWidthOffset = 'Ａ' - 'A'
	chars := make([]byte, 0, min(maxCount, 64))
	for _, r := range text {
		if '！' <= r && r <= '～' {
			r -= fullWidthOffset
		}
		if r < utf8.RuneSelf && strings.IndexByte(alphabet, byte(r)) >= 0 {
			if chars = append(chars, byte(r)); len(chars) > markerLength && isMarker(chars[len(chars)-markerLength:]) {
				return chars[:len(chars)-markerLength]
			} else if len(chars) == maxCount {
				break
			}
		} else if !unicode.IsSpace(r) && !strings.ContainsRune(`>=\`, r) && !unicode.Is(unicode.Cf, r) {
			break
		}
	}
	return chars
}

// readFrame returns the payload of the code that text starts with or, if isIntact is false, as much of it as there is.
func readFrame(text string) (payload []byte, isIntact bool) {
	decodeFrame := func(frameSize int) []byte {
		chars := readCodeCharacters(text, markerLength+frameSize/3*4)
		chars = chars[min(markerLength, len(chars)):]
		frame, err := codeEncoding.AppendDecode(nil, chars[:len(chars)/4*4])
		if err != nil {
			return nil
		}
		return frame
	}
	header := decodeFrame(lengthByteCount)
	if len(header) < lengthByteCount {
		return nil, false
	}
	payloadSize := int(header[0])<<16 | int(header[1])<<8 | int(header[2])
	frame, checksumOffset := decodeFrame(computeFrameSize(payloadSize)), computeFrameSize(payloadSize)-crc32.Size
	if len(frame) != checksumOffset+crc32.Size || binary.BigEndian.Uint32(frame[checksumOffset:]) != crc32.ChecksumIEEE(frame[:checksumOffset]) {
		return frame[min(lengthByteCount, len(frame)):], false
	}
	return frame[lengthByteCount : lengthByteCount+payloadSize], true
}

func (c *Codes) addCode(marker []byte, text string, line int) {
	const excerptLength = 20
	payload, isIntact := readFrame(text)
	cause := Damaged
	switch {
	case marker[3] != codeVersion:
		cause, payload = Newer, nil
	case !isIntact:
	case marker[2] == assignmentKind:
		var assignment Assignment
		if assignment, cause = decodeAssignment(payload); cause == "" {
			c.Assignments = append(c.Assignments, assignment)
			return
		}
	default:
		var result Result
		if result, cause = decodeResult(payload); cause == "" {
			c.Results = append(c.Results, LocatedResult{result, line})
			return
		}
	}
	_, name := (&payloadReader{rest: payload}).readHeader()
	if !isValidName(name, MaxNameLength) {
		name = string(readCodeCharacters(text, excerptLength)) + "…"
	}
	c.Problems = append(c.Problems, Problem{cause, line, name})
}

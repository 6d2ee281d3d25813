package store

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unsafe"
	"uuid"
)

// formatVersion is the version of the log's framing. New event types and fields do not change it.
const formatVersion = 2

// headerEvent starts every log. Later versions must keep its framing, so that this one detects them.
var headerEvent = Event{Type: "format", Fields: EncodeFields(map[string]string{"version": FormatInt(formatVersion)})}

var crcTable = crc32.MakeTable(crc32.Castagnoli)

const checksumLength = 8

func computeChecksum(text string) uint32 {
	return crc32.Checksum(unsafe.Slice(unsafe.StringData(text), len(text)), crcTable)
}

// castToString avoids copying a whole file. The caller must not modify content afterwards.
func castToString(content []byte) string {
	return unsafe.String(unsafe.SliceData(content), len(content))
}

func formatChecksum(text string) (digits [checksumLength]byte) {
	checksum := computeChecksum(text)
	for i := range digits {
		digits[i] = "0123456789abcdef"[checksum>>(28-4*i)&0xf]
	}
	return digits
}

// measureEvents returns the size of the events' texts, plus overheadSize for each event.
func measureEvents(events []Event, overheadSize int) (size int) {
	for _, event := range events {
		size += overheadSize + len(event.Type) + len(event.Key) + len(event.Fields)
	}
	return size
}

// appendRecords encodes each event as a line. A record has a line feed on both sides, so that
// damage to one record's delimiter leaves its neighbours readable.
func appendRecords(content []byte, events ...Event) []byte {
	const framingSize = 66
	content = slices.Grow(content, measureEvents(events, framingSize))
	for _, event := range events {
		content = append(content, "\n00000000\t"...)
		bodyOffset := len(content)
		content = append(append(content, event.ID.String()...), '\t')
		content = append(strconv.AppendInt(content, event.Time, 10), '\t')
		content = append(append(content, escaper.Replace(event.Type)...), '\t')
		content = append(append(content, escaper.Replace(event.Key)...), '\t')
		content = append(content, event.Fields...)
		checksum := formatChecksum(castToString(content[bodyOffset:]))
		copy(content[bodyOffset-1-checksumLength:], checksum[:])
		content = append(content, '\n')
	}
	return content
}

func parseRecord(line string) (event Event, isValid bool) {
	storedChecksum, body, _ := strings.Cut(line, "\t")
	if checksum := formatChecksum(body); storedChecksum != string(checksum[:]) {
		return Event{}, false
	}
	idText, body, _ := strings.Cut(body, "\t")
	timeText, body, _ := strings.Cut(body, "\t")
	eventType, body, _ := strings.Cut(body, "\t")
	key, fields, isComplete := strings.Cut(body, "\t")
	id, idErr := uuid.Parse(idText)
	time, timeErr := strconv.ParseInt(timeText, 10, 64)
	return Event{unescapeText(eventType), unescapeText(key), time, id, Fields(fields)}, isComplete && idErr == nil && timeErr == nil
}

// parseLog returns every intact event, and the length of the prefix of content that has no damage.
func parseLog(content string) (events []Event, validLength int, err error) {
	events = make([]Event, 0, strings.Count(content, "\n")/2)
	for offset := 0; offset < len(content); {
		line, _, isTerminated := strings.Cut(content[offset:], "\n")
		start := offset
		offset += len(line) + 1
		if line == "" {
			continue
		}
		event, isValid := parseRecord(line)
		if isValid && isTerminated && start == validLength+1 {
			validLength = offset
		}
		switch {
		case !isValid:
		case event.Type != headerEvent.Type:
			events = append(events, event)
		case event.Fields.GetInt("version") > formatVersion:
			return nil, 0, fmt.Errorf("%w: log has version %d", ErrNewer, event.Fields.GetInt("version"))
		}
	}
	return events, validLength, nil
}

// IsReservedType reports whether eventType belongs to the store, so that Merge must not be given it.
func IsReservedType(eventType string) bool {
	return eventType == headerEvent.Type || strings.HasPrefix(eventType, DerivedPrefix)
}

package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"sort"
	"uuid"
)

// The index is a sorted copy of a prefix of the log, plus the derived events. It is a tree of
// three levels: the root lists the types, a type's table lists the first key of each block, and
// blocks hold the events. A parent has the checksum of each child, and the checkpoint that of the root.

// targetBlockSize is exceeded only to keep the events of one key in one block.
const targetBlockSize = 8 << 10

var errIndexDamaged = errors.New("index does not match its checksum")

type blockLocation struct {
	Offset           int64
	Length, Checksum uint32
}

// encodeAsEntry packs the location into an entry of the parent block.
func (l blockLocation) encodeAsEntry(key string) Event {
	entry := Event{Key: key, Time: l.Offset}
	binary.LittleEndian.PutUint32(entry.ID[:], l.Length)
	binary.LittleEndian.PutUint32(entry.ID[4:], l.Checksum)
	return entry
}

func decodeLocation(entry Event) blockLocation {
	return blockLocation{entry.Time, binary.LittleEndian.Uint32(entry.ID[:]), binary.LittleEndian.Uint32(entry.ID[4:])}
}

// entryHeaderSize covers the key length, the fields length, the time and the ID.
const entryHeaderSize = 4 + 4 + 8 + 16

func appendEntries(content []byte, entries []Event) []byte {
	for _, entry := range entries {
		content = binary.LittleEndian.AppendUint32(content, uint32(len(entry.Key)))
		content = binary.LittleEndian.AppendUint32(content, uint32(len(entry.Fields)))
		content = binary.LittleEndian.AppendUint64(content, uint64(entry.Time))
		content = append(append(append(content, entry.ID[:]...), entry.Key...), entry.Fields...)
	}
	return content
}

// decodeEntries yields the entries of consecutive blocks whose checksums have been verified.
func decodeEntries(eventType string, content []byte) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for rest := content; len(rest) > 0; {
			keyEnd := entryHeaderSize + binary.LittleEndian.Uint32(rest)
			end := keyEnd + binary.LittleEndian.Uint32(rest[4:])
			if !yield(Event{
				Type: eventType, Key: castToString(rest[entryHeaderSize:keyEnd]), Time: int64(binary.LittleEndian.Uint64(rest[8:])),
				ID: uuid.UUID(rest[16:entryHeaderSize]), Fields: Fields(castToString(rest[keyEnd:end])),
			}) {
				return
			}
			rest = rest[end:]
		}
	}
}

// seekEntry skips the entries of content that precede key, and returns the next one if it has that key.
func seekEntry(eventType string, content []byte, key string) (rest []byte, found *Event) {
	for entry := range decodeEntries(eventType, content) {
		if entry.Key == key {
			return content, new(entry)
		} else if entry.Key > key {
			return content, nil
		}
		content = content[entryHeaderSize+len(entry.Key)+len(entry.Fields):]
	}
	return nil, nil
}

func getType(event Event) string { return event.Type }
func getKey(event Event) string  { return event.Key }

// groupEvents yields each run of sorted events that have the same name.
func groupEvents(events []Event, getName func(Event) string) iter.Seq2[string, []Event] {
	return func(yield func(string, []Event) bool) {
		for start, end := 0, 0; start < len(events); start = end {
			name := getName(events[start])
			for end < len(events) && getName(events[end]) == name {
				end++
			}
			if !yield(name, events[start:end:end]) {
				return
			}
		}
	}
}

// buildIndex encodes sorted events and what the projections derive from them.
func buildIndex(events []Event, projections map[string]Projection) (content []byte, root blockLocation) {
	derived := deriveEvents(events, projections)
	content = make([]byte, 0, measureEvents(events, entryHeaderSize)+measureEvents(derived, entryHeaderSize))
	blockOffset := 0
	finishBlock := func() blockLocation {
		block := content[blockOffset:]
		location := blockLocation{int64(blockOffset), uint32(len(block)), computeChecksum(castToString(block))}
		blockOffset = len(content)
		return location
	}
	var types []Event
	for _, section := range [][]Event{events, derived} {
		for eventType, ofType := range groupEvents(section, getType) {
			var table []Event
			firstKey := ""
			for key, ofKey := range groupEvents(ofType, getKey) {
				if len(content)-blockOffset >= targetBlockSize {
					table, firstKey = append(table, finishBlock().encodeAsEntry(firstKey)), key
				}
				content = appendEntries(content, ofKey)
			}
			table = append(table, finishBlock().encodeAsEntry(firstKey))
			content = appendEntries(content, table)
			types = append(types, finishBlock().encodeAsEntry(eventType))
		}
	}
	content = appendEntries(content, types)
	root = finishBlock()
	return content, root
}

func deriveEvents(events []Event, projections map[string]Projection) (derived []Event) {
	for eventType, ofType := range groupEvents(events, getType) {
		if project := projections[eventType]; project != nil {
			for _, ofKey := range groupEvents(ofType, getKey) {
				derived = append(derived, project(ofKey)...)
			}
		}
	}
	return SortUnique(derived)
}

// indexReader reads an index file. A nil reader is an empty index.
type indexReader struct {
	file   *os.File
	types  map[string]blockLocation
	tables map[string][]Event
	// blocks caches what readType has returned, since one screen reads a type several times.
	blocks map[string][]byte
}

func openIndex(d directory, root blockLocation) (*indexReader, error) {
	// On Windows, OpenInRoot lets another process remove the file while it is open.
	file, err := os.OpenInRoot(string(d), indexName)
	if err != nil {
		return nil, err
	}
	reader := &indexReader{file, map[string]blockLocation{}, map[string][]Event{}, map[string][]byte{}}
	content, err := reader.readBlocks(root.encodeAsEntry(""))
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	for entry := range decodeEntries("", content) {
		reader.types[entry.Key] = decodeLocation(entry)
	}
	return reader, nil
}

func (r *indexReader) closeFile() error {
	if r == nil {
		return nil
	}
	return r.file.Close()
}

// readBlocks reads and verifies the consecutive blocks that entries locate.
func (r *indexReader) readBlocks(entries ...Event) ([]byte, error) {
	first, last := decodeLocation(entries[0]), decodeLocation(entries[len(entries)-1])
	content := make([]byte, last.Offset+int64(last.Length)-first.Offset)
	if _, err := r.file.ReadAt(content, first.Offset); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		block := decodeLocation(entry)
		if computeChecksum(castToString(content[block.Offset-first.Offset:][:block.Length])) != block.Checksum {
			return nil, fmt.Errorf("%w: block at offset %d", errIndexDamaged, block.Offset)
		}
	}
	return content, nil
}

func (r *indexReader) readTable(eventType string) ([]Event, error) {
	if r == nil {
		return nil, nil
	}
	location, exists := r.types[eventType]
	if exists && r.tables[eventType] == nil {
		content, err := r.readBlocks(location.encodeAsEntry(""))
		if err != nil {
			return nil, err
		}
		r.tables[eventType] = slices.Collect(decodeEntries("", content))
	}
	return r.tables[eventType], nil
}

// readType returns the blocks of one type, for decodeEntries.
func (r *indexReader) readType(eventType string) ([]byte, error) {
	table, err := r.readTable(eventType)
	if len(table) == 0 {
		return nil, err
	}
	if r.blocks[eventType] == nil {
		r.blocks[eventType], err = r.readBlocks(table...)
	}
	return r.blocks[eventType], err
}

func (r *indexReader) readKey(eventType, key string) (events []Event, err error) {
	table, err := r.readTable(eventType)
	if len(table) == 0 {
		return nil, err
	}
	// The first entry of a table has the empty key, so the result is never below 1.
	content, err := r.readBlocks(table[sort.Search(len(table), func(i int) bool { return table[i].Key > key })-1])
	for event := range decodeEntries(eventType, content) {
		if event.Key == key {
			events = append(events, event)
		}
	}
	return events, err
}

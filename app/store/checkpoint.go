package store

import (
	"encoding/binary"
	"os"
)

// checkpoint describes the logs after the last write. While it matches them, they need no full scan.
// It is a cache: without it the logs are scanned and it is written again.
type checkpoint struct {
	Version uint32
	// Epoch is random, and changes when the logs are replaced rather than appended to.
	Epoch uint64
	Logs  [2]fileStamp
	// IndexedSize is the length of the log prefix that the index holds, or 0 if there is no index.
	IndexedSize int64
	IndexRoot   blockLocation
	// ProjectionChecksum identifies the Options.ProjectionVersion that the index was built with.
	ProjectionChecksum uint32
}

func (c checkpoint) getLogSize() int64 { return c.Logs[0].Size }

// readCheckpoint returns the zero checkpoint if the file is missing, unreadable or damaged.
func (d directory) readCheckpoint() checkpoint {
	var c checkpoint
	content, err := os.ReadFile(d.getPath(checkpointName))
	if err != nil {
		return checkpoint{}
	}
	size, err := binary.Decode(content, binary.LittleEndian, &c)
	if checksum := formatChecksum(string(content[:size])); err != nil || string(content[size:]) != string(checksum[:]) {
		return checkpoint{}
	}
	return c
}

// writeCheckpoint overwrites the file in place, which needs no free space and no sync.
func (d directory) writeCheckpoint(c checkpoint) error {
	content, err := binary.Append(nil, binary.LittleEndian, c)
	if err != nil {
		return err
	}
	checksum := formatChecksum(string(content))
	content = append(content, checksum[:]...)
	return d.useFile(checkpointName, os.O_WRONLY|os.O_CREATE, func(file *os.File) error {
		if _, err := file.Write(content); err != nil {
			return err
		}
		return file.Truncate(int64(len(content)))
	})
}

// diskState is everything that is compared to detect a write by another process.
type diskState struct {
	checkpoint checkpoint
	logs       [2]fileStamp
}

func (d directory) readState() diskState {
	return diskState{d.readCheckpoint(), d.readStamps(logNames)}
}

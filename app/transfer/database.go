package transfer

import (
	"encoding/binary"
	"hash/crc32"
	"hash/fnv"
)

// A format 1 database is a bbolt file with one bucket, whose sequence number is its entry count.
// It is read here without bbolt, which follows a damaged page pointer into an endless loop or a fault.
const (
	bucketName  = "saves"
	versionKey  = "v"
	pageSize    = 4096
	headerSize  = 16
	elementSize = 16
	branchFlag  = 1
	leafFlag    = 2
)

var (
	byteOrder = binary.NativeEndian
	crcTable  = crc32.MakeTable(crc32.Castagnoli)
)

// appendChecksum returns value as it is stored under key.
func appendChecksum(key, value string) []byte {
	return binary.BigEndian.AppendUint32([]byte(value), crc32.Checksum([]byte(key+value), crcTable))
}

// readDatabase returns every entry whose checksum matches, and whether those are all the entries.
func readDatabase(content []byte) (entries map[string]string, isIntact bool) {
	entries = map[string]string{}
	rootID, validMetaCount := findRootPage(content)
	reader := pageReader{content, map[uint64]bool{}}
	reader.visitPage(reader.getPage(rootID), func(name, bucket []byte) {
		if string(name) != bucketName || len(bucket) < headerSize {
			return
		}
		// A small bucket has no root page, and follows its header.
		page := bucket[headerSize:]
		if pageID := byteOrder.Uint64(bucket); pageID != 0 {
			page = reader.getPage(pageID)
		}
		reader.visitPage(page, func(key, stored []byte) {
			value := string(stored[:max(len(stored)-crc32.Size, 0)])
			if len(key) > 0 && string(appendChecksum(string(key), value)) == string(stored) {
				entries[string(key)] = value
			}
		})
		isIntact = validMetaCount == 2 && uint64(len(entries)) == byteOrder.Uint64(bucket[8:])
	})
	return entries, isIntact
}

// findRootPage reads the two meta pages, and returns the root of the later valid one.
func findRootPage(content []byte) (rootID uint64, validMetaCount int) {
	const rootOffset, transactionOffset, checksumOffset = 16, 48, 56
	var latestTransaction uint64
	for offset := headerSize; offset < 2*pageSize && offset+checksumOffset+8 <= len(content); offset += pageSize {
		meta, hash := content[offset:], fnv.New64a()
		if _, err := hash.Write(meta[:checksumOffset]); err != nil || hash.Sum64() != byteOrder.Uint64(meta[checksumOffset:]) {
			continue
		}
		validMetaCount++
		if transaction := byteOrder.Uint64(meta[transactionOffset:]); transaction >= latestTransaction {
			rootID, latestTransaction = byteOrder.Uint64(meta[rootOffset:]), transaction
		}
	}
	return rootID, validMetaCount
}

type pageReader struct {
	content   []byte
	isVisited map[uint64]bool
}

// getPage returns the file from a page on, or nil if pageID is out of range or was requested before.
func (r pageReader) getPage(pageID uint64) []byte {
	if pageID >= uint64(len(r.content)/pageSize) || r.isVisited[pageID] {
		return nil
	}
	r.isVisited[pageID] = true
	return r.content[pageID*pageSize:]
}

// visitPage calls visit for each entry under page that lies inside the file.
func (r pageReader) visitPage(page []byte, visit func(key, value []byte)) {
	if len(page) < headerSize {
		return
	}
	flags, elementCount := byteOrder.Uint16(page[8:]), int(byteOrder.Uint16(page[10:]))
	for i := range min(elementCount, (min(len(page), pageSize)-headerSize)/elementSize) {
		element := page[headerSize+i*elementSize:]
		keyStart := uint64(byteOrder.Uint32(element[4:]))
		keyEnd := keyStart + uint64(byteOrder.Uint32(element[8:]))
		valueEnd := keyEnd + uint64(byteOrder.Uint32(element[12:]))
		if flags == branchFlag {
			r.visitPage(r.getPage(byteOrder.Uint64(element[8:])), visit)
		} else if flags == leafFlag && valueEnd <= uint64(len(element)) {
			visit(element[keyStart:keyEnd], element[keyEnd:valueEnd])
		}
	}
}

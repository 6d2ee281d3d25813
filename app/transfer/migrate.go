package transfer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/moby/sys/atomicwriter"
	bolt "go.etcd.io/bbolt"

	"chengyuwordle/app/store"
)

const (
	databaseName = "saves.db"
	keptSuffix   = ".format1-"
	// The marker is a database with markerVersion and no saves. Release 1.0.0 refuses to write beside it.
	markerVersion = 2
	maxMarkerSize = 16 * pageSize
	fileMode      = 0o600
)

// backupNames is ordered newest first.
var backupNames = []string{databaseName + ".backup", databaseName + ".backup-older"}

// Migrator is the store.Migrator of format 1. Its value is the data directory.
type Migrator string

func (m Migrator) getPath(name string) string { return filepath.Join(string(m), name) }

func (m Migrator) hasFile(name string) bool {
	_, err := os.Lstat(m.getPath(name))
	return err == nil
}

func (m Migrator) hasMarker() bool {
	if info, err := os.Stat(m.getPath(databaseName)); err != nil || info.Size() > maxMarkerSize {
		return false
	}
	content, err := os.ReadFile(m.getPath(databaseName))
	entries, isIntact := readDatabase(content)
	return err == nil && isIntact && entries[versionKey] == strconv.Itoa(markerVersion)
}

// IsPending implements store.Migrator.
func (m Migrator) IsPending(hasLogs bool) bool {
	return !m.hasMarker() && (hasLogs || m.hasFile(databaseName) || slices.ContainsFunc(backupNames, m.hasFile))
}

// ReadSaves implements store.Migrator. What a damaged database lacks is taken from its backups.
func (m Migrator) ReadSaves() (store.LegacySaves, error) {
	merged, recovery := map[string]string{}, store.NoRecovery
	for i, name := range append([]string{databaseName}, backupNames...) {
		content, err := os.ReadFile(m.getPath(name))
		if !m.hasFile(name) {
			continue
		} else if err != nil {
			return store.LegacySaves{}, err
		}
		entries, isIntact := readDatabase(content)
		if version, err := strconv.Atoi(entries[versionKey]); err == nil && version > markerVersion {
			return store.LegacySaves{}, fmt.Errorf("%w: %s has version %d", store.ErrNewer, name, version)
		}
		maps.Copy(entries, merged)
		if merged = entries; i > 0 || !isIntact {
			recovery = store.Salvaged
		}
		if isIntact {
			break
		}
	}
	saves := convertEntries(merged)
	saves.Recovery = recovery
	return saves, nil
}

// RetireSaves implements store.Migrator. The database is copied and then replaced, so that it is never missing.
func (m Migrator) RetireSaves() (keptPaths []string, err error) {
	if m.hasMarker() {
		return nil, nil
	}
	for _, name := range backupNames {
		if err := os.Rename(m.getPath(name), store.FindUnusedPath(m.getPath(name+keptSuffix))); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	content, err := os.ReadFile(m.getPath(databaseName))
	if err == nil {
		keptPaths = []string{store.FindUnusedPath(m.getPath(databaseName + keptSuffix))}
		err = atomicwriter.WriteFile(keptPaths[0], content, fileMode)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return keptPaths, m.writeMarker()
}

func (m Migrator) writeMarker() error {
	partPath := m.getPath(databaseName + ".part")
	if err := os.RemoveAll(partPath); err != nil {
		return err
	}
	database, err := bolt.Open(partPath, fileMode, &bolt.Options{PageSize: pageSize, NoSync: true, NoGrowSync: true})
	if err != nil {
		return err
	}
	var content bytes.Buffer
	err = database.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte(bucketName))
		if err != nil {
			return err
		}
		return errors.Join(bucket.SetSequence(1), bucket.Put([]byte(versionKey), appendChecksum(versionKey, strconv.Itoa(markerVersion))))
	})
	if err == nil {
		// The copy has no preallocated pages, which keeps it under maxMarkerSize on every system.
		err = database.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(&content)
			return err
		})
	}
	if err := errors.Join(err, database.Close(), os.Remove(partPath)); err != nil {
		return err
	}
	return atomicwriter.WriteFile(m.getPath(databaseName), content.Bytes(), fileMode)
}

// EraseSaves implements store.Migrator. It also removes the temporary files of an interrupted migration.
func (m Migrator) EraseSaves() error {
	entries, err := os.ReadDir(string(m))
	// The database sorts before its backups and is removed after them, or a kill would let one restore it.
	for _, entry := range slices.Backward(entries) {
		if err == nil && strings.HasPrefix(strings.TrimPrefix(entry.Name(), ".tmp-"), databaseName) {
			err = os.Remove(m.getPath(entry.Name()))
		}
	}
	return err
}

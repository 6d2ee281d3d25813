package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// directory reads and writes files and accumulates their errors, so that one run reports all of them.
type directory struct {
	path string
	err  error
}

func (d *directory) addError(name string, err error) {
	if err != nil {
		d.err = errors.Join(d.err, fmt.Errorf("%s: %w", name, err))
	}
}

// readDecompressed reads the file at path, and decompresses it if its extension is .gz.
func readDecompressed(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil || filepath.Ext(path) != ".gz" {
		return data, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}

func (d *directory) readFile(name string) []byte {
	data, err := readDecompressed(filepath.Join(d.path, name))
	d.addError(name, err)
	return data
}

func (d *directory) readJSON(name string, target any) {
	if data := d.readFile(name); data != nil {
		d.addError(name, json.Unmarshal(data, target))
	}
}

// listFiles returns the sorted names that match pattern.
func (d *directory) listFiles(pattern string) []string {
	names, err := fs.Glob(os.DirFS(d.path), pattern)
	d.addError(pattern, err)
	return names
}

// readLines returns the lines that are neither blank nor comments.
func (d *directory) readLines(name string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimPrefix(string(d.readFile(name)), "\ufeff")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// readRows splits each line. A line with fewer than minFieldCount fields is an error.
func (d *directory) readRows(name string, minFieldCount int, split func(string) []string) [][]string {
	var rows [][]string
	for _, line := range d.readLines(name) {
		if fields := split(line); len(fields) >= minFieldCount {
			rows = append(rows, fields)
		} else {
			d.addError(name, fmt.Errorf("%q has %d fields; the minimum is %d", line, len(fields), minFieldCount))
		}
	}
	return rows
}

// readPairs maps the first field of each row to the second. A repeated key is an error.
func (d *directory) readPairs(name string) map[string]string {
	pairs := map[string]string{}
	for _, row := range d.readRows(name, 2, splitTabs) {
		if _, isDuplicate := pairs[row[0]]; isDuplicate {
			d.addError(name, fmt.Errorf("duplicate key %s", row[0]))
		}
		pairs[row[0]] = row[1]
	}
	return pairs
}

func splitTabs(line string) []string   { return strings.Split(line, "\t") }
func splitCommas(line string) []string { return strings.Split(line, ",") }

// splitKeyValue splits "key: value # comment".
func splitKeyValue(line string) []string {
	line, _, _ = strings.Cut(line, "#")
	return strings.SplitN(line, ":", 2)
}

func (d *directory) writeFile(name, content string) {
	d.addError(name, os.WriteFile(filepath.Join(d.path, name), []byte(content), 0o644))
}

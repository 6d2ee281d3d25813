package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/ui/format"
)

// forEachLine hands use each line of standard input that is not blank, until use returns false.
// Output is flushed before each wait, so that a person or a program can answer it.
func (t *terminal) forEachLine(use func(line string) bool) error {
	lines := bufio.NewScanner(transform.NewReader(flushingReader{t}, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Split(scanLines)
	for lines.Scan() {
		if strings.ContainsRune(lines.Text(), utf8.RuneError) {
			t.printWarningsOnce(t.Translate("cli.not-unicode"))
		}
		if line := strings.TrimSpace(lines.Text()); line != "" && !use(line) {
			return nil
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New(t.Translate("cli.long-line", "Limit", bufio.MaxScanTokenSize>>10))
	}
	return lines.Err()
}

// scanLines is bufio.ScanLines for any line ending. CRLF leaves a blank line.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

type flushingReader struct{ *terminal }

func (f flushingReader) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}

// readFile hands use a file, or standard input if its name is "-".
func (t *terminal) readFile(name string, use func(io.Reader) error) error {
	if name == "-" {
		return use(t.in)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

// parseDate reads a --date. Empty is today.
func (t *terminal) parseDate(text string) (daily.Number, error) {
	if text == "" {
		return t.app.GetToday(), nil
	}
	date, err := time.Parse(time.DateOnly, text)
	if err != nil || daily.FromTime(date) < 1 {
		return 0, errors.New(t.Translate("cli.bad-date", "Text", format.TruncateText(text), "First", daily.Number(1).ToDate().Format(time.DateOnly)))
	}
	return daily.FromTime(date), nil
}

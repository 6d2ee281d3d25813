// Package schema defines the events that format 1 saves also hold (games, stars, lists and settings),
// and derives state from them. Package app writes them, and package transfer converts earlier formats
// to them. Any other event type needs no code here.
package schema

import (
	"crypto/sha256"
	"strconv"
	"strings"
	"uuid"

	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Mode is how an attempt is numbered.
type Mode string

// The modes. These names are stored in saves.
const (
	Daily Mode = "daily"
	Free  Mode = "free"
	// Review occurs only in games of release 1.0.0.
	Review Mode = "review"
)

// Key identifies an attempt. The level is not part of it: the first move fixes that.
type Key struct {
	Kind guess.Kind
	Mode Mode
	// Name is the answer for Free and Review, and "" for Daily.
	Name string
	// Number is the day for Daily and Review, and the attempt, from 0, for Free.
	Number int
}

// NewKey returns the key of an attempt at answer.
func NewKey(kind guess.Kind, mode Mode, answer string, number int) Key {
	if mode == Daily {
		answer = ""
	}
	return Key{kind, mode, answer, number}
}

// OriginType is the kind of collection that a puzzle was dealt from.
type OriginType string

// The origin types. These names are stored in saves.
const (
	FromList       OriginType = "list"
	FromAssignment OriginType = "assignment"
)

// Origin is the list or assignment that a game was played from, or zero. Key.Mode identifies a daily.
type Origin struct {
	Type OriginType
	ID   string
}

// Record is one attempt at a puzzle, derived from events.
type Record struct {
	Key    Key
	Game   guess.Game
	Origin Origin
	// Draft is the half-typed row.
	Draft string
	// Begun and Finished are local dates, or 0 if unknown or not yet.
	Begun, Finished daily.Number
	// Updated is in Unix milliseconds.
	Updated int64
	// IsPractice is true for every attempt but the first. Statistics exclude it.
	IsPractice bool
	// SeenHelp is the Learner help that was displayed before the finish. At any other level
	// Game.Moves also starts with it, once there is a move, so that it counts as hints.
	SeenHelp []guess.Action
	// IsPuzzleStored is true if an event holds Game.Puzzle.
	IsPuzzleStored bool
}

// IsStarted reports whether anything has been played or typed.
func (r *Record) IsStarted() bool { return len(r.Game.Moves) > 0 || r.Draft != "" }

// IsWonOnTime reports whether the game is a daily that was won on its own day. It may have
// been begun earlier, in another time zone, and finished after midnight.
func (r *Record) IsWonOnTime() bool {
	day := daily.Number(r.Key.Number)
	return r.Key.Mode == Daily &&
		r.Begun != 0 && r.Begun <= day &&
		r.Finished != 0 && r.Finished <= day+1 &&
		r.Game.GetOutcome().Status == guess.Won
}

// FormatPuzzleKey returns the event key that all attempts at a puzzle share.
func FormatPuzzleKey(kind guess.Kind, answer string) string { return string(kind) + "/" + answer }

// ParsePuzzleKey reverses FormatPuzzleKey.
func ParsePuzzleKey(puzzleKey string) (kind guess.Kind, answer string) {
	kindText, answer, _ := strings.Cut(puzzleKey, "/")
	return guess.Kind(kindText), answer
}

// FormatDraftKey returns the key of an attempt's draft.
func FormatDraftKey(key Key, answer string) string {
	return string(key.Mode) + ":" + strconv.Itoa(key.Number) + ":" + FormatPuzzleKey(key.Kind, answer)
}

// DeriveID returns a version 8 UUID that depends only on parts, so that every device computes the same one.
func DeriveID(parts ...string) uuid.UUID {
	hash := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	id := uuid.UUID(hash[:16])
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80
	return id
}

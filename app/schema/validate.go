package schema

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/app/games"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

// The limits of an imported event, all far above real play.
const (
	// MaxMoveCount bounds the moves of one imported game.
	MaxMoveCount = 2000
	maxTextBytes = 1024
	maxKeyCount  = 128
	maxClueCount = 200
	maxAttempt   = 1_000_000
	// A device whose clock was reset dates its games 1970. The maximums are in 2200.
	minDay  = -20_000
	maxDay  = 65_000
	maxTime = 7_300_000_000_000
)

// IsPrintable reports whether text is short, and has no control character or line separator.
func IsPrintable(text string) bool {
	return len(text) <= maxTextBytes && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || r >= '\u061c' && r <= '\u2069' && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
}

func isDay(day int) bool { return minDay <= day && day <= maxDay }

func isSubset(text, alphabet string) bool { return strings.Trim(text, alphabet) == "" }

func matchesAll(texts []string, predicate func(string) bool) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !predicate(text) })
}

func isInAlphabet(spec guess.Spec, text string) bool {
	if spec.IsChinese() {
		return strings.TrimFunc(text, dictionary.IsHan) == ""
	}
	return isSubset(text, "abcdefghijklmnopqrstuvwxyz")
}

func isWord(spec guess.Spec, text string) bool {
	return text != "" && isInAlphabet(spec, text) && (spec.WordLength == 0 || utf8.RuneCountInString(text) == spec.WordLength)
}

// puzzleInvariants apply to a game only if a puzzle that the game deals satisfies them.
var puzzleInvariants = []func(guess.Spec, guess.Puzzle) bool{
	func(_ guess.Spec, p guess.Puzzle) bool { return p.Keys == "" },
	func(_ guess.Spec, p guess.Puzzle) bool { return len(p.Clues) == 0 },
	func(s guess.Spec, p guess.Puzzle) bool { return isInAlphabet(s, p.Keys) },
	func(s guess.Spec, p guess.Puzzle) bool {
		return isWord(s, p.Answer) && !strings.ContainsFunc(p.Keys, func(key rune) bool { return strings.Count(p.Keys, string(key)) > 1 })
	},
	func(s guess.Spec, p guess.Puzzle) bool { return isWord(s, p.Answer) && isSubset(p.Answer, p.Keys) },
	func(s guess.Spec, p guess.Puzzle) bool {
		return isWord(s, p.Answer) && isSubset(p.Keys, p.Answer) && utf8.RuneCountInString(p.Keys) <= utf8.RuneCountInString(p.Answer) &&
			matchesAll(p.Clues, func(clue string) bool { return clue != "" && isSubset(clue, p.Keys) })
	},
}

// Validator checks imported events, so that a front end can display them without further checks.
// It holds one dealt puzzle of each game, and must be created with make.
type Validator map[guess.Kind]guess.Puzzle

// IsValid accepts any well-formed event of a type or game that this release does not know.
func (v Validator) IsValid(event store.Event) bool {
	if event.Type == "" || store.IsReservedType(event.Type) || !IsPrintable(event.Type) || !IsPrintable(event.Key) || event.Time < 0 || event.Time > maxTime {
		return false
	}
	fields := event.Fields
	switch event.Type {
	case GameType:
		kind, answer := ParsePuzzleKey(event.Key)
		rules := games.Find(kind)
		return rules == nil || v.isValidAttempt(rules, answer, fields) && v.isValidMove(rules, decodeMove(fields))
	case DraftType:
		record := DecodeDraft(event)
		if record.Game.Rules == nil {
			return true
		}
		spec, typed := record.Game.Rules.GetSpec(), strings.ReplaceAll(record.Draft, string(board.Gap), "")
		// Only a game with keys, or one of letters, fills its row with the characters of a word.
		fillsRow := spec.WordLength > 0 && (record.Game.Keys != "" || !spec.UsesIdioms) && isWord(spec, record.Game.Answer)
		return record.Game.Level != "" && v.isValidAttempt(record.Game.Rules, record.Game.Answer, fields) &&
			(!fillsRow || isInAlphabet(spec, typed) && utf8.RuneCountInString(typed) <= spec.WordLength)
	case StudyType:
		return event.Key != "" && isDay(fields.GetInt("day")) && decodeReview(fields).Grade.IsValid()
	case StarType:
		return event.Key != "" && isDay(fields.GetInt("day"))
	case ListType:
		return IsPrintable(fields.GetText("name")) && matchesAll(fields.GetList("idioms"), lists.IsEntryText)
	case CreatedAssignmentType, JoinedAssignmentType:
		return fields == "" || DecodeAssignment(event).Validate() == nil
	case AnnotationType:
		return lists.IsEntryText(event.Key) && lists.IsValidAnnotation(event.Key, DecodeAnnotation(event))
	case SettingType:
		return event.Key != "" && !IsLocalSetting(event.Key) && IsPrintable(DecodeSetting(event))
	}
	return true
}

func (v Validator) getSample(rules guess.Rules) guess.Puzzle {
	kind := rules.GetSpec().Kind
	if _, exists := v[kind]; !exists {
		v[kind] = games.DealGame(kind, rules.GetDailyAnswer(1), guess.Normal).Puzzle
	}
	return v[kind]
}

func (v Validator) isValidAttempt(rules guess.Rules, answer string, fields store.Fields) bool {
	spec, sample := rules.GetSpec(), v.getSample(rules)
	key, puzzle := decodeKey(spec.Kind, answer, fields), decodePuzzle(spec.Kind, answer, fields)
	isValidKey := key.Mode == Free && 0 <= key.Number && key.Number <= maxAttempt ||
		(key.Mode == Daily || key.Mode == Review && spec.UsesIdioms) && 1 <= key.Number && key.Number <= maxDay
	if !isValidKey || answer == "" || isWord(spec, sample.Answer) && !isWord(spec, answer) ||
		!isDay(fields.GetInt("begun")) || !isDay(fields.GetInt("day")) || !IsPrintable(fields.GetText("text")) {
		return false
	}
	if validator, ok := rules.(guess.PuzzleValidator); ok {
		return validator.IsValidAnswer(answer) && (puzzle.Level == "" || spec.ClampLevel(puzzle.Level) == puzzle.Level &&
			len(puzzle.Clues) <= maxClueCount && utf8.RuneCountInString(puzzle.Keys) <= maxKeyCount && validator.IsValidPuzzle(puzzle))
	}
	return puzzle.Level == "" || spec.ClampLevel(puzzle.Level) == puzzle.Level &&
		IsPrintable(puzzle.Keys) && utf8.RuneCountInString(puzzle.Keys) <= maxKeyCount && len(puzzle.Clues) <= maxClueCount && matchesAll(puzzle.Clues, IsPrintable) &&
		!slices.ContainsFunc(puzzleInvariants, func(holds func(guess.Spec, guess.Puzzle) bool) bool {
			return holds(spec, sample) && !holds(spec, puzzle)
		})
}

// isValidMove accepts an action that it does not know, since each game may define its own.
func (v Validator) isValidMove(rules guess.Rules, move guess.Move) bool {
	spec := rules.GetSpec()
	switch move.Action {
	case guess.Guess, guess.Reveal:
		return isWord(spec, move.Text) || !isWord(spec, v.getSample(rules).Answer)
	case guess.HintAbsent, guess.HintPresent:
		return move.Text != "" && isInAlphabet(spec, move.Text)
	}
	return true
}

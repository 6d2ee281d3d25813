package guess

// Reason is why the rules refuse something. Front ends turn it into words.
type Reason string

// The reasons. Each comment names the Refusal fields that it fills.
const (
	GameOver      Reason = "game-over"
	TooShort      Reason = "too-short" // Number: the length expected
	TooLong       Reason = "too-long"  // Number: the length expected
	NotAnIdiom    Reason = "not-an-idiom"
	NotAWord      Reason = "not-a-word"
	Misspelt      Reason = "misspelt"    // Text: the right spelling
	Ambiguous     Reason = "ambiguous"   // Text: the idioms that fit
	NotOnKeys     Reason = "not-on-keys" // Text: the character
	NoSuchReading Reason = "no-such-reading"
	NoSuchKey     Reason = "no-such-key" // Text: the letter
	Repeated      Reason = "repeated"
	MustStay      Reason = "must-stay"   // Text: the character; Number: its position, from 1
	MustUse       Reason = "must-use"    // Text: the character
	MustRepeat    Reason = "must-repeat" // Text: the character; Number: how many times
	NotSeven      Reason = "not-seven"   // Number: the different letters it has
	NoHints       Reason = "no-hints"
	NoHintsOnHard Reason = "no-hints-on-hard"
	NoHintsLeft   Reason = "no-hints-left"
	NoCluesLeft   Reason = "no-clues-left"
	UnknownID     Reason = "unknown-id" // Text: the ID
	LevelFixed    Reason = "level-fixed"
	FutureDaily   Reason = "future-daily"
	DailyIsFinal  Reason = "daily-is-final"
)

// Refusal is the error for anything the rules do not allow. It never costs a try.
type Refusal struct {
	Reason Reason
	Text   string
	Number int
}

func (r Refusal) Error() string { return string(r.Reason) }

// CheckLength refuses a word that is not as long as expected.
func CheckLength(word []rune, expected int) error {
	switch {
	case len(word) < expected:
		return Refusal{Reason: TooShort, Number: expected}
	case len(word) > expected:
		return Refusal{Reason: TooLong, Number: expected}
	}
	return nil
}

package sounds

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/guess"
)

// apicalFinalRule is in the Clues of each puzzle that scores the i of zhi and zi as a final of its own.
// A game that was saved without it keeps the colours that it was played with.
const apicalFinalRule = "apical-final"

func separatesApicalFinal(puzzle *guess.Puzzle) bool {
	return slices.Contains(puzzle.Clues, apicalFinalRule)
}

// parts is a word taken apart, with an item for each character.
type parts struct {
	chars            []rune
	initials, finals []string
	tones            []pinyin.Tone
}

func splitWord(word string, puzzle *guess.Puzzle) parts {
	p := parts{chars: []rune(word)}
	// A damaged save may hold a word with fewer syllables than characters.
	syllables := make([]pinyin.Syllable, len(p.chars))
	copy(syllables, dictionary.DescribeText(word).GetSyllablesIn(puzzle.Standard))
	for _, syllable := range syllables {
		initial, final := syllable.SplitParts()
		if syllable.HasApicalFinal() && separatesApicalFinal(puzzle) {
			final = pinyin.ApicalFinal
		} else if final.Name == "" {
			// A character that the dictionary cannot read has no tone either.
			syllable.Tone = 0
		}
		p.initials = append(p.initials, initial.Name)
		p.finals = append(p.finals, final.Name)
		p.tones = append(p.tones, syllable.Tone)
	}
	return p
}

// scoreSounds is guess.ScoreGuess, except that a missing sound earns no mark.
func scoreSounds[T comparable](answer, word []T) []guess.Mark {
	var missing T
	marks := guess.ScoreGuess(answer, word)
	for i, sound := range word {
		if sound == missing {
			marks[i] = guess.Unknown
		}
	}
	return marks
}

// ScoreGuess marks each tile of a guess, read in the puzzle's standard. Every part follows the usual rule for repeats by itself.
func ScoreGuess(puzzle *guess.Puzzle, word string) []board.SoundMarks {
	expected, actual := splitWord(puzzle.Answer, puzzle), splitWord(word, puzzle)
	chars, tones := guess.ScoreGuess(expected.chars, actual.chars), scoreSounds(expected.tones, actual.tones)
	initials, finals := scoreSounds(expected.initials, actual.initials), scoreSounds(expected.finals, actual.finals)
	marks := make([]board.SoundMarks, len(chars))
	for i := range marks {
		marks[i] = board.SoundMarks{Character: chars[i], Initial: initials[i], Final: finals[i], Tone: tones[i]}
	}
	return marks
}

// GetKnownSounds returns what the guesses and hints have shown about each initial and final, by pinyin.Sound.Name.
func GetKnownSounds(g *guess.Game) (initials, finals guess.Knowledge[string]) {
	initials, finals = guess.Knowledge[string]{}, guess.Knowledge[string]{}
	expected := splitWord(g.Answer, &g.Puzzle)
	for _, word := range g.GetMoveTexts(guess.Guess) {
		actual := splitWord(word, &g.Puzzle)
		initials.AddMarks(actual.initials, scoreSounds(expected.initials, actual.initials))
		finals.AddMarks(actual.finals, scoreSounds(expected.finals, actual.finals))
	}
	if g.HasMove(guess.HintInitials) {
		initials.AddMarks(expected.initials, scoreSounds(expected.initials, expected.initials))
	}
	delete(initials, "")
	delete(finals, "")
	return initials, finals
}

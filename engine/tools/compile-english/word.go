package main

import (
	"slices"
	"strings"

	"chengyuwordle/engine/games/english/letters"
)

// label is a judgement that the sources do not supply.
type label string

const (
	slur      label = "slur"      // not even a valid guess
	offensive label = "offensive" // or distressing: a valid guess, never an answer or a clue
	obscure   label = "obscure"   // likewise
	inflected label = "inflected" // a plain plural or past tense that 12dicts misses
	familiar  label = "familiar"  // an English answer that the sources underrate
)

var labels = []label{slur, offensive, obscure, inflected, familiar}

// appliesToInflections reports whether a word's inflections share its label.
func (l label) appliesToInflections() bool { return l == slur || l == offensive || l == obscure }

// unranked is the band of a word that is in none of 12dicts' 21 frequency bands.
const unranked = 22

// word is what the sources say about one word.
type word struct {
	text string
	// size is the smallest SCOWL list that has the word, from 10 to 80.
	size int
	// isAmerican is false for British and variant spellings, which are only guesses.
	isAmerican bool
	// band is the 12dicts frequency band of the word or its stem; 1 is the commonest.
	band int
	// isLearnerWord is whether the word is in 12dicts' learner vocabulary.
	isLearnerWord bool
	// isAttested is whether 12dicts has the word as a headword or as a usual inflection.
	isAttested  bool
	isInflected bool
	inflections []*word
	labels      []label
}

// lexicon is every lower-case word in SCOWL, by its text.
type lexicon map[string]*word

func (w *word) hasLabel(l label) bool { return slices.Contains(w.labels, l) }

func (w *word) countDistinctLetters() int { return letters.NewSet(w.text).Len() }

// isEligible reports whether the word may be an answer or a clue.
func (w *word) isEligible() bool {
	return w.isAmerican && !w.hasLabel(slur) && !w.hasLabel(offensive) && !w.hasLabel(obscure)
}

// isWellKnown is the test for an English answer.
func (w *word) isWellKnown() bool {
	return w.size <= 35 || w.size <= 50 && (w.isLearnerWord || w.band <= 18)
}

// isCommon is the stricter test for Pangram, which shows many words in each puzzle.
func (w *word) isCommon() bool { return w.isAttested && w.size <= 35 && w.band <= 17 }

func (w *word) isRegularInflection() bool {
	return w.getForm() == withS || w.isInflected && strings.HasSuffix(w.text, "ed")
}

// form is the inflection class of a word; a lower one is preferred as an answer.
type form int

const (
	stem form = iota
	otherInflection
	withS
)

func (w *word) getForm() form {
	switch {
	case !w.isInflected:
		return stem
	case strings.HasSuffix(w.text, "s"):
		return withS
	}
	return otherInflection
}

func (w *word) listForms() []*word { return append([]*word{w}, w.inflections...) }

package study

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// maxOrderLength is the most characters that OrderCharacters shuffles.
const maxOrderLength = 8

// Generator makes questions. The same seed, fields and calls give the same questions.
type Generator struct {
	Rand *rand.Rand
	// IsTraditional selects the script. UsesEnglish selects English meanings for the entries that have one.
	IsTraditional, UsesEnglish bool
	// Excluded lists idioms that are never a wrong option.
	Excluded []string
	// Peers is the list that is being asked. It supplies the wrong options where those of the dictionary would reveal the answer.
	Peers []*dictionary.Entry
}

// NewGenerator returns a generator of Simplified questions with Chinese meanings.
func NewGenerator(seed uint64) *Generator { return &Generator{Rand: rand.New(rand.NewPCG(seed, 0))} }

// NewQuestion returns a question of the first of types that entry supports. It reports false if there
// is none: the entry lacks the text that each needs, or its options would reveal the answer.
func (g *Generator) NewQuestion(entry *dictionary.Entry, types ...Type) (Question, bool) {
	for _, questionType := range types {
		question := Question{Type: questionType, Entry: entry, AnswerIndex: -1}
		if g.populateQuestion(&question) {
			return question, true
		}
	}
	return Question{}, false
}

// NewQuiz returns count questions on entries in random order, each of a random one of types. No entry
// is repeated until all have been used. The result is empty if no entry supports any of types.
func (g *Generator) NewQuiz(entries []*dictionary.Entry, count int, types ...Type) (questions []Question) {
	for len(questions) < count && len(entries) > 0 {
		var supported []*dictionary.Entry
		for _, entry := range shuffleCopy(g.Rand, entries) {
			if len(questions) == count {
				break
			}
			if question, ok := g.NewQuestion(entry, shuffleCopy(g.Rand, types)...); ok {
				questions, supported = append(questions, question), append(supported, entry)
			}
		}
		entries = supported
	}
	return questions
}

func shuffleCopy[T any](random *rand.Rand, items []T) []T {
	shuffled := slices.Clone(items)
	random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	return shuffled
}

// populateQuestion sets the fields that follow from q.Type and q.Entry, and reports whether it could.
func (g *Generator) populateQuestion(q *Question) bool {
	details := q.Entry.GetDetails()
	isEnglish := details.Meaning.English != "" && (g.UsesEnglish || details.Meaning.Chinese.IsEmpty())
	formatMeaning := func(entry *dictionary.Entry) string { return g.formatMeaning(entry, isEnglish) }
	idiom, meaning := g.formatIdiom(q.Entry), formatMeaning(q.Entry)
	switch q.Type {
	case ChooseMeaning:
		q.Prompt = idiom
		return meaning != "" && g.addEntryOptions(q, formatMeaning)
	case ChooseIdiom:
		q.Prompt = meaning
		return meaning != "" && g.addEntryOptions(q, g.formatIdiom)
	case FillSentence:
		if q.Prompt = BlankExample(q.Entry, g.IsTraditional); g.UsesEnglish {
			q.Clue = g.maskIdiom(details.Example.English, q.Entry)
		}
		return q.Prompt != "" && g.addEntryOptions(q, g.formatIdiom)
	case Listen:
		return meaning != "" && g.addEntryOptions(q, formatMeaning)
	case FillCharacter:
		q.Clue = meaning
		return g.addCharacterOptions(q)
	case OrderCharacters:
		q.Prompt = meaning
		return meaning != "" && g.addShuffledCharacters(q)
	case Recall:
		characters := []rune(dictionary.NormalizeText(idiom))
		if len(characters) < 2 {
			return false
		}
		q.Prompt, q.Clue = meaning, string(characters[0])+strings.Repeat(CharacterBlank, len(characters)-1)
		return meaning != "" && len(characters) <= maxOrderLength
	case Flashcard:
		q.Prompt = idiom
		return true
	}
	return false
}

func getSpelling(entry *dictionary.Entry, isTraditional bool) string {
	if isTraditional {
		return cmp.Or(entry.Traditional, entry.Text)
	}
	return entry.Text
}

func (g *Generator) formatIdiom(entry *dictionary.Entry) string {
	return getSpelling(entry, g.IsTraditional)
}

func (g *Generator) formatMeaning(entry *dictionary.Entry, isEnglish bool) string {
	meaning := entry.GetDetails().Meaning
	if isEnglish {
		return g.maskIdiom(meaning.English, entry)
	}
	return g.maskIdiom(meaning.Chinese.GetText(g.IsTraditional), entry)
}

// maskIdiom replaces the idiom in text, since a player's own meaning may quote it.
func (g *Generator) maskIdiom(text string, entry *dictionary.Entry) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, entry.Text, "～"), g.formatIdiom(entry), "～")
}

// BlankExample returns entry's example with SentenceBlank for the idiom, or "" if it has no example that contains the idiom.
func BlankExample(entry *dictionary.Entry, isTraditional bool) string {
	example := entry.GetDetails().Example.Chinese.GetText(isTraditional)
	blanked := strings.NewReplacer(getSpelling(entry, isTraditional), SentenceBlank, entry.Text, SentenceBlank).Replace(example)
	if blanked == example || dictionary.NormalizeText(blanked) == "" {
		return ""
	}
	return blanked
}

// setOptions inserts answer among distractors at a random index.
func (g *Generator) setOptions(q *Question, answer Option, distractors []Option) {
	q.AnswerIndex = g.Rand.IntN(OptionCount)
	q.Options = slices.Insert(shuffleCopy(g.Rand, distractors), q.AnswerIndex, answer)
}

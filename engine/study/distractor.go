package study

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// The candidates are the entries within a rank distance of the answer that grows with its rank.
const (
	minRankDistance, maxRankDistance = 250, 1200
	// unlistedRank is the rank assumed for an entry that has none.
	unlistedRank = 800
)

// The first few idioms have too few ahead of them, so they are too often the best-ranked option.
// To offset that, an answer up to compensatedRank is made the worst-ranked option at compensationRate,
// or at twice that for FillSentence, which rejects more candidates.
const compensatedRank, compensationRate = 100, 0.06

type entryPredicate = func(*dictionary.Entry) bool

// listCandidates returns the general-purpose entries of like rank and form, shuffled, and the rank that they surround.
func (g *Generator) listCandidates(answer *dictionary.Entry, hasIdiomOptions bool) (candidates []*dictionary.Entry, rank int32) {
	pool, rank := dictionary.ListAnswers(), cmp.Or(answer.Rank, unlistedRank)
	if hasIdiomOptions && utf8.RuneCountInString(answer.Text) < dictionary.Length && answer.IsOwn() {
		// The answer would be the only short option.
		return nil, rank
	}
	if answer.IsSaying && (hasIdiomOptions || !answer.IsOwn()) {
		pool = dictionary.ListSayings()
		rank = cmp.Or(answer.Rank, pool[len(pool)/2].Rank)
	} else {
		distance := min(max(int(rank), minRankDistance), maxRankDistance)
		center := min(int(rank), len(pool))
		pool = pool[max(center-distance, 0):min(center+distance, len(pool))]
	}
	for i := range pool {
		if entry := &pool[i]; entry.IsGeneralPurpose() && entry.HasMeaning() && entry.Text != answer.Text && !slices.Contains(g.Excluded, entry.Text) {
			candidates = append(candidates, entry)
		}
	}
	return shuffleCopy(g.Rand, candidates), rank
}

// listRelations returns a predicate for each character, topic and syllable of the answer, in order of preference.
// All options share one of them where possible, so that the answer is not the one that the others resemble.
func (g *Generator) listRelations(q *Question) []entryPredicate {
	var characters, topics, syllables []entryPredicate
	for _, character := range dictionary.NormalizeText(q.Entry.Text) {
		characters = append(characters, func(entry *dictionary.Entry) bool { return strings.ContainsRune(entry.Text, character) })
	}
	for _, topic := range q.Entry.ListTopics() {
		topics = append(topics, func(entry *dictionary.Entry) bool { return entry.HasTopic(topic) })
	}
	for _, syllable := range q.Entry.GetSyllables() {
		var spellings []string
		for syllable.Tone = 1; syllable.Tone < pinyin.Neutral; syllable.Tone++ {
			spellings = append(spellings, syllable.String())
		}
		syllables = append(syllables, func(entry *dictionary.Entry) bool {
			return slices.ContainsFunc(spellings, func(spelling string) bool {
				return strings.Contains(entry.Reading, spelling) && slices.Contains(strings.Fields(entry.Reading), spelling)
			})
		})
	}
	if q.Type == Listen {
		return slices.Concat(shuffleCopy(g.Rand, syllables), characters)
	}
	return slices.Concat(shuffleCopy(g.Rand, characters), shuffleCopy(g.Rand, slices.Concat(topics, syllables)))
}

// countSharedCharacters returns how many distinct Chinese characters of text occur in other.
func countSharedCharacters(text, other string) (count int) {
	for i, character := range text {
		if character >= utf8.RuneSelf && strings.ContainsRune(other, character) && strings.IndexRune(text, character) == i && dictionary.IsHan(character) {
			count++
		}
	}
	return count
}

// isAsymmetric reports whether two distractors resemble each other more, or less, than they do the answer, which would then stand out.
func isAsymmetric(q *Question, x, y *dictionary.Entry) bool {
	if q.HasMeaningOptions() {
		return containsAny(listKeywords(new(x.GetDetails())), listKeywords(new(y.GetDetails())))
	}
	sharedCount := countSharedCharacters(x.Text, y.Text)
	return countSharedCharacters(x.Text, q.Entry.Text) != sharedCount || countSharedCharacters(y.Text, q.Entry.Text) != sharedCount
}

// maxFamiliarPeerCount is the longest list whose idioms a pupil is assumed to recognize among others.
const maxFamiliarPeerCount = 50

// newPeerFilter returns the predicate of the peers that can be wrong options, or nil if the dictionary's serve better.
// Among the dictionary's, an own meaning stands out by its length, style and script, and an idiom by being in the list.
func (g *Generator) newPeerFilter(q *Question, format func(*dictionary.Entry) string, answerSense *sense) entryPredicate {
	if q.HasMeaningOptions() {
		hasOwnMeaning := func(entry *dictionary.Entry) bool {
			return format(entry) != format(dictionary.DescribeText(entry.Text))
		}
		if !hasOwnMeaning(q.Entry) {
			return nil
		}
		return hasOwnMeaning
	}
	if len(g.Peers) > maxFamiliarPeerCount {
		return nil
	}
	overlap, length := countSharedCharacters(format(q.Entry), q.Prompt), utf8.RuneCountInString(q.Entry.Text)
	return func(peer *dictionary.Entry) bool {
		return peer.HasMeaning() && utf8.RuneCountInString(peer.Text) == length && countSharedCharacters(format(peer), q.Prompt) == overlap &&
			(q.Type != FillSentence || peer.IsGeneralPurpose() && !answerSense.canShareSentenceWith(peer))
	}
}

// addPeerOptions sets options that are all from Peers, and reports false if too few of them are suitable.
func (g *Generator) addPeerOptions(q *Question, format func(*dictionary.Entry) string) bool {
	if len(g.Peers) < OptionCount {
		return false
	}
	answerSense := describeSense(q.Entry)
	isSuitable := g.newPeerFilter(q, format, &answerSense)
	if isSuitable == nil {
		return false
	}
	options := []Option{{format(q.Entry), q.Entry}}
	for _, peer := range shuffleCopy(g.Rand, g.Peers) {
		text := format(peer)
		if !isSuitable(peer) || slices.Contains(g.Excluded, peer.Text) || answerSense.canBeConfusedWith(peer) ||
			slices.ContainsFunc(options, func(option Option) bool { return option.Text == text }) {
			continue
		}
		if options = append(options, Option{text, peer}); len(options) == OptionCount {
			g.setOptions(q, options[0], options[1:])
			return true
		}
	}
	return false
}

// addEntryOptions sets options that are idioms or meanings, as format writes them. Every option
// from the dictionary shares as many characters with the prompt as the answer does.
func (g *Generator) addEntryOptions(q *Question, format func(*dictionary.Entry) string) bool {
	if g.addPeerOptions(q, format) {
		return true
	}
	answer := Option{format(q.Entry), q.Entry}
	overlap, length := countSharedCharacters(answer.Text, q.Prompt), utf8.RuneCountInString(answer.Text)
	candidates, rank := g.listCandidates(q.Entry, !q.HasMeaningOptions())
	answerSense := describeSense(q.Entry)

	texts := map[*dictionary.Entry]string{}
	isAcceptable := func(entry *dictionary.Entry, selected []*dictionary.Entry) bool {
		text := texts[entry]
		conflictsWith := func(other *dictionary.Entry) bool {
			return texts[other] == text || differByOneCharacter(entry, other) || isAsymmetric(q, entry, other)
		}
		return text != "" && text != answer.Text && countSharedCharacters(text, q.Prompt) == overlap &&
			!slices.ContainsFunc(selected, conflictsWith) && !answerSense.canBeConfusedWith(entry) &&
			(q.Type != FillSentence || !answerSense.canShareSentenceWith(entry))
	}
	relations := g.listRelations(q)
	isRelated := func(entry *dictionary.Entry) bool {
		return slices.ContainsFunc(relations, func(relation entryPredicate) bool { return relation(entry) })
	}
	selectDistractors := func(required quota, relation entryPredicate) []*dictionary.Entry {
		return fillQuota(required, candidates, func(entry *dictionary.Entry) (comparison, bool) {
			if !relation(entry) {
				return comparison{}, false
			}
			if _, isCached := texts[entry]; !isCached {
				texts[entry] = format(entry)
			}
			// A meaning of equal length would fill any slot, and make the answer's length the median too often.
			lengthSign := cmp.Compare(utf8.RuneCountInString(texts[entry]), length)
			return comparison{cmp.Compare(entry.Rank, rank), lengthSign}, lengthSign != 0 || !q.HasMeaningOptions()
		}, isAcceptable)
	}
	searchOrder := slices.Concat(relations, []entryPredicate{isRelated, func(*dictionary.Entry) bool { return true }})
	quotas, rate := listQuotas(g.Rand), compensationRate
	if q.Type == FillSentence {
		rate *= 2
	}
	if rank <= compensatedRank && g.Rand.Float64() < rate {
		for slot := range quotas[0] {
			quotas[0][slot][rankMeasure] = -1
		}
	}
	for _, required := range quotas {
		for _, relation := range searchOrder {
			var distractors []Option
			for _, entry := range selectDistractors(required, relation) {
				distractors = append(distractors, Option{texts[entry], entry})
			}
			if distractors != nil {
				g.setOptions(q, answer, distractors)
				return true
			}
		}
	}
	return false
}

package study

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

var sampleSize = flag.Int("questions", 200, "questions for each course, type and language in TestNoRuleThatIgnoresMeaningBeatsChance")

// blindMeasures are what a player can see of an option without knowing any meaning.
var blindMeasures = map[string]func(q *Question, index int) int{
	"position": func(_ *Question, index int) int { return index },
	"length":   func(q *Question, index int) int { return utf8.RuneCountInString(q.Options[index].Text) },
	"rank": func(q *Question, index int) int {
		if entry := q.Options[index].Entry; entry != nil {
			return int(entry.Rank)
		}
		return loadCharacterFrequencies()[[]rune(q.Options[index].Text)[0]]
	},
	"overlap with the prompt": func(q *Question, index int) int { return countSharedCharacters(q.Options[index].Text, q.Prompt+q.Clue) },
	"characters shared with other options": func(q *Question, index int) int {
		return sumOverOtherOptions(q, index, func(x, y Option) int { return countSharedCharacters(x.Text, y.Text) })
	},
	"syllables shared with other options": func(q *Question, index int) int {
		return sumOverOtherOptions(q, index, func(x, y Option) int {
			if !q.HasMeaningOptions() && containsAny(listToneless(x), listToneless(y)) {
				return 1
			}
			return 0
		})
	},
}

func listToneless(option Option) (syllables []string) {
	for syllable := range strings.FieldsSeq(dictionary.DescribeText(option.Text).Reading) {
		syllables = append(syllables, pinyin.Parse(syllable).Letters)
	}
	return syllables
}

func sumOverOtherOptions(q *Question, index int, measure func(x, y Option) int) (sum int) {
	for otherIndex, other := range q.Options {
		if otherIndex != index {
			sum += measure(q.Options[index], other)
		}
	}
	return sum
}

// measureBestRate returns the best success rate of the rules "choose the option that is nth by measure", with ties broken at random.
func measureBestRate(questions []Question, measure func(*Question, int) int) float64 {
	var rates [OptionCount]float64
	for i := range questions {
		lesserCount, equalCount, answerValue := 0, 0, measure(&questions[i], questions[i].AnswerIndex)
		for index := range OptionCount {
			if value := measure(&questions[i], index); value < answerValue {
				lesserCount++
			} else if value == answerValue {
				equalCount++
			}
		}
		for offset := range equalCount {
			rates[lesserCount+offset] += 1 / float64(equalCount*len(questions))
		}
	}
	return slices.Max(rates[:])
}

func TestNoRuleThatIgnoresMeaningBeatsChance(t *testing.T) {
	const chance, maxAdvantage = 1.0 / OptionCount, 0.05
	// A small sample is allowed three standard errors more, since the worst of many rates is tested.
	tolerance := 3 * math.Sqrt(chance*(1-chance)/float64(*sampleSize))
	worstRates, worstCases := map[string]float64{}, map[string]string{}
	for _, courseID := range []string{FirstCourseID, "hsk7-9", "fables", "sayings", CompleteCourseID} {
		entries := listCourseEntries(t, courseID)
		for _, variant := range []struct {
			questionType Type
			usesEnglish  bool
		}{{ChooseMeaning, false}, {ChooseMeaning, true}, {ChooseIdiom, false}, {FillSentence, false}, {FillCharacter, false}, {Listen, false}} {
			generator := NewGenerator(7)
			generator.UsesEnglish = variant.usesEnglish
			questions := generator.NewQuiz(entries, *sampleSize, variant.questionType)
			for name, measure := range blindMeasures {
				rate := measureBestRate(questions, measure)
				if rate > worstRates[name] {
					worstRates[name], worstCases[name] = rate, fmt.Sprintf("%s, %+v", courseID, variant)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(worstRates)) {
		t.Logf("%s: %.1f%% (%s)", name, 100*worstRates[name], worstCases[name])
		assert.LessOrEqual(t, worstRates[name], chance+maxAdvantage+tolerance, name)
	}
}

package generator

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
)

var (
	update = flag.Bool("update", false, "rewrite the golden keyboards")
	every  = flag.Bool("every", false, "check the keyboards of every idiom, which takes minutes")
)

var expectedSizes = map[guess.Level]struct{ keys, candidates int }{
	guess.Learner: {12, 4}, guess.Normal: {20, 8}, guess.Hard: {40, 20},
}

func listSpelledAnswers(keys []rune) (entries []dictionary.Entry) {
	on := make([]bool, slices.Max(keys)+1)
	for _, key := range keys {
		on[key] = true
	}
	for _, entry := range dictionary.ListAnswers() {
		if !slices.ContainsFunc(entry.Chars[:], func(r rune) bool { return int(r) >= len(on) || !on[r] }) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// loadAmbiguousGroups lists, for each written form that can stand for several characters, those characters.
var loadAmbiguousGroups = sync.OnceValue(func() (groups [][]rune) {
	meant := map[rune][]rune{}
	for _, entry := range dictionary.ListEntries() {
		for i, traditional := range []rune(entry.Traditional) {
			for _, form := range []rune{traditional, entry.Chars[i], dictionary.GetCharacter(entry.Chars[i]).Traditional} {
				if meant[form] == nil {
					meant[form] = dictionary.ListSimplifiedForms(form)
				}
				if !slices.Contains(meant[form], entry.Chars[i]) {
					meant[form] = append(meant[form], entry.Chars[i])
				}
			}
		}
	}
	for _, chars := range meant {
		groups = append(groups, chars)
	}
	return slices.DeleteFunc(groups, func(chars []rune) bool { return len(chars) < 2 })
})

// checkHardRules asserts the invariants of every keyboard.
func checkHardRules(t *testing.T, answer string, level guess.Level) {
	t.Helper()
	keys := GenerateKeys(answer, level)
	description := fmt.Sprintf("%s at %s: %s", answer, level, string(keys))
	assert.Len(t, keys, expectedSizes[level].keys, description)
	assert.Equal(t, slices.Compact(slices.Sorted(slices.Values(keys))), keys, description)
	assert.Empty(t, strings.Trim(answer, string(keys)), description)
	candidates := dictionary.CollectTexts(listSpelledAnswers(keys))
	assert.GreaterOrEqual(t, len(candidates), expectedSizes[level].candidates, description)
	assert.Empty(t, strings.Trim(string(keys), answer+strings.Join(candidates, "")), "unused keys of %s", description)
	for _, group := range loadAmbiguousGroups() {
		if present := slices.DeleteFunc(slices.Clone(group), func(r rune) bool { return !slices.Contains(keys, r) }); len(present) > 1 {
			assert.Empty(t, strings.Trim(string(present), answer), "keys with one Traditional form in %s", description)
		}
	}
	for _, entry := range dictionary.ListSpelledEntries(string(keys)) {
		assert.False(t, level == guess.Learner && entry.IsMature && strings.Trim(entry.Text, answer) != "", "%s in %s", entry.Text, description)
	}
}

func checkAllLevels(t *testing.T, answers []string) {
	t.Helper()
	for _, level := range guess.Levels {
		t.Run(string(level), func(t *testing.T) {
			t.Parallel()
			for _, answer := range answers {
				checkHardRules(t, answer, level)
			}
		})
	}
}

func sampleTexts(entries []dictionary.Entry, size int) []string {
	texts := dictionary.CollectTexts(entries)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
	return texts[:min(size, len(texts))]
}

func TestAnyIdiom(t *testing.T) {
	if *every {
		checkAllLevels(t, dictionary.CollectTexts(dictionary.ListEntries()))
		return
	}
	checkAllLevels(t, slices.Concat(sampleTexts(dictionary.ListAnswers(), 60), sampleTexts(dictionary.ListEntries(), 40)))
}

// Idioms whose characters are in few others leave the fewest keys for decoys.
func TestIdiomsOfTheRarestCharacters(t *testing.T) {
	frequency := map[rune]int{}
	for _, entry := range dictionary.ListAnswers() {
		for _, r := range entry.Chars {
			frequency[r]++
		}
	}
	total := func(e dictionary.Entry) int {
		return frequency[e.Chars[0]] + frequency[e.Chars[1]] + frequency[e.Chars[2]] + frequency[e.Chars[3]]
	}
	rarest := func(entries []dictionary.Entry) []string {
		byTotal := func(a, b dictionary.Entry) int { return cmp.Compare(total(a), total(b)) }
		return dictionary.CollectTexts(slices.SortedStableFunc(slices.Values(entries), byTotal)[:30])
	}
	checkAllLevels(t, slices.Concat(rarest(dictionary.ListAnswers()), rarest(dictionary.ListEntries()[len(dictionary.ListAnswers()):])))
}

func TestIdiomsWithAnAmbiguousCharacter(t *testing.T) {
	atRisk := slices.DeleteFunc(slices.Clone(dictionary.ListAnswers()), func(e dictionary.Entry) bool { return !strings.ContainsAny(e.Text, "干乾复覆着著象像") })
	checkAllLevels(t, sampleTexts(atRisk, 40))
}

// A keyboard seldom happens to need both characters of a pair, so this inspects the exclusions themselves.
func TestConflictingCharactersAreNeverBothAllowed(t *testing.T) {
	x, rng := loadIndex(), random(1)
	for _, answer := range []string{"一心一意", "扭转乾坤", "外强中干", "馀音绕梁"} {
		s := newSearch(x, levelConfig{keys: 12}, []rune(answer), &rng, 0)
		for _, group := range loadAmbiguousGroups() {
			allowed := slices.DeleteFunc(slices.Clone(group), func(r rune) bool {
				return s.isExcluded[x.chars[r]] && !strings.ContainsRune(answer, r)
			})
			assert.LessOrEqual(t, len(allowed), 1, "%s allows all of %s", answer, string(allowed))
		}
	}
}

// An answer that shares characters with a mature idiom is the likeliest to spell it.
func TestLearnerKeysSpellNoMatureIdiom(t *testing.T) {
	for _, mature := range dictionary.ListMatureEntries()[:100] {
		for _, answer := range dictionary.SelectAnswers(1, func(e *dictionary.Entry) bool {
			return !e.IsMature && strings.ContainsRune(e.Text, mature.Chars[0]) && strings.ContainsRune(e.Text, mature.Chars[2])
		}) {
			checkHardRules(t, answer, guess.Learner)
		}
	}
}

func TestTextThatIsNoIdiom(t *testing.T) {
	checkAllLevels(t, []string{"龘靐齉爩", "龘龘龘龘", "𠮷𠮷不一", "不一无之", "一一一一", "干乾复覆", "abcd", "一", ""})
}

func TestUnknownLevelIsNormal(t *testing.T) {
	assert.Equal(t, GenerateKeys("一鸣惊人", guess.Normal), GenerateKeys("一鸣惊人", "other"))
}

func TestLearnerDecoysAreWellKnown(t *testing.T) {
	decoyCount, dailyCount := 0, 0
	for _, answer := range sampleTexts(dictionary.ListAnswers(), 200) {
		for _, entry := range listSpelledAnswers(GenerateKeys(answer, guess.Learner)) {
			if entry.Text != answer {
				decoyCount++
				if entry.IsDaily {
					dailyCount++
				}
			}
		}
	}
	// The daily pool is under two fifths of the answers.
	assert.GreaterOrEqual(t, dailyCount*100, decoyCount*75)
}

// Everyone must be dealt the same keyboard, whatever their machine.
func TestGoldenKeyboards(t *testing.T) {
	const path = "testdata/keyboards.tsv"
	var actual strings.Builder
	for _, answer := range slices.Concat(dictionary.ListFirstCycle()[:8], []string{"一心一意", "风风雨雨", "魑魅魍魉", "龘靐齉爩"}) {
		for _, level := range guess.Levels {
			fmt.Fprintf(&actual, "%s\t%s\t%s\n", answer, level, string(GenerateKeys(answer, level)))
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(actual.String()), 0o644))
	}
	expected, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(expected), actual.String(), "if the change is intended, run with -update")
}

func BenchmarkKeys(b *testing.B) {
	answers := sampleTexts(dictionary.ListAnswers(), 1000)
	for _, level := range guess.Levels {
		b.Run(string(level), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				GenerateKeys(answers[i%len(answers)], level)
			}
		})
	}
}

func BenchmarkIndex(b *testing.B) {
	loadIndex()
	for b.Loop() {
		buildIndex()
	}
}

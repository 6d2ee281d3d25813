package study

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
)

// functionCharacters are blanked only in an idiom that has no other, since they test nothing.
const functionCharacters = "一不之而无其以于有为"

// interchangeableGroups are homophones that writers accept for each other, in spellings that the dictionary may lack.
var interchangeableGroups = strings.Fields(`彩采 象像相 惟唯维 作做坐座 的地得 分份 副符付 辞词 叠迭 荫阴 元原源缘 画划 烦繁 利厉励砺力 连联 决绝 须需
至致 只支枝肢 熔溶融 消销 振震 度渡 反返翻番 合和 记纪 义意 飘漂 形型 含涵 宏洪鸿弘 定订 皇惶 摩磨 辩辨 常长 具俱 查察 练炼 玄悬 他她它 已以
廷庭 息熄 曲屈 受授 伏服 复覆 名明 气汽 藉借 直值 巨钜 涌踊 溜遛 拣捡 暗黯 燥躁 奋愤忿 途涂 嘉佳 荧萤 蜂锋峰 仓苍沧 型行 贯惯 旁傍 详祥 雕凋 梁粱
伸申 扬洋 漫满 慢漫 勿毋无 与予于 交缴 赔陪 指趾 弛驰 游悠优 轮伦 情晴 胜盛 事世 成呈 知智 见现 志誌 尽进 依倚 语言 妄罔 摇遥 扎札 莫末没`)

func areInterchangeable(x, y rune) bool {
	return slices.ContainsFunc(interchangeableGroups, func(group string) bool {
		return strings.ContainsRune(group, x) && strings.ContainsRune(group, y)
	})
}

// characterCandidate is a character of the answers, with the number of its occurrences in them.
type characterCandidate struct {
	simplified, traditional rune
	letters, final          string
	frequency               int
}

// minCharacterFrequency keeps out characters that a learner would reject because they are unfamiliar.
const minCharacterFrequency = 2

var loadCharacterFrequencies = sync.OnceValue(func() map[rune]int {
	frequencies, answers := map[rune]int{}, dictionary.ListAnswers()
	for i := range answers {
		for _, character := range answers[i].Chars {
			frequencies[character]++
		}
	}
	return frequencies
})

func newCharacterCandidate(simplified rune, syllable pinyin.Syllable) characterCandidate {
	_, final := syllable.SplitParts()
	return characterCandidate{simplified, dictionary.GetCharacter(simplified).Traditional, syllable.Letters, final.Name, loadCharacterFrequencies()[simplified]}
}

var loadCharacterCandidates = sync.OnceValue(func() (candidates []*characterCandidate) {
	for simplified, frequency := range loadCharacterFrequencies() {
		if frequency >= minCharacterFrequency {
			candidates = append(candidates, new(newCharacterCandidate(simplified, pinyin.Parse(dictionary.GetCharacter(simplified).Reading))))
		}
	}
	slices.SortFunc(candidates, func(x, y *characterCandidate) int { return cmp.Compare(x.simplified, y.simplified) })
	return candidates
})

// blank is a character of an idiom that a question can omit.
type blank struct {
	characterCandidate
	// displayed is the character in the generator's script.
	displayed string
}

// listBlanks returns, shuffled, the characters of q.Entry that q.Clue does not reveal. It prefers those that occur once and are not functionCharacters.
func (g *Generator) listBlanks(q *Question) (blanks []blank) {
	idiom, simplified, syllables := g.formatIdiom(q.Entry), []rune(q.Entry.Text), q.Entry.GetSyllables()
	displayed, minCost := []rune(idiom), math.MaxInt
	if len(displayed) != len(simplified) {
		return nil
	}
	for _, index := range g.Rand.Perm(len(displayed)) {
		character, text := simplified[index], string(displayed[index])
		cost := strings.Count(idiom, text)
		if !dictionary.IsHan(character) || strings.Contains(q.Clue, text) || cost == len(displayed) {
			continue
		}
		if strings.ContainsRune(functionCharacters, character) {
			cost += 2
		}
		if cost < minCost {
			blanks, minCost = nil, cost
		}
		syllable := pinyin.Parse(dictionary.GetCharacter(character).Reading)
		if len(syllables) == len(simplified) {
			syllable = syllables[index]
		}
		if cost == minCost {
			blanks = append(blanks, blank{newCharacterCandidate(character, syllable), text})
		}
	}
	return blanks
}

func (g *Generator) formatCharacter(candidate *characterCandidate) string {
	if g.IsTraditional {
		return string(candidate.traditional)
	}
	return string(candidate.simplified)
}

// isWrongCharacter reports whether candidate is absent from the question, and makes no accepted spelling in answer's position.
func (g *Generator) isWrongCharacter(q *Question, answer *blank, candidate *characterCandidate) bool {
	isHeadword := func(text string) bool {
		entry, _ := dictionary.ResolveText(text)
		return entry != nil
	}
	idiom, text := g.formatIdiom(q.Entry), g.formatCharacter(candidate)
	return !strings.Contains(idiom+q.Clue, text) && !strings.ContainsRune(q.Entry.Text, candidate.simplified) &&
		!areInterchangeable(answer.simplified, candidate.simplified) && !isHeadword(strings.ReplaceAll(idiom, answer.displayed, text)) &&
		!isHeadword(strings.ReplaceAll(q.Entry.Text, string(answer.simplified), string(candidate.simplified)))
}

// characterRelations are homophone, rhyme and any, in order of preference.
var characterRelations = []func(x, y *characterCandidate) bool{
	func(x, y *characterCandidate) bool { return x.letters == y.letters },
	func(x, y *characterCandidate) bool { return x.final == y.final },
	func(_, _ *characterCandidate) bool { return true },
}

// addCharacterOptions blanks a character, and sets options that are related to it.
func (g *Generator) addCharacterOptions(q *Question) bool {
	blanks, candidates := g.listBlanks(q), shuffleCopy(g.Rand, loadCharacterCandidates())
	for _, required := range listQuotas(g.Rand) {
		for _, isRelated := range characterRelations {
			for _, answer := range blanks {
				compare := func(candidate *characterCandidate) (comparison, bool) {
					return comparison{rankMeasure: cmp.Compare(candidate.frequency, answer.frequency)}, isRelated(candidate, &answer.characterCandidate)
				}
				isAcceptable := func(candidate *characterCandidate, selected []*characterCandidate) bool {
					isDuplicate := func(other *characterCandidate) bool { return g.formatCharacter(other) == g.formatCharacter(candidate) }
					return !slices.ContainsFunc(selected, isDuplicate) && g.isWrongCharacter(q, &answer, candidate)
				}
				var distractors []Option
				for _, candidate := range fillQuota(required, candidates, compare, isAcceptable) {
					distractors = append(distractors, Option{Text: g.formatCharacter(candidate)})
				}
				if distractors != nil {
					q.Prompt = strings.ReplaceAll(g.formatIdiom(q.Entry), answer.displayed, CharacterBlank)
					g.setOptions(q, Option{Text: answer.displayed}, distractors)
					return true
				}
			}
		}
	}
	return false
}

// addShuffledCharacters sets the idiom's characters as options, unless another order of them is an idiom too.
func (g *Generator) addShuffledCharacters(q *Question) bool {
	characters := []rune(dictionary.NormalizeText(g.formatIdiom(q.Entry)))
	if len(characters) < 3 || len(characters) > maxOrderLength || len(slices.Compact(slices.Clone(characters))) == 1 || hasAnagram(q.Entry) {
		return false
	}
	shuffled := characters
	for slices.Equal(shuffled, characters) {
		shuffled = shuffleCopy(g.Rand, characters)
	}
	for _, character := range shuffled {
		q.Options = append(q.Options, Option{Text: string(character)})
	}
	return true
}

func hasAnagram(entry *dictionary.Entry) bool {
	sortCharacters := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	return slices.ContainsFunc(dictionary.ListSpelledEntries(entry.Text), func(other *dictionary.Entry) bool {
		return other.Text != entry.Text && slices.Equal(sortCharacters(other.Text), sortCharacters(entry.Text))
	})
}

package study

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/engine/dictionary"
)

func TestEveryQuestionIsWellFormed(t *testing.T) {
	entries := slices.Concat(listCourseEntries(t, CompleteCourseID), listCourseEntries(t, "sayings"), listCourseEntries(t, "tbcl"))
	rapid.Check(t, func(t *rapid.T) {
		generator := NewGenerator(rapid.Uint64().Draw(t, "seed"))
		generator.IsTraditional, generator.UsesEnglish = rapid.Bool().Draw(t, "traditional"), rapid.Bool().Draw(t, "english")
		entry := entries[generator.Rand.IntN(len(entries))]
		idiom := generator.formatIdiom(entry)
		for _, questionType := range allTypes {
			question, ok := generator.NewQuestion(entry, questionType)
			if !ok {
				continue
			}
			if questionType != ChooseMeaning && questionType != Flashcard {
				assert.NotContains(t, question.Prompt+question.Clue, idiom)
			}
			if !question.IsMultipleChoice() {
				continue
			}
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(listOptionTexts(&question)))), OptionCount)
			for index, option := range question.Options {
				switch isAnswer := index == question.AnswerIndex; {
				case questionType == FillCharacter:
					resolved, _ := dictionary.ResolveText(strings.ReplaceAll(question.Prompt, CharacterBlank, option.Text))
					assert.Equal(t, isAnswer, resolved != nil, "%s with %s", question.Prompt, option.Text)
					assert.NotContains(t, question.Prompt+question.Clue, option.Text)
				case isAnswer:
					assert.Same(t, entry, option.Entry)
				default:
					assert.True(t, option.Entry.IsGeneralPurpose(), option.Entry.Text)
					assert.NotContains(t, entry.GetDetails().Similar, option.Entry)
					assert.NotContains(t, option.Entry.GetDetails().Similar, entry)
				}
			}
		}
	})
}

func TestNearlyEveryIdiomSupportsEachType(t *testing.T) {
	entries := listCourseEntries(t, "hsk7-9")[:200]
	for _, questionType := range allTypes {
		generator, supportedCount := NewGenerator(1), 0
		for _, entry := range entries {
			if _, ok := generator.NewQuestion(entry, questionType); ok {
				supportedCount++
			}
		}
		assert.Greater(t, supportedCount, len(entries)*3/4, questionType)
	}
}

func TestWrongOptionsShareACharacterSoundOrTopic(t *testing.T) {
	questions, relatedCount := NewGenerator(1).NewQuiz(listCourseEntries(t, "hsk7-9"), 300, ChooseMeaning, ChooseIdiom, FillSentence), 0
	for _, question := range questions {
		if !slices.ContainsFunc(question.Options, func(option Option) bool {
			return countSharedCharacters(option.Entry.Text, question.Entry.Text) == 0 && !containsAny(option.Entry.ListTopics(), question.Entry.ListTopics()) &&
				!containsAny(listToneless(Option{Text: option.Entry.Text}), listToneless(Option{Text: question.Entry.Text}))
		}) {
			relatedCount++
		}
	}
	t.Logf("%d of %d questions", relatedCount, len(questions))
	assert.Greater(t, relatedCount, len(questions)*3/4)
}

func TestSynonymsAreSimilar(t *testing.T) {
	for _, pair := range []string{"画蛇添足 多此一举", "一心一意 全心全意", "兴高采烈 欢天喜地", "千山万水 万水千山", "目瞪口呆 大吃一惊"} {
		x, y, _ := strings.Cut(pair, " ")
		assert.True(t, AreSimilar(dictionary.FindEntry(x), dictionary.FindEntry(y)), pair)
	}
	assert.False(t, AreSimilar(dictionary.FindEntry("画蛇添足"), dictionary.FindEntry("山清水秀")))
}

func TestIdiomsThatFitTheSameSentenceAreNotOptionsOfIt(t *testing.T) {
	for _, pair := range []string{"五光十色 各式各样", "闷闷不乐 心不在焉", "齐心协力 小心翼翼", "众所周知 理所当然", "纸上谈兵 自以为是", "不知所措 犹豫不决"} {
		answer, other, _ := strings.Cut(pair, " ")
		assert.True(t, new(describeSense(dictionary.FindEntry(answer))).canShareSentenceWith(dictionary.FindEntry(other)), pair)
	}
}

func TestAQuizIsDeterministicAndRepeatsNoIdiomEarly(t *testing.T) {
	entries := listCourseEntries(t, FirstCourseID)[:10]
	questions := NewGenerator(3).NewQuiz(entries, 25, QuizTypes...)
	require.Len(t, questions, 25)
	assert.Equal(t, questions, NewGenerator(3).NewQuiz(entries, 25, QuizTypes...))
	assert.NotEqual(t, questions, NewGenerator(4).NewQuiz(entries, 25, QuizTypes...))
	var asked []*dictionary.Entry
	for _, question := range questions[:10] {
		asked = append(asked, question.Entry)
	}
	assert.ElementsMatch(t, entries, asked)
	assert.Empty(t, NewGenerator(3).NewQuiz([]*dictionary.Entry{dictionary.DescribeText("桌椅板凳")}, 5, ChooseMeaning))
}

func TestExcludedIdiomsAreNeverOptions(t *testing.T) {
	generator := NewGenerator(1)
	generator.Excluded = listOptionTexts(newTestQuestion(t, "画蛇添足", ChooseIdiom))
	question, _ := generator.NewQuestion(dictionary.FindEntry("画蛇添足"), ChooseIdiom)
	assert.Len(t, slices.DeleteFunc(listOptionTexts(&question), func(text string) bool { return slices.Contains(generator.Excluded, text) }), distractorCount)
}

func TestOwnEntriesGetTheTypesThatTheirTextAllows(t *testing.T) {
	for _, testCase := range []struct {
		text       string
		annotation dictionary.Annotation
		expected   []Type
	}{
		{"桌椅板凳", dictionary.Annotation{}, []Type{FillCharacter, Flashcard}},
		{"桌椅板凳", dictionary.Annotation{Meaning: "桌椅板凳就是家具", Example: "请把桌椅板凳搬出去。"}, allTypes},
		{"高兴", dictionary.Annotation{English: "glad"}, []Type{ChooseMeaning, FillCharacter, Listen, Recall, Flashcard}},
		{"哈", dictionary.Annotation{}, []Type{Flashcard}},
	} {
		var supported []Type
		for _, questionType := range allTypes {
			if question, ok := NewGenerator(1).NewQuestion(dictionary.DescribeAnnotated(testCase.text, testCase.annotation), questionType); ok {
				supported = append(supported, questionType)
				assert.False(t, questionType == ChooseIdiom && strings.Contains(question.Prompt, testCase.text))
			}
		}
		assert.Equal(t, testCase.expected, supported, testCase.text)
	}
}

func TestAnIdiomWithAnAnagramIsNeverShuffled(t *testing.T) {
	_, ok := NewGenerator(1).NewQuestion(dictionary.FindEntry("事半功倍"), OrderCharacters)
	assert.False(t, ok)
}

func TestParseAnswer(t *testing.T) {
	choice, order, recall := newTestQuestion(t, "画蛇添足", ChooseIdiom), newTestQuestion(t, "画蛇添足", OrderCharacters), newTestQuestion(t, "画蛇添足", Recall)
	numbers := ""
	for character := range strings.SplitSeq("画蛇添足", "") {
		numbers += string('1'+rune(slices.Index(listOptionTexts(order), character))) + " "
	}
	for _, testCase := range []struct {
		question            *Question
		typed               string
		isCorrect, isAnswer bool
	}{
		{choice, string('１' + rune(choice.AnswerIndex)), true, true}, {choice, "畫蛇添足", true, true},
		{choice, string('1' + rune((choice.AnswerIndex+1)%OptionCount)), false, true}, {choice, "5", false, false}, {choice, "0", false, false}, {choice, "!", false, false},
		{order, numbers, true, true}, {order, "画蛇添足", true, true}, {order, "1234", false, true}, {order, "12", false, false}, {order, "1239", false, false},
		{recall, "Hua She Tian Zu", true, true}, {recall, "hua4she2tian1zu2", true, true}, {recall, "ㄏㄨㄚˋㄕㄜˊㄊㄧㄢㄗㄨˊ", true, true},
		{recall, "畫蛇添足", true, true}, {recall, "huashe", false, true}, {recall, "画龙点睛", false, true}, {recall, "3", false, false},
	} {
		_, isCorrect, isAnswer := testCase.question.ParseAnswer(testCase.typed)
		assert.Equal(t, []bool{testCase.isCorrect, testCase.isAnswer}, []bool{isCorrect, isAnswer}, "%s: %s", testCase.question.Type, testCase.typed)
	}
}

func BenchmarkNewQuestion(b *testing.B) {
	entries := listCourseEntries(b, CompleteCourseID)
	for _, questionType := range allTypes[:6] {
		b.Run(string(questionType), func(b *testing.B) {
			generator := NewGenerator(1)
			for b.Loop() {
				generator.NewQuestion(entries[generator.Rand.IntN(len(entries))], questionType)
			}
		})
	}
}

func TestAnOwnMeaningIsAskedAmongOwnMeanings(t *testing.T) {
	texts := strings.Fields("走投无路 愚公移山 对牛弹琴 狐假虎威 井底之蛙 画蛇添足 胸有成竹 光盘行动")
	meanings := strings.Fields("没办法了 坚持到底 白费口舌 借势吓人 见识很少 多余一步 早有把握 不剩饭菜")
	peers := []*dictionary.Entry{dictionary.FindEntry("亡羊补牢")}
	for index, text := range texts {
		peers = append(peers, dictionary.DescribeAnnotated(text, dictionary.Annotation{Meaning: meanings[index]}))
	}
	for index, entry := range peers[1:] {
		generator := NewGenerator(uint64(index))
		generator.Peers = peers
		question, ok := generator.NewQuestion(entry, ChooseMeaning)
		require.True(t, ok, entry.Text)
		assert.Subset(t, meanings, listOptionTexts(&question))
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(listOptionTexts(&question)))), OptionCount)
		assert.Equal(t, meanings[index], question.Options[question.AnswerIndex].Text)
	}

	generator := NewGenerator(1)
	generator.Peers = peers
	question, _ := generator.NewQuestion(peers[0], ChooseMeaning)
	for _, text := range listOptionTexts(&question) {
		assert.NotContains(t, meanings, text, "a dictionary meaning is asked among dictionary meanings")
	}
	generator.Peers = peers[:OptionCount]
	_, ok := generator.NewQuestion(peers[1], ChooseMeaning)
	assert.True(t, ok, "too few own meanings fall back to the dictionary")
}

func TestAnIdiomOfAShortListIsAskedAmongItsPeers(t *testing.T) {
	texts := strings.Fields("亡羊补牢 愚公移山 对牛弹琴 狐假虎威 井底之蛙 画蛇添足 胸有成竹 杯弓蛇影 多此一举 五十步笑百步")
	var peers []*dictionary.Entry
	for _, text := range texts {
		peers = append(peers, dictionary.FindEntry(text))
	}
	for seed := range uint64(20) {
		generator := NewGenerator(seed)
		generator.Peers, generator.UsesEnglish = peers, true
		question, ok := generator.NewQuestion(dictionary.FindEntry("画蛇添足"), ChooseIdiom)
		require.True(t, ok)
		assert.Subset(t, texts[:8], listOptionTexts(&question), "neither the synonym nor the longer saying is an option")
	}
}

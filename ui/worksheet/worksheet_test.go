package worksheet

import (
	"bytes"
	"image"
	_ "image/png"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/study"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/format"
)

var fables = app.List{Name: "Week 3", Idioms: strings.Fields("守株待兔 画蛇添足 亡羊补牢 刻舟求剑 滥竽充数")}

func newTestOptions(exercises ...Exercise) Options {
	return Options{Exercises: exercises, HasAnswerKey: true, Paper: A4, Readings: pinyin.Hidden, VersionCount: 1}
}

// readPages returns the text of pages, a run to a line.
func readPages(pages ...box) string {
	var lines []string
	for _, page := range pages {
		for _, run := range page.texts {
			lines = append(lines, run.text)
		}
	}
	return strings.Join(lines, "\n")
}

func TestAnswersAreOnlyOnTheKeyPage(t *testing.T) {
	for _, exercise := range []Exercise{MissingCharacters, Writing} {
		options := newTestOptions(exercise)
		pages := Build(fables, options).pages
		require.Len(t, pages, 2)
		for _, idiom := range fables.Idioms {
			assert.NotContains(t, strings.ReplaceAll(readPages(pages[0]), "\n", ""), idiom)
			assert.Contains(t, readPages(pages[1]), idiom)
		}
		options.HasAnswerKey = false
		assert.Equal(t, pages[:1], Build(fables, options).pages)
	}
}

func TestMatchingKeyNamesTheLetterOfEachMeaning(t *testing.T) {
	for seed := range uint64(10) {
		options := newTestOptions(Matching)
		options.Seed = seed
		pages := Build(fables, options).pages
		for _, entry := range fables.ListEntries() {
			before, _, isFound := strings.Cut(readPages(pages[1]), " "+entry.Text)
			require.True(t, isFound)
			assert.Contains(t, readPages(pages[0]), before[len(before)-1:]+".\n"+entry.GetMeaning().Chinese)
		}
	}
}

func TestSentenceKeyFollowsTheOrderOfTheSentences(t *testing.T) {
	pages := Build(fables, newTestOptions(Sentences)).pages
	sheet, key := strings.ReplaceAll(readPages(pages[0]), "\n", ""), readPages(pages[1])
	for _, entry := range fables.ListEntries() {
		before, _, isFound := strings.Cut(key, "\n"+entry.Text)
		require.True(t, isFound)
		assert.Contains(t, sheet, before[len(before)-2:]+strings.Replace(entry.GetDetails().Example.Chinese.GetText(false), entry.Text, "", 1))
	}
}

func TestWritingAlwaysHasReadingsInTheStandard(t *testing.T) {
	list, options := app.List{Idioms: []string{"微不足道"}}, newTestOptions(Writing)
	assert.Contains(t, readPages(Build(list, options).pages[0]), "wēi")
	options.Standard = guess.Taiwan
	assert.Contains(t, readPages(Build(list, options).pages[0]), "ㄨ\nㄟ\nˊ")
}

func TestBlanksLeaveOneIdiomThatFits(t *testing.T) {
	for seed, text := range strings.Fields("一心一意 千言万语 守株待兔 不知不觉 大同小异") {
		entry := dictionary.FindEntry(text)
		blankMask := selectBlanks(rand.New(rand.NewPCG(uint64(seed), 0)), entry)
		require.NotZero(t, blankMask)
		var matches []string
		for _, candidate := range dictionary.ListEntries() {
			for index := range dictionary.Length {
				if blankMask>>index&1 == 1 {
					candidate.Chars[index] = entry.Chars[index]
				}
			}
			if candidate.Chars == entry.Chars {
				matches = append(matches, candidate.Text)
			}
		}
		assert.Equal(t, []string{text}, matches)
	}
}

func TestSimilarIdiomsAreInDifferentGroups(t *testing.T) {
	entries := app.List{Idioms: strings.Fields("画蛇添足 多此一举 亡羊补牢 春暖花开")}.ListEntries()
	require.True(t, study.AreSimilar(entries[0], entries[1]))
	groups := groupDissimilar(entries, 2)
	assert.ElementsMatch(t, entries, slices.Concat(groups...))
	for _, group := range groups {
		assert.False(t, study.AreSimilar(group[0], group[1]))
	}
}

func TestVersionsDifferAndAreReproducible(t *testing.T) {
	options := newTestOptions(Writing)
	options.VersionCount = 2
	pages := Build(fables, options).pages
	require.Len(t, pages, 4)
	assert.Contains(t, readPages(pages[3]), "参考答案 · B 卷")
	assert.NotEqual(t, readPages(pages[0]), strings.ReplaceAll(readPages(pages[1]), "B 卷", "A 卷"))
	assert.Equal(t, pages, Build(fables, options).pages)
}

func TestOwnEntriesArePrintedAndOmissionsReported(t *testing.T) {
	list := app.List{Idioms: []string{"守株待兔", "内卷", "躺平摆烂"}, Annotations: map[string]dictionary.Annotation{
		"内卷": {Meaning: "过度竞争😀", Example: "大家别再内卷了。"},
	}}
	document := Build(list, newTestOptions(Exercises...))
	text := readPages(document.pages...)
	assert.Contains(t, text, "过度竞争□")
	assert.Contains(t, text, "大家别再\n了。")
	assert.Equal(t, "😀", document.MissingChars)
	assert.Equal(t, []string{"躺平摆烂"}, document.Omitted[Matching])
	assert.Equal(t, []string{"躺平摆烂"}, document.Omitted[Sentences])
	assert.Contains(t, document.Omitted[Crossword], "内卷")
	notices := document.ListNotices(&format.Formatter{Catalogue: i18n.LoadCatalogue(i18n.English)})
	assert.Contains(t, notices, "Left out of the sentences, for lack of an example: 躺平摆烂")
}

func TestCrosswordsHoldEveryIdiomWithItsClue(t *testing.T) {
	list, options := app.List{Idioms: dictionary.CollectTexts(dictionary.ListAnswers()[:20])}, newTestOptions(Crossword)
	document := Build(list, options)
	assert.Empty(t, document.Omitted)
	text := strings.ReplaceAll(readPages(document.pages...), "\n", "")
	for _, idiom := range slices.Concat(list.Idioms, document.Fillers) {
		assert.Contains(t, text, dictionary.FindEntry(idiom).GetMeaning().Chinese)
	}
	assert.Equal(t, document, Build(list, options))
}

func TestNothingToPrint(t *testing.T) {
	for _, document := range []*Document{Build(app.List{}, newTestOptions(Exercises...)), Build(fables, newTestOptions())} {
		assert.Zero(t, document.CountPages())
		assert.Error(t, document.WritePDF(io.Discard))
	}
}

func TestEverythingIsInsideTheMargins(t *testing.T) {
	longTexts := []string{"", strings.Repeat("长", lists.MaxAnnotationLength), strings.Repeat("W", lists.MaxAnnotationLength), strings.Repeat("，", lists.MaxAnnotationLength)}
	rapid.Check(t, func(t *rapid.T) {
		list := app.List{Name: strings.Repeat("题", rapid.IntRange(1, app.MaxListName).Draw(t, "title length")), Annotations: map[string]dictionary.Annotation{}}
		for _, index := range rapid.SliceOfNDistinct(rapid.IntRange(0, dictionary.CountEntries()-1), 1, 8, rapid.ID).Draw(t, "entry indexes") {
			text, longText := dictionary.GetEntryAt(index).Text, rapid.SampledFrom(longTexts).Draw(t, "annotation")
			list.Idioms, list.Annotations[text] = append(list.Idioms, text), dictionary.Annotation{Meaning: longText, Example: text + longText}
		}
		list.Idioms = append(list.Idioms, rapid.SampledFrom([]string{"卷", strings.Repeat("装", dictionary.MaxSayingLength), "星星之火，可以燎原"}).Draw(t, "other text"))
		options := Options{
			Exercises: []Exercise{rapid.SampledFrom(Exercises).Draw(t, "exercise")}, HasAnswerKey: true, VersionCount: 1,
			Paper: rapid.SampledFrom(Papers).Draw(t, "paper"), IsTraditional: rapid.Bool().Draw(t, "traditional"), UsesEnglish: rapid.Bool().Draw(t, "English"),
			Readings: rapid.SampledFrom([]pinyin.Style{pinyin.Marks, pinyin.Zhuyin, pinyin.Hidden}).Draw(t, "readings"), AnnotatesProse: rapid.Bool().Draw(t, "annotate"),
		}
		document := Build(list, options)
		assert.Empty(t, document.MissingChars)
		width, height := options.Paper.GetSize()
		for _, page := range document.pages {
			for _, run := range page.texts {
				require.True(t, run.x >= sideMargin-1 && run.x+run.width <= width-sideMargin+1 && run.y <= height-footerMargin+10, "%+v", run)
			}
			for _, next := range page.lines {
				endX, endY := next.x+next.length, next.y
				if next.isVertical {
					endX, endY = next.x, next.y+next.length
				}
				require.True(t, endX <= width-sideMargin+1 && endY <= height-footerMargin, "%+v", next)
			}
		}
	})
}

func TestSelectPaper(t *testing.T) {
	for locale, expected := range map[string]Paper{"en-US": Letter, "fr-CA": Letter, "en": A4, "en-GB": A4, "zh-TW": A4, "": A4} {
		assert.Equal(t, expected, selectPaper(locale), locale)
	}
}

// TestPDFHasRealTextAndMatchesThePreview reads the PDF with Poppler.
func TestPDFHasRealTextAndMatchesThePreview(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("poppler-utils is not installed")
	}
	list, options := fables, newTestOptions(Exercises...)
	// The title has a character of the supplement, one beyond the Basic Multilingual Plane, and PDF's delimiters.
	list.Name, options.IsTraditional = `氙𬘓 (a\b)`, true
	document := Build(list, options)
	var pdf bytes.Buffer
	require.NoError(t, document.WritePDF(&pdf))
	runPoppler := func(name string, args ...string) []byte {
		command := exec.Command(name, args...)
		command.Stdin = bytes.NewReader(pdf.Bytes())
		output, err := command.Output()
		require.NoError(t, err)
		return output
	}
	text := string(runPoppler("pdftotext", "-", "-"))
	assert.Equal(t, document.CountPages(), strings.Count(text, "\f"))
	for _, expected := range []string{list.Name, "畫蛇添足", "參考答案", dictionary.FindEntry("亡羊补牢").GetMeaningAids().Traditional} {
		assert.Contains(t, text, expected)
	}

	printed, _, err := image.Decode(bytes.NewReader(runPoppler("pdftoppm", "-png", "-singlefile", "-thinlinemode", "shape", "-r", "288", "-")))
	require.NoError(t, err)
	previewed, err := document.RenderPage(0, printed.Bounds().Dx())
	require.NoError(t, err)
	assert.InDeltaSlice(t, measureInk(printed), measureInk(previewed), 0.02)
}

// measureInk returns the mean darkness, from 0 to 1, of each 200-pixel square of the top of page.
func measureInk(page image.Image) []float64 {
	const side, squareCount = 200, 11
	darkness := make([]float64, squareCount*squareCount)
	for y := range side * squareCount {
		for x := range side * squareCount {
			red, _, _, _ := page.At(x, y).RGBA()
			darkness[y/side*squareCount+x/side] += (1 - float64(red)/0xFFFF) / (side * side)
		}
	}
	return darkness
}

func BenchmarkWritePDF(b *testing.B) {
	for name, idiomCount := range map[string]int{"30 idioms": 30, "1000 idioms": 1000} {
		list, options := app.List{Name: name, Idioms: dictionary.CollectTexts(dictionary.ListAnswers()[500 : 500+idiomCount])}, newTestOptions(Exercises...)
		options.Readings = pinyin.Marks
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, Build(list, options).WritePDF(io.Discard))
			}
		})
	}
}

func BenchmarkRenderPage(b *testing.B) {
	document := Build(fables, newTestOptions(Exercises...))
	for b.Loop() {
		_, err := document.RenderPage(0, 900)
		require.NoError(b, err)
	}
}

func TestFillersAreDistinctAndOutsideTheList(t *testing.T) {
	list := app.List{Idioms: strings.Fields("守株待兔 亡羊补牢 刻舟求剑 画蛇添足 滥竽充数 掩耳盗铃 自相矛盾 狐假虎威 井底之蛙 对牛弹琴 拔苗助长 杯弓蛇影 一心一意 三心二意 走投无路 画龙点睛 愚公移山 光盘行动 胸有成竹")}
	options := newTestOptions(Crossword)
	for options.Seed = range uint64(8) {
		fillers := Build(list, options).Fillers
		require.NotEmpty(t, fillers)
		all := slices.Concat(list.Idioms, fillers)
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(all))), len(all), "seed %d: %v", options.Seed, fillers)
	}
}

package homework

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists"
)

func createAssignment(t require.TestingT, task Task, items ...lists.Item) Assignment {
	assignment, _, err := NewAssignment("三年级二班第十二周 寓言故事与历史故事", task, 1812, items)
	require.NoError(t, err)
	return assignment
}

func wrapText(text string, lineLength int, separator string) string {
	var lines []string
	for line := range slices.Chunk([]rune(text), lineLength) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, separator)
}

func TestThirtyKnownIdiomsTakeUnder300Characters(t *testing.T) {
	for texts := range slices.Chunk(dictionary.CollectTexts(dictionary.ListAnswers()), 30) {
		items := lists.NewItems(texts)
		items[0].Meaning = "老师自己的释义。"
		assignment := createAssignment(t, Tasks[0], items...).RemoveOptionalNotes()
		code := assignment.EncodeCode()
		require.Less(t, len(code), 300, texts)
		require.Equal(t, Codes{Assignments: []Assignment{assignment}}, FindCodes(code))
	}
}

// TestReleasedCodesStayReadable has literal codes, since pupils and teachers update at different times.
func TestReleasedCodesStayReadable(t *testing.T) {
	assignment, _, err := NewAssignment("Week 1", MixedQuiz, 1812, lists.NewItems([]string{"画蛇添足", "欲速则不达"}))
	require.NoError(t, err)
	result := Result{assignment.ID, "小明", Marks{Hinted, Correct}}
	const chat = "CYA1-AAApREtMOeMGV2VlayAxA5QON1INBP8P5qyy6YCf5YiZ5LiN6L6+AAAAAAADf4dy CYR1-AAAOREtMOeMG5bCP5piOAgYEcTeb"
	assert.Equal(t, Codes{Assignments: []Assignment{assignment}, Results: []LocatedResult{{result, 1}}}, FindCodes(chat))
}

func TestOwnEntriesTravelWithTheirNotes(t *testing.T) {
	own := lists.Item{Text: "长乐银行", Annotation: dictionary.Annotation{Reading: "cháng lè yín háng", Meaning: "一家银行。"}}
	assignment, skipped, err := NewAssignment("Week 1", Tasks[0], 1812, []lists.Item{own, {Text: "欲速则不达"}})
	require.NoError(t, err)
	assert.Equal(t, []string{"欲速则不达"}, skipped)
	assert.Equal(t, []lists.Item{own}, FindCodes(assignment.RemoveOptionalNotes().EncodeCode()).Assignments[0].Items)
}

func drawResult(t *rapid.T) Result {
	marks := rapid.SliceOfN(rapid.SampledFrom([]Mark{Unplayed, Correct, Hinted, Missed}), 1, 100).Draw(t, "marks")
	return Result{"0123456789", rapid.SampledFrom([]string{"王小明", "Zoë O'Neil", "=1+1"}).Draw(t, "pupil"), marks}
}

func TestCodesSurviveWrappingAndSurroundingText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		result := drawResult(t)
		code := wrapText(result.EncodeCode(), rapid.IntRange(1, 80).Draw(t, "line length"), rapid.SampledFrom([]string{"\n", "\r\n", "\n> ", " ", "=\n", "\u200b"}).Draw(t, "separator"))
		if rapid.Bool().Draw(t, "is full-width") {
			code = width.Widen.String(code)
		}
		surroundings := rapid.SampledFrom([]string{"", "老师好：", "thanks", "CY", "\"", "-"})
		codes := FindCodes("10:32\n" + surroundings.Draw(t, "before") + code + surroundings.Draw(t, "after"))
		assert.Equal(t, Codes{Results: []LocatedResult{{result, 2}}}, codes)
	})
}

func TestADamagedCodeIsNamedAndSparesItsNeighbour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		result := drawResult(t)
		code := result.EncodeCode()
		offset := rapid.IntRange(markerLength, len(code)-1).Draw(t, "offset")
		replacement := string(alphabet[(strings.IndexByte(alphabet, code[offset])+1)%len(alphabet)])
		damaged := rapid.SampledFrom([]string{code[:offset], code[:offset] + code[offset+1:], code[:offset] + replacement + code[offset+1:]}).Draw(t, "damaged")
		if strings.HasPrefix(damaged+code, code) {
			t.Skip("the start of the next line completes the code, as a wrapped line would")
		}
		codes := FindCodes(damaged + "\n" + code)
		assert.Equal(t, []LocatedResult{{result, 2}}, codes.Results)
		require.Len(t, codes.Problems, 1)
		assert.Equal(t, Damaged, codes.Problems[0].Cause)
	})
	code := Result{"0123456789", "王小明", make(Marks, 30)}.EncodeCode()
	assert.Equal(t, []Problem{{Damaged, 1, "王小明"}}, FindCodes(code[:len(code)-6]).Problems)
	assert.Equal(t, Newer, FindCodes("CYR2-AAAA").Problems[0].Cause)
}

func TestHandingInAgainCountsOnce(t *testing.T) {
	var table Table
	for _, testCase := range []struct {
		pupil     string
		marks     Marks
		isChanged bool
	}{
		{"10 Ann Li", Marks{Correct, Unplayed}, true}, {"10 ann li", Marks{Correct, Missed}, true}, {"10 Ann Li", Marks{Correct, Unplayed}, false},
		{"10 Ann Li", Marks{Correct, Missed}, false}, {"10 Ann Li", Marks{Hinted, Missed}, true}, {"9 Bo", Marks{Correct, Correct}, true},
	} {
		assert.Equal(t, testCase.isChanged, table.AddResult(Result{Pupil: testCase.pupil, Marks: testCase.marks}), testCase)
	}
	assert.Equal(t, []Row{{"9 Bo", Marks{Correct, Correct}, 2}, {"10 Ann Li", Marks{Correct, Missed}, 0}, {"10 Ann Li (2)", Marks{Hinted, Missed}, 1}}, table.ListRows())
}

func TestTheHardestIdiomsIgnoreUnplayedOnes(t *testing.T) {
	table := Table{Assignment: Assignment{Items: make([]lists.Item, 4)}}
	for index, marks := range []Marks{{Correct, Hinted, Missed, Unplayed}, {Correct, Correct, Missed, Unplayed}} {
		table.AddResult(Result{Pupil: fmt.Sprint(index), Marks: marks})
	}
	assert.Equal(t, []int{2, 1}, table.ListHardestIndexes())
	assert.InDelta(t, 0.5, table.ComputeCorrectShare(1), 0)
}

func TestQRCodesHaveALengthLimit(t *testing.T) {
	const version25Width = 117 + 2*4
	picture, err := RenderQR(strings.Repeat("a", MaxQRLength), 1)
	require.NoError(t, err)
	assert.Equal(t, version25Width, picture.Bounds().Dx())
	_, err = RenderQR(strings.Repeat("a", MaxQRLength+1), 1)
	assert.ErrorIs(t, err, ErrQRTooLong)
}

// FuzzFindCodes frames its input too, since a mutated code would only ever fail its checksum.
func FuzzFindCodes(f *testing.F) {
	payload, _ := readFrame(createAssignment(f, MixedQuiz, lists.NewItems([]string{"画蛇添足", "欲速则不达"})...).EncodeCode())
	f.Add(payload)
	f.Add([]byte("\x01\x02\x03\x04\x05\x01A\x02\x09"))
	f.Fuzz(func(t *testing.T, data []byte) {
		codes := FindCodes(string(data) + "。" + encodeFrame(assignmentKind, data) + encodeFrame(resultKind, data))
		for _, assignment := range codes.Assignments {
			assert.Equal(t, []Assignment{assignment}, FindCodes(assignment.EncodeCode()).Assignments)
		}
		for _, result := range codes.Results {
			assert.Equal(t, result.Result, FindCodes(result.EncodeCode()).Results[0].Result)
		}
	})
}

// BenchmarkFindCodes reads 2 MiB that could make the reader rescan.
func BenchmarkFindCodes(b *testing.B) {
	for _, unit := range []string{"老师好，作业做完了。\n", "C", "C ", "CYR1-", "CYR1-zzzz"} {
		text := strings.Repeat(unit, 2<<20/len(unit))
		b.Run(fmt.Sprintf("%q", unit), func(b *testing.B) {
			for b.Loop() {
				FindCodes(text)
			}
		})
	}
}

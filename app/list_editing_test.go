package app

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

var ownItem = lists.Item{Text: "长乐银行", Annotation: dictionary.Annotation{Reading: "cháng lè yín háng", Meaning: "一家银行。"}}

func (d *deviceFixture) addItems(name string, items ...lists.Item) List {
	list, err := d.AddListItems(name, items)
	require.NoError(d.t, err)
	return list
}

func TestEveryEditIsStoredAndCanBeUndone(t *testing.T) {
	d := newDevice(t)
	before := d.addList("Fables", fables...)
	pool := []string{fables[0], fables[1], testAnswer, ownItem.Text, "欲速则不达", "一心一意"}
	rapid.Check(t, func(t *rapid.T) {
		items := lists.NewItems(rapid.Permutation(pool).Draw(t, "order")[:rapid.IntRange(0, len(pool)).Draw(t, "count")])
		for index := range items {
			items[index].Meaning = rapid.SampledFrom([]string{"", "甲", "乙"}).Draw(t, "meaning")
		}
		after := before.ReplaceItems(items)
		after.Name = rapid.SampledFrom([]string{"Fables", "Week 2"}).Draw(t, "name")
		for _, edit := range [][2]List{{before, after}, {after, before}, {before, after}} {
			stored, err := d.EditList(edit[0], edit[1])
			require.NoError(t, err)
			assert.Equal(t, edit[1].Name, stored.Name)
			assert.Equal(t, edit[1].ListItems(), stored.ListItems())
		}
		before = after
	})
}

func TestAnEditKeepsAdditionsFromAnotherProcess(t *testing.T) {
	d := newDevice(t)
	list := d.addList("Fables", fables...)
	d.addList("Fables", testAnswer)
	stored, err := d.EditList(list, list.MoveIdiom(0, 1))
	require.NoError(t, err)
	assert.Equal(t, []string{fables[1], fables[0], testAnswer}, stored.Idioms)
}

func TestRenamingRefusesANameInUse(t *testing.T) {
	d := newDevice(t)
	d.addList("Week 1", testAnswer)
	list := d.addList("Fables", fables...)
	for name, expected := range map[string]error{"week 1": ErrListNameInUse, "hsk": ErrListName, "FABLES": nil} {
		renamed := list
		renamed.Name = name
		_, err := d.EditList(list, renamed)
		assert.Equal(t, expected, err, name)
	}
}

func TestAnnotationsSurviveExportAndFollowTheirList(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	list := d.addItems("Week 1", ownItem, lists.Item{Text: "星星之火，可以燎原"})
	d.exportTo(other)
	assert.Equal(t, list.Idioms, other.getListIdioms("Week 1"))
	assert.Equal(t, ownItem.Annotation, other.DescribeIdiom(ownItem.Text).GetAnnotation())

	d.RemoveList(list)
	assert.False(t, d.DescribeIdiom(ownItem.Text).HasMeaning())
	d.RestoreList(list)
	restored, _ := d.FindList("Week 1")
	assert.Equal(t, list.ListItems(), restored.ListItems())
}

func TestATeachersMeaningAppliesOnlyToGamesFromTheList(t *testing.T) {
	d := newDevice(t)
	s, _ := d.PlayList(d.addItems("Week 1", lists.Item{Text: testAnswer, Annotation: dictionary.Annotation{Meaning: "早做准备。"}}))
	assert.Equal(t, "早做准备。", s.DescribeAnswer().GetMeaning().Chinese)
	assert.Same(t, dictionary.FindEntry(testAnswer), d.OpenAnswer(games.Main, testAnswer).DescribeAnswer())
}

func TestPlaySkipsSayings(t *testing.T) {
	d := newDevice(t)
	list := d.addList("Sayings", "欲速则不达", testAnswer)
	_, skipped := list.SplitPlayable()
	assert.Equal(t, []string{"欲速则不达"}, skipped)
	s, _ := d.PlayList(list)
	winGame(t, s)
	_, hasNext := s.OpenNext()
	assert.False(t, hasNext)
	assert.True(t, slices.Contains(d.getListIdioms("Sayings"), skipped[0]))
}

func TestAnOwnEntryIsPlayedWithItsReading(t *testing.T) {
	d := newDevice(t)
	s, _ := d.PlayList(d.addItems("Week 1", ownItem))
	require.NoError(t, s.SubmitGuess("chang le yin hang"))
	assert.Equal(t, guess.Won, s.Game.GetOutcome().Status)
	assert.Equal(t, "háng", s.ListRows()[0][3].Readings[0].String())
}

func TestLearnerAlwaysHasAClue(t *testing.T) {
	for expected, annotation := range map[string]dictionary.Annotation{
		"一家银行。": ownItem.Annotation, "他在～上班。": {Example: "他在长乐银行上班。"}, "长 lè yín háng": {Reading: ownItem.Reading},
	} {
		d := newDevice(t)
		s, _ := d.PlayList(d.addItems("Week 1", lists.Item{Text: ownItem.Text, Annotation: annotation}))
		assert.Equal(t, expected, s.DescribeClue().GetMeaning().Chinese)
	}
}

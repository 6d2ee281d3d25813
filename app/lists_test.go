package app

import (
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/schema"
	"chengyuwordle/engine/games/chengyu"

	"slices"
	"strings"
	"testing"
)

var fables = []string{"画蛇添足", "守株待兔"}

func TestStarsKeepTheirOrder(t *testing.T) {
	d := newDevice(t)
	for _, text := range []string{testAnswer, fables[0], fables[1], testAnswer} {
		d.addDays(1)
		d.ToggleStar(text)
	}
	d.relaunchApp()
	assert.Equal(t, fables, d.getListIdioms(StarredList), "list")
	assert.False(t, d.IsStarred(testAnswer), "unstarred")
}

func TestRefusedLists(t *testing.T) {
	d := newDevice(t)
	for _, name := range []string{"", " ", "\u200b", "\u3164", "\ufe0f", "ｈｓｋ", "HSK", StarredList, "a\tb", strings.Repeat("长", MaxListName+1)} {
		_, err := d.AddList(name, fables)
		assert.Equal(t, ErrListName, err, name)
	}
	_, err := d.AddList("Fables", nil)
	assert.Equal(t, ErrListEmpty, err, "no idioms")
}

func TestAddingToAListLosesNothing(t *testing.T) {
	d := newDevice(t)
	d.addList("Fables", fables...)
	d.addList(" FABLES ", fables[1], testAnswer)
	d.relaunchApp()
	assert.Equal(t, List{ID: d.GetLists()[0].ID, Name: "Fables", Idioms: append(slices.Clone(fables), testAnswer)}, d.GetLists()[0], "list")
}

func TestAListFromAClockThatIsAheadCanBeRemovedAndMadeAgain(t *testing.T) {
	d := newDevice(t)
	list := d.addList("Fables", fables...)
	d.addDays(-1)
	d.RemoveList(list)
	assert.Equal(t, 0, len(d.getListIdioms("Fables")), "removed")
	d.addList("Fables", testAnswer)
	d.relaunchApp()
	assert.Equal(t, []string{testAnswer}, d.getListIdioms("Fables"), "made again")
}

func TestACopiedNameSurvivesExport(t *testing.T) {
	d, device := newDevice(t), newDevice(t)
	d.addList("\u202a三年级\u202c", fables...)
	d.exportTo(device)
	assert.Equal(t, fables, device.getListIdioms("三年级"), "list")
}

func TestPlayingThroughAList(t *testing.T) {
	d := newDevice(t)
	s, _ := d.PlayList(d.addList("Fables", fables...))
	// A lost idiom comes round again.
	require.NoError(t, s.GiveUp())
	var found []string
	for s, more := s.OpenNext(); more; s, more = s.OpenNext() {
		assert.Equal(t, len(found), s.SolvedBefore, "progress")
		winGame(t, s)
		found = append(found, s.Game.Answer)
	}
	assert.Equal(t, slices.Sorted(slices.Values(fables)), slices.Sorted(slices.Values(found)), "found")
}

func TestEveryImportedListCanBeReached(t *testing.T) {
	d := newDevice(t)
	_, err := d.Import(strings.NewReader(`{"format":"chengyu-wordle","version":1,"lists":[
		{"name":"Fables","idioms":["画蛇添足"]},{"name":"fables","idioms":["守株待兔"]},{"name":"hsk","idioms":["未雨绸缪"]},
		{"name":"hsk (2)","idioms":["一心一意"]},{"name":"\u200b","idioms":["三心二意"]}]}`), nil)
	require.NoError(t, err)
	for _, list := range d.GetLists() {
		found, _ := d.FindList(list.Name)
		assert.Equal(t, list, found)
	}
	assert.Equal(t, []string{testAnswer}, d.getListIdioms("hsk (3)"))
	_, isFound := d.FindList("FABLES")
	assert.False(t, isFound, "ambiguous name")

	list, _ := d.FindList("fables")
	d.RemoveList(list)
	assert.Equal(t, fables[:1], d.getListIdioms("Fables"))
}

func TestUnicodeFormsOfANameAreOneList(t *testing.T) {
	d := newDevice(t)
	d.addList("caf\u00e9", fables[0])
	assert.Equal(t, fables, d.addList("cafe\u0301", fables[1]).Idioms)
}

func TestAGameRecordsItsList(t *testing.T) {
	d := newDevice(t)
	list := d.addList("Fables", fables...)
	s, _ := d.PlayList(list)
	winGame(t, s)
	d.relaunchApp()
	assert.Equal(t, Origin{Type: schema.FromList, ID: list.ID}, d.LoadGame(*d.ListGames(chengyu.Kind)[0]).Origin)
}

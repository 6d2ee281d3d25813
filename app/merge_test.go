package app

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/guess"
)

func TestTwoDevicesMergeTheirMovesOnADaily(t *testing.T) {
	const giveUp = ""
	answer, misses := english.Rules{}.GetDailyAnswer(firstDay), englishMisses
	for name, testCase := range map[string]struct {
		earlier, later, expected []string
		status                   guess.Status
	}{
		"both unfinished":        {misses[:2], misses[2:4], misses[:4], guess.Playing},
		"the same guess":         {misses[:2], misses[1:3], misses[:3], guess.Playing},
		"loss, then the answer":  {[]string{giveUp}, []string{answer}, nil, guess.Lost},
		"win, then a loss":       {[]string{answer}, misses, []string{answer}, guess.Won},
		"misses, then a win":     {misses[:2], []string{answer}, []string{misses[0], misses[1], answer}, guess.Won},
		"a win beyond the limit": {misses[:5], []string{misses[5], answer}, append(misses[:5:5], answer), guess.Won},
		"six misses in all":      {misses[:3], misses[3:], misses, guess.Lost},
	} {
		devices := []*deviceFixture{newDevice(t), newDevice(t)}
		devices[1].now = devices[1].now.Add(time.Minute)
		for i, words := range [][]string{testCase.earlier, testCase.later} {
			if s := devices[i].OpenTodaysDaily(english.Kind); words[0] == giveUp {
				require.NoError(t, s.GiveUp())
			} else {
				playGuesses(t, s, words...)
			}
		}
		assert.Equal(t, transfer.Report{Updated: 1}, devices[0].exportTo(devices[1]), name)
		devices[1].exportTo(devices[0])
		assert.Equal(t, transfer.Report{Kept: 1}, devices[1].exportTo(devices[0]), name)
		for _, d := range devices {
			game := d.OpenTodaysDaily(english.Kind).Game
			assert.Equal(t, testCase.expected, game.GetMoveTexts(guess.Guess), name)
			assert.Equal(t, testCase.status, game.GetOutcome().Status, name)
		}
	}
}

func TestADeletedListStaysDeleted(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	list := d.addList("Fables", fables...)
	d.exportTo(other)
	d.RemoveList(list)
	other.exportTo(d)
	d.exportTo(other)
	for _, device := range []*deviceFixture{d, other} {
		_, isFound := device.FindList("Fables")
		assert.False(t, isFound)
	}
}

func TestDeletingAListKeepsWhatAnotherDeviceAdded(t *testing.T) {
	d, other := newDevice(t), newDevice(t)
	other.addList("Class", fables[0])
	d.addDays(1)
	d.RemoveList(d.addList("Class", fables[1]))
	d.exportTo(other)
	assert.Equal(t, fables[:1], other.getListIdioms("Class"))
}

// applyRandomChange makes one change of any type. Its few puzzles and names make devices conflict.
func applyRandomChange(t *rapid.T, d *deviceFixture) {
	day := firstDay - 1
	answer := english.Rules{}.GetDailyAnswer(day)
	s, err := d.OpenDaily(english.Kind, day)
	require.NoError(t, err)
	if rapid.Bool().Draw(t, "is free") {
		s = d.OpenAnswer(english.Kind, rapid.SampledFrom([]string{answer, "hotel"}).Draw(t, "answer"))
	}
	name, idiom := rapid.SampledFrom([]string{"a", "A", "b"}).Draw(t, "name"), rapid.SampledFrom(fables).Draw(t, "idiom")
	switch rapid.SampledFrom([]string{"miss", "miss", "miss", "win", "give up", "restart", "add", "remove", "star", "setting"}).Draw(t, "change") {
	case "miss":
		err = s.SubmitGuess(rapid.SampledFrom(englishMisses).Draw(t, "word"))
	case "win":
		err = s.SubmitGuess(s.Game.Answer)
	case "give up":
		err = s.GiveUp()
	case "restart":
		_, err = s.Restart()
	case "add":
		d.addList(name, idiom)
	case "remove":
		list, _ := d.FindList(name)
		d.RemoveList(list)
	case "star":
		d.ToggleStar(idiom)
	case "setting":
		Theme.Set(d.App, rapid.SampledFrom(Theme.Options).Draw(t, "theme"))
	}
	if err != nil {
		require.ErrorAs(t, err, new(guess.Refusal))
	}
}

func captureState(t *rapid.T, d *deviceFixture) []any {
	state := []any{exportText(t, d.App), d.loadOwnLists(), d.ListStarred(), Theme.Get(d.App), d.ComputeStats(english.Kind, ""), d.GetCalendar(english.Kind)}
	countedAnswers := map[string]bool{}
	for _, summary := range d.ListGames(english.Kind) {
		record := d.LoadGame(*summary)
		require.Equal(t, *summary, record.Summarize())
		if !summary.IsPractice {
			require.NotContains(t, countedAnswers, summary.Answer, "only one attempt counts")
			countedAnswers[summary.Answer] = true
		}
		state = append(state, record)
	}
	return state
}

func TestThreeDevicesConvergeInAnyOrder(t *testing.T) {
	devices := []*deviceFixture{newDevice(t), newDevice(t), newDevice(t)}
	startTime := devices[0].now
	rapid.Check(t, func(t *rapid.T) {
		for _, d := range devices {
			require.NoError(t, d.Erase())
		}
		for range rapid.IntRange(5, 30).Draw(t, "step count") {
			// The clocks disagree, and go back as well as forward.
			d := rapid.SampledFrom([]int{0, 1, 2}).Draw(t, "device")
			devices[d].now = startTime.Add(time.Duration(rapid.IntRange(0, 20).Draw(t, "clock")) * time.Millisecond)
			if rapid.IntRange(0, 9).Draw(t, "exchange") == 9 {
				devices[d].exportTo(devices[(d+rapid.IntRange(1, 2).Draw(t, "offset"))%len(devices)])
			} else {
				applyRandomChange(t, devices[d])
			}
		}
		// One pass in each direction carries every event to every device.
		order := rapid.Permutation([]int{0, 1, 2}).Draw(t, "order")
		for range 2 {
			devices[order[0]].exportTo(devices[order[1]])
			devices[order[1]].exportTo(devices[order[2]])
			slices.Reverse(order)
		}
		expected := captureState(t, devices[0])
		for _, d := range devices[1:] {
			require.Equal(t, expected, captureState(t, d))
		}
	})
}

package app

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // the clock changes must not depend on the system's zone files

	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/app/transfer"
	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

const (
	testAnswer = "未雨绸缪"
	// firstDay is 7 March 2026, the day before New York's clocks go forward.
	firstDay daily.Number = 1501
)

// deviceFixture is an App on a temporary directory, with a clock that only the test moves.
type deviceFixture struct {
	*App
	t             *testing.T
	dataDirectory string
	now           time.Time
}

func newDevice(t *testing.T) *deviceFixture {
	d := &deviceFixture{t: t, dataDirectory: t.TempDir()}
	d.setClock("2026-03-07 12:00")
	d.App = d.openApp()
	return d
}

// openApp opens another App on the same directory and clock.
func (d *deviceFixture) openApp() *App {
	a := New(d.dataDirectory, func() time.Time { return d.now })
	a.Rand = rand.New(rand.NewPCG(1, 2))
	d.t.Cleanup(func() { require.NoError(d.t, a.Close()) })
	return a
}

func (d *deviceFixture) relaunchApp() {
	require.NoError(d.t, d.Close())
	d.App = d.openApp()
}

// setClock sets the clock to a time in New York.
func (d *deviceFixture) setClock(text string) {
	zone, err := time.LoadLocation("America/New_York")
	require.NoError(d.t, err)
	d.now, err = time.ParseInLocation("2006-01-02 15:04", text, zone)
	require.NoError(d.t, err)
}

func (d *deviceFixture) addDays(dayCount int) { d.now = d.now.AddDate(0, 0, dayCount) }

// openGame opens a fixed puzzle. Chengyu's keys spell 柳暗花明, 悬崖勒马, 雨过天晴 and 走投无路, whatever the generator deals.
func (d *deviceFixture) openGame(kind guess.Kind) *Session {
	switch kind {
	case english.Kind:
		return d.OpenAnswer(kind, "hotel")
	case pangram.Kind:
		return d.OpenAnswer(kind, "gingerly")
	case chengyu.Kind:
		s := d.ReopenGame(d.loadRecord(schema.NewKey(kind, Free, testAnswer, 0), testAnswer))
		record := s.Record
		record.Game.Keys = "暗绸过花勒柳路马明缪晴天投未无悬崖雨走"
		s.setRecord(record)
		return s
	}
	return d.OpenAnswer(kind, testAnswer)
}

func (d *deviceFixture) openByID(kind guess.Kind, answer string) *Session {
	s, err := d.OpenPuzzle(games.Find(kind).FormatID(answer), kind)
	require.NoError(d.t, err)
	return s
}

// exportTo imports d's export on target.
func (d *deviceFixture) exportTo(target *deviceFixture) transfer.Report {
	report, err := target.Import(strings.NewReader(exportText(d.t, d.App)), nil)
	require.NoError(d.t, err)
	require.Empty(d.t, report.Skipped)
	target.ReloadIfChanged()
	return report
}

func (d *deviceFixture) addList(name string, idioms ...string) List {
	list, err := d.AddList(name, idioms)
	require.NoError(d.t, err)
	return list
}

func (d *deviceFixture) getListIdioms(name string) []string {
	list, _ := d.FindList(name)
	return list.Idioms
}

// playMisses plays wrong guesses on a Chengyu keyboard.
func playMisses(t *testing.T, s *Session, missCount int) {
	t.Helper()
	for _, candidate := range s.Board.(board.IdiomLister).ListCandidateIdioms() {
		if missCount > 0 && candidate.Text != s.Game.Answer && s.SubmitGuess(candidate.Text) == nil {
			missCount--
		}
	}
	require.Zero(t, missCount)
}

func playGuesses(t *testing.T, s *Session, words ...string) {
	t.Helper()
	for _, word := range words {
		require.NoError(t, s.SubmitGuess(word))
	}
}

func winGame(t *testing.T, s *Session) { playGuesses(t, s, s.Game.Answer) }

func typeText(t *testing.T, s *Session, text string) {
	t.Helper()
	for _, r := range text {
		require.NoError(t, s.TypeRune(r))
	}
}

func deleteBackward(b board.Board) error {
	b.DeleteBackward()
	return nil
}

// getReason returns why the rules refused, or "" if they did not.
func getReason(err error) guess.Reason {
	if refusal, ok := errors.AsType[guess.Refusal](err); ok || err == nil {
		return refusal.Reason
	}
	return guess.Reason(err.Error())
}

func exportText(t require.TestingT, a *App) string {
	var content strings.Builder
	require.NoError(t, a.Export(&content, nil))
	return content.String()
}

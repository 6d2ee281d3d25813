package main

import (
	"strings"
	"testing"

	"chengyuwordle/app/games"
)

// begun has 未雨绸缪 under way on a keyboard that does not depend on the generator.
func begun(t *testing.T) shell {
	s := newShell(t)
	s.runCommand(`{"format":"chengyu-wordle","version":1,"games":[{"mode":"free","game":"chengyu","level":"normal",
		"answer":"未雨绸缪","keys":"暗绸过花柳明缪晴天未雨","moves":[],"draft":"未"}]}`, "import -")
	return s
}

func TestPlayChengyu(t *testing.T) {
	s := begun(t)
	s.runCommand("yu guo tian qing\n雨过天晴\n画蛇添足\n/hints\n/idioms\n/quit\n未雨绸缪\n", "play Xzq2i").shows(
		"Chengyu · Xzq2i · Normal", "缪 móu",
		"yǔ", "guò", "tiān", "qíng", "\n 1 ", "雨", "过", "天", "晴", "🟧⬜⬜⬜\n", "🟧  雨 yǔ\n⬜  过 guò  晴 qíng  天 tiān\n",
		"already tried", "画 is not on this keyboard", "Type a guess", "Type a guess", "Unfinished",
	).hides("未雨绸缪")
	s.runCommand("/hint\n未雨綢繆\n", "play", "https://example.org/#Xzq2i").shows(
		"🟧⬜⬜⬜", "Not in the answer: ", "未雨绸缪  wèi yǔ chóu móu", "Next daily in 12 h 0 min",
		"\nChengyu Wordle [Xzq2i] 2/6\n\n🟧⬜⬜⬜\n🟩🟩🟩🟩\n1 hint\n",
	)
	s.runCommand("", "play Chengyu Wordle [Xzq2i] 2/6").shows("Add --restart", "2/6")
	s.runCommand("/giveup\n", "play Xzq2i --restart").shows("Not solved", "[Xzq2i] X/6")
}

func TestPlayTheOtherGames(t *testing.T) {
	s := newShell(t)
	s.runCommand("wei ji si fu\n啊啊啊啊\n/hint\n未雨绸缪\n", "play --game sounds Xzq2i").shows(
		"Sounds · Xzq2i", "wei🟩", "危", "啊", "Prepare before", "Chengyu Wordle Sounds [Xzq2i] 3/10\n\n🟩🟩⬜ ⬜⬜⬜ ⬜⬜🟧 ⬜⬜🟩\n",
	)
	s.runCommand("SILLY\nhot\nzzzzz\nabout\nHotel\n", "play --strict en-Ez76R8").shows(
		" 1  S   I   L   L   Y  ⬜⬜🟨⬜⬜\n", "🟨  L\n⬜  Y  I  S\n", "5 letters", "not in the word list", "must use L",
		"Chengyu Wordle English [en-Ez76R8] 2/6\n",
	)
	s.runCommand("4\n3\ngirl\nupgrade\nupgrade\ngingerly\n", "play pg-lcIPEJOBKY").shows(
		"_ _ _ _ _ _ _", "4 letters · 1 of 5 shown  GIRL", "G I L R _ _ _", "No clue of that length", "that has 4",
		"Tried: UPGRADE", "already tried", "Chengyu Wordle Pangram [pg-lcIPEJOBKY] 95/100\n\n🟨⬜🟩\n",
	)
}

func TestPlayDailiesAndRandom(t *testing.T) {
	s := newShell(t)
	for _, kind := range games.ListKinds() {
		if games.Find(kind).GetSpec().HasSeveralIdioms {
			continue
		}
		play := "play --game " + string(kind)
		s.runCommand(games.Find(kind).GetDailyAnswer(1501), play).shows("Daily 1501", "🟩\nDaily 1501\n")
		s.runCommand(games.Find(kind).GetDailyAnswer(1), play+" --date 2022-01-27").shows("🟩\nDaily 1\n")
		s.runCommand("/giveup", play+" --random").shows(" X/").hides("Daily ")
		s.runCommand("", "stats --json --game", string(kind)).shows(`{"played":3,"won":2,"currentStreak":1,`)
	}
}

func TestPlayLevels(t *testing.T) {
	s := newShell(t)
	s.runCommand("/idioms\n未雨绸缪\n", "play Xzq2i --level learner").shows("Learner", "未雨绸缪\twèi yǔ chóu móu\n", "[Xzq2i] 1/6")
	s.runCommand("?\n未雨绸缪\n", "play Xzq2i --level HARD").shows("Hard has no hints", "[Xzq2i] 🔥1/6")
	s.runCommand("/hint\n", "play")
	s.runCommand("", "play --level hard").shows("level is fixed", "Daily 1501 · Normal")
}

func TestColoursAndNoColor(t *testing.T) {
	const green = "48;2;47;122;91"
	s := newShell(t)
	s.runCommand("hotel\n", "play en-Ez76R8").hides("\x1b")
	t.Setenv("CLICOLOR_FORCE", "1")
	t.Setenv("TERM", "xterm-256color")
	t.Setenv("COLORTERM", "truecolor")
	s.runCommand("", "play en-Ez76R8").shows("\x1b[", green)
	for _, value := range []string{"1", "yes please"} {
		t.Setenv("NO_COLOR", value)
		s.runCommand("", "play en-Ez76R8").shows("🟩🟩🟩🟩🟩").hides("\x1b")
	}
}

func TestPlayAsOtherSystemsWriteLines(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r", " \n\n"} {
		newShell(t).runCommand(strings.Join([]string{"\ufeffsilly", "hotel"}, ending), "play en-Ez76R8").shows("2/6")
	}
}

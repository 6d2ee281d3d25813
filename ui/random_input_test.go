package ui

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app/games"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// TestRandomInput sends random input from every scene, and then checks that what was shown is what is stored.
// `make test` runs a sample of the scenes under the race detector too.
func TestRandomInput(t *testing.T) {
	const eventsPerScene = 100
	for seed, name := range slices.Sorted(maps.Keys(scenes)) {
		if testing.Short() && seed%8 != 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(2027, uint64(seed)))
			f := newFixture(t, chooseRandom(random, []fyne.Size{phoneSize, desktopSize}))
			f.fakeFiles.content = []byte("画蛇添足\n走头无路\n守株待兔 啊啊啊啊")
			scenes[name](f)
			for range eventsPerScene {
				f.sendRandomEvent(random)
				f.waitUntilIdle()
				screen := f.readScreen()
				require.NotContains(t, screen, i18n.MissingPrefix)
				require.NotContains(t, screen, "<no value>")
			}
			require.NoError(t, f.player.Flush())
			reopened := f.openPlayer()
			for _, kind := range games.ListKinds() {
				assert.Equal(t, f.player.ListGames(kind), reopened.ListGames(kind))
			}
			assert.NoError(t, reopened.GetHealth().Err)
		})
	}
}

func chooseRandom[T any](random *rand.Rand, options []T) T { return options[random.IntN(len(options))] }

func (f *windowFixture) sendRandomEvent(random *rand.Rand) {
	switch roll := random.IntN(100); {
	case roll < 20:
		f.typeText(string(chooseRandom(random, []rune("abcdefghjlmnqrstuwxyzV 123459?？'ü未雨髮行ㄨˋ😀\t"))))
	case roll < 42:
		f.keys.isShiftDown = random.IntN(4) == 0
		f.press(chooseRandom(random, []fyne.KeyName{
			fyne.KeyReturn, fyne.KeyReturn, fyne.KeyBackspace, fyne.KeyEscape, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft, fyne.KeyRight,
			fyne.KeyUp, fyne.KeyDown, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyF1, fyne.KeyF10, fyne.KeyF11,
		}))
	case roll < 82:
		controls := slices.DeleteFunc(f.listNodes(), func(node widgets.Node) bool { _, ok := node.Object.(fyne.Tappable); return !ok })
		if len(controls) > 0 {
			f.tapObject(chooseRandom(random, controls).Object)
		}
	case roll < 85:
		f.resize(fyne.NewSize(320+random.Float32()*1400, 320+random.Float32()*800))
	case roll < 90:
		if key := chooseRandom(random, navigation.Bindings).ControlKey; key != "" {
			f.pressControl(key)
		}
	case roll < 97:
		f.paste(f.choosePlausibleText(random))
		f.press(fyne.KeyReturn)
	default:
		f.clock = f.clock.Add(time.Duration(random.IntN(900)) * time.Minute)
		f.handleTick()
	}
}

// choosePlausibleText returns text that gets games finished, which random letters would not.
func (f *windowFixture) choosePlausibleText(random *rand.Rand) string {
	entry := chooseRandom(random, dictionary.ListAnswers())
	texts := []string{"crane", "problem", entry.Traditional, "#" + dictionary.FormatID(entry.Text)}
	if route, isGame := f.stack.GetTop().Route.(navigation.Game); isGame {
		texts = append(texts, route.Session.Game.Answer, route.Session.Game.Answer)
	}
	return chooseRandom(random, texts)
}

package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary/pinyin"
	"chengyuwordle/i18n"
	"chengyuwordle/ui/navigation"
	"chengyuwordle/ui/widgets"
)

// layoutVariants cover every language, both scripts, larger text, and each class of size.
var layoutVariants = []struct {
	size         fyne.Size
	language     i18n.Language
	hasLargeText bool
}{
	{phoneSize, i18n.English, false},
	{phoneSize, i18n.Traditional, true},
	{fyne.NewSize(740, 360), i18n.Simplified, false},
	{fyne.NewSize(700, 900), i18n.English, true},
	{fyne.NewSize(1900, 1000), i18n.Simplified, false},
}

func TestEverySceneFitsEveryVariant(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, phoneSize)
			for _, variant := range layoutVariants {
				f.Open(navigation.Play)
				require.NoError(t, f.player.Erase())
				f.skipIntroductions()
				app.Language.Set(f.player, app.Option(variant.language))
				app.LargeText.Set(f.player, variant.hasLargeText)
				if variant.language == i18n.Traditional {
					app.Readings.Set(f.player, pinyin.Zhuyin)
					app.MeaningPinyin.Set(f.player, true)
				}
				f.resize(variant.size)
				f.RunCommand(navigation.PlayToday)
				scenes[name](f)
				assert.Empty(t, f.listLayoutFaults(), "%+v", variant)
			}
		})
	}
}

// listLayoutFaults names each text that is untranslated, each control that is unlabelled, too small,
// outside the window or over another, and each button whose text is cut short.
func (f *windowFixture) listLayoutFaults() (faults []string) {
	canvas := f.window.Canvas()
	var controls []widgets.Node
	for node := range widgets.WalkTree(widgets.GetTopLayer(canvas)) {
		size, label := node.Object.Size(), node.GetLabel()
		addFault := func(fault string) {
			faults = append(faults, fmt.Sprintf("%s: %q at %v, %v", fault, label, node.Position, size))
		}
		if text, ok := node.Object.(*widgets.Label); ok && text.IsTruncated() {
			if button, isButton := node.Control.(*widgets.Button); isButton && button.Text == text.AccessibilityLabel() && button.State == "" {
				addFault("truncated " + button.Text)
			}
		}
		_, isButton := node.Object.(*widgets.Button)
		if isButton && label == "" {
			addFault("unlabelled")
		}
		if label == "" {
			continue
		}
		if strings.Contains(label, i18n.MissingPrefix) || strings.Contains(label, "<no value>") {
			addFault("untranslated")
		}
		end, direction := node.Position.Add(size), container.ScrollNone
		if node.Scroll != nil {
			direction = node.Scroll.Object.(*container.Scroll).Direction
		}
		isListRow := !isButton && node.Scroll == nil && size.Width > 200 && node.Object.(fyne.Accessible).AccessibilityRole() == fyne.AccessibleRoleButton
		if direction != container.ScrollHorizontalOnly && (node.Position.X < 0 || end.X > canvas.Size().Width+1) ||
			node.Scroll == nil && !isListRow && (node.Position.Y < 0 || end.Y > canvas.Size().Height+1) {
			addFault("outside the window")
		}
		if !isButton {
			continue
		}
		if size.Height < widgets.MinTouchTargetSize || size.Width < widgets.MinTouchTargetSize-1 {
			addFault("too small")
		}
		for _, other := range controls {
			if other.Scroll == node.Scroll && other.Contains(node.GetCenter()) {
				addFault("over " + other.GetLabel())
			}
		}
		controls = append(controls, node)
	}
	return faults
}

func TestEveryRowAndKeyOfAGameIsInViewOnAPhone(t *testing.T) {
	for name, minTileHeight := range map[string]float32{"learner": 34, "hard": 34, "sounds": 32, "english": 44} {
		f := newFixture(t, phoneSize)
		scenes[name](f)
		for _, node := range f.listNodes() {
			if _, isTile := node.Object.(*widgets.Tile); isTile {
				assert.Nil(t, node.Scroll, name)
				assert.GreaterOrEqual(t, node.Object.Size().Height, minTileHeight, name)
			}
		}
	}
}

func TestTheInterfaceGrowsWithTheWindow(t *testing.T) {
	f := newFixture(t, desktopSize)
	before := f.findControl("Enter").Object.Size()
	f.resize(fyne.NewSize(1900, 1000))
	assert.Greater(t, f.findControl("Enter").Object.Size().Height, before.Height*1.25)
}

func TestAWinRateOf100PercentFitsOnAPhone(t *testing.T) {
	for _, hasLargeText := range []bool{false, true} {
		f := newFixture(t, phoneSize)
		app.LargeText.Set(f.player, hasLargeText)
		scenes["won"](f)
		f.Open(navigation.Progress)
		f.assertShows("100%")
		for _, node := range f.listNodes() {
			if label, isLabel := node.Object.(*widgets.Label); isLabel && node.GetLabel() == "100%" {
				assert.False(t, label.IsTruncated(), "hasLargeText=%t", hasLargeText)
			}
		}
	}
}

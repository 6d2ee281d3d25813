package navigation

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
)

func TestASlashCanBeTypedWithShift(t *testing.T) {
	shiftedSeven := &desktop.CustomShortcut{KeyName: fyne.Key7, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	assert.Contains(t, Binding{ControlKey: fyne.KeySlash}.ListShortcuts(), shiftedSeven)
}

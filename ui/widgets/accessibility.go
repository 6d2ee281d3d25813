package widgets

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// accessibleProxy stands for an object that Fyne's screen reader bridges cannot reach. It draws nothing.
type accessibleProxy struct {
	canvas.Rectangle
	fyne.Accessible
}

// ListAccessibleProxies returns a proxy, at its position in the window, for each labelled object under root
// that is inside a scroll container or a list and in view. Fyne's bridges descend into plain containers only.
func ListAccessibleProxies(root Object) (proxies []Object) {
	for node := range WalkTree(root) {
		_, isListRow := node.Object.(*listRow)
		if node.GetLabel() != "" && (isListRow || node.Scroll != nil && node.Scroll.Contains(node.GetCenter())) {
			proxy := &accessibleProxy{Accessible: node.Object.(fyne.Accessible)}
			SetBounds(proxy, node.Position.X, node.Position.Y, node.Object.Size().Width, node.Object.Size().Height)
			proxies = append(proxies, proxy)
		}
	}
	return proxies
}

// NewAccessibilityMirror returns a container for the window's content that holds ListAccessibleProxies of the top layer.
// Fyne asks for its minimum size before every paint, which is when it is brought up to date.
func NewAccessibilityMirror(windowCanvas fyne.Canvas) Object {
	mirror := &fyne.Container{}
	if hasAccessibilityBridge {
		mirror.Layout = &funcLayout{
			arrange: func([]Object, fyne.Size) fyne.Size { return fyne.Size{} },
			getWidth: func([]Object) float32 {
				mirror.Objects = ListAccessibleProxies(GetTopLayer(windowCanvas))
				return 0
			},
		}
	}
	return mirror
}

// hasAccessibilityBridge is true on the systems where Fyne talks to a screen reader.
const hasAccessibilityBridge = runtime.GOOS == "darwin" || runtime.GOOS == "windows" || runtime.GOOS == "android"

package widgets

import (
	"iter"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Parent is a widget that holds other objects, positioned relative to itself.
type Parent interface {
	ListChildren() []Object
}

// Node is a visible object with its position relative to the root of a walk.
type Node struct {
	Object   Object
	Position fyne.Position
	// Scroll is the nearest scroll container around the object, or nil.
	Scroll *Node
	// Control is the button or list row around the object, or nil.
	Control Object
}

// WalkTree yields root, unless it is nil, and its visible descendants, in drawing order.
func WalkTree(root Object) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if root != nil {
			walkNode(Node{Object: root, Position: root.Position()}, yield)
		}
	}
}

func walkNode(node Node, yield func(Node) bool) bool {
	if !node.Object.Visible() {
		return true
	}
	if !yield(node) {
		return false
	}
	var children []Object
	inherited := node
	switch object := node.Object.(type) {
	case *fyne.Container:
		children = object.Objects
	case *container.Scroll:
		children, inherited.Scroll = []Object{object.Content}, new(node)
	case Parent:
		children = object.ListChildren()
		if _, isControl := object.(fyne.Tappable); isControl {
			inherited.Control = node.Object
		}
	}
	return !slices.ContainsFunc(children, func(child Object) bool {
		return !walkNode(Node{child, node.Position.Add(child.Position()), inherited.Scroll, inherited.Control}, yield)
	})
}

// GetCenter returns the middle of the node.
func (n Node) GetCenter() fyne.Position {
	return n.Position.AddXY(n.Object.Size().Width/2, n.Object.Size().Height/2)
}

// Contains reports whether point is inside the node.
func (n Node) Contains(point fyne.Position) bool {
	offset, size := point.Subtract(n.Position), n.Object.Size()
	return offset.X >= 0 && offset.Y >= 0 && offset.X < size.Width && offset.Y < size.Height
}

// GetLabel returns what a screen reader says for the node, or "".
func (n Node) GetLabel() string {
	if accessible, ok := n.Object.(fyne.Accessible); ok && n.Control == nil && accessible.AccessibilityRole() != fyne.AccessibleRoleContainer {
		return accessible.AccessibilityLabel()
	}
	return ""
}

// JoinLabel joins the parts of an accessible label that are not empty.
func JoinLabel(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// GetTopLayer returns the dialog or menu that is open on canvas, or else its content.
func GetTopLayer(canvas fyne.Canvas) Object {
	if overlay := canvas.Overlays().Top(); overlay != nil {
		return overlay
	}
	return canvas.Content()
}

// ListFocusable returns the nodes under root that can take the focus, in Tab order.
func ListFocusable(root Object) (nodes []Node) {
	for node := range WalkTree(root) {
		if _, ok := node.Object.(fyne.Focusable); ok {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// MoveFocus focuses the nearest control under root in a direction, or the first one if none has the focus.
// It reports whether there was one.
func MoveFocus(canvas fyne.Canvas, root Object, direction fyne.Delta) bool {
	nodes := ListFocusable(root)
	focused, _ := canvas.Focused().(Object)
	index := slices.IndexFunc(nodes, func(node Node) bool { return node.Object == focused })
	var nearest Object
	minDistance := math.Inf(1)
	for _, node := range nodes {
		if index < 0 {
			nearest = node.Object
			break
		}
		// The gaps between edges keep a wide control next to each of the narrow ones under it.
		from, to := nodes[index], node
		gapX := max(to.Position.X-from.Position.X-from.Object.Size().Width, from.Position.X-to.Position.X-to.Object.Size().Width)
		gapY := max(to.Position.Y-from.Position.Y-from.Object.Size().Height, from.Position.Y-to.Position.Y-to.Object.Size().Height)
		along, across := gapX, gapY
		if direction.DX == 0 {
			along, across = gapY, gapX
		}
		offset := to.GetCenter().Subtract(from.GetCenter())
		distance := float64(along+3*max(across, 0)) + math.Hypot(float64(offset.X), float64(offset.Y))/100
		if along >= -1 && offset.X*direction.DX+offset.Y*direction.DY > 0 && distance < minDistance {
			nearest, minDistance = node.Object, distance
		}
	}
	if nearest != nil {
		canvas.Focus(nearest.(fyne.Focusable))
	}
	return nearest != nil
}

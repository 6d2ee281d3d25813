package gameviews

import (
	"chengyuwordle/engine/games/english"
	"chengyuwordle/ui/widgets"
)

func init() {
	constructors[english.Kind] = func(context Context) GameView {
		return &englishView{rowsView{Context: context, shape: widgets.GridShape{MaxAspect: 1, MaxCellHeight: 100}, minRowHeight: 48}}
	}
}

type englishView struct{ rowsView }

func (*englishView) GetExample() (word, answer string) { return "stone", "shirt" }

package lists

import (
	"chengyuwordle/app"
	"chengyuwordle/app/games"
	"chengyuwordle/ui/navigation"
)

// listPuzzleActions returns an action for each game that makes one puzzle from a list.
func (d *Detail) listPuzzleActions(list app.List) (actions []action) {
	for _, kind := range games.ListListDealers() {
		actions = append(actions, action{d.FormatGameName(kind), func() {
			if session, err := d.App.DealList(kind, list); !d.ShowError(err) {
				d.Router.Open(navigation.Game{Session: session})
			}
		}})
	}
	return actions
}

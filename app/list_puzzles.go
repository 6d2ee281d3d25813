package app

import (
	"chengyuwordle/app/games"
	"chengyuwordle/engine/guess"
)

// DealList opens one puzzle made from as many idioms of list as fit. kind must be one of games.ListListDealers.
// It returns a guess.Refusal if none fits.
func (a *App) DealList(kind guess.Kind, list List) (*Session, error) {
	return a.dealListIdioms(kind, list, list.Idioms)
}

func (a *App) dealListIdioms(kind guess.Kind, list List, idioms []string) (*Session, error) {
	answer, omitted, err := games.Find(kind).(guess.ListDealer).GenerateListAnswer(idioms, a.Rand.Uint64())
	if err != nil {
		return nil, err
	}
	s := a.OpenAnswer(kind, answer)
	s.Omitted = omitted
	s.setList(list, len(list.Idioms)-len(omitted)-1)
	return s, nil
}

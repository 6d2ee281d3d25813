// Package games is the registry: the only code that names every game.
package games

import (
	"slices"

	"chengyuwordle/engine/games/board"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/games/chengyu"
	"chengyuwordle/engine/games/crossword"
	"chengyuwordle/engine/games/english"
	"chengyuwordle/engine/games/pangram"
	"chengyuwordle/engine/games/sounds"
	"chengyuwordle/engine/guess"
)

// Main is the game that launch opens, and the default of every command.
const Main = chengyu.Kind

var definitions = []board.Definition{
	chengyu.Rules{},
	crossword.Rules{},
	chain.Rules{},
	sounds.Rules{},
	english.Rules{},
	pangram.Rules{},
	chain.Duel{},
	chain.Duel{IsBySound: true},
}

var definitionsByKind = func() map[guess.Kind]board.Definition {
	byKind := map[guess.Kind]board.Definition{}
	for _, definition := range definitions {
		byKind[definition.GetSpec().Kind] = definition
	}
	return byKind
}()

// ListKinds returns the games in display order, Main first.
func ListKinds() []guess.Kind {
	kinds := make([]guess.Kind, len(definitions))
	for i, definition := range definitions {
		kinds[i] = definition.GetSpec().Kind
	}
	return kinds
}

// ListVariants returns the games whose guess.Spec.Parent is parent. Those of "" are the games that stand alone.
func ListVariants(parent guess.Kind) []guess.Kind {
	return slices.DeleteFunc(ListKinds(), func(kind guess.Kind) bool { return Find(kind).GetSpec().Parent != parent })
}

// ListListDealers returns the games that are a guess.ListDealer.
func ListListDealers() []guess.Kind {
	return slices.DeleteFunc(ListKinds(), func(kind guess.Kind) bool {
		_, isDealer := Find(kind).(guess.ListDealer)
		return !isDealer
	})
}

// Find returns a game, or nil if kind is unknown to this version.
func Find(kind guess.Kind) board.Definition { return definitionsByKind[kind] }

// DealGame returns a game with no moves. A level that the game lacks is dealt as Normal.
func DealGame(kind guess.Kind, answer string, level guess.Level) guess.Game {
	rules := Find(kind)
	return guess.NewGame(rules, rules.DealPuzzle(answer, rules.GetSpec().ClampLevel(level)))
}

package main

import (
	"strconv"

	"chengyuwordle/app"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/chain"
	"chengyuwordle/engine/guess"
)

func init() {
	for _, kind := range []guess.Kind{chain.Kind, chain.DuelKind, chain.SoundDuelKind} {
		gamePrinters[kind] = (*terminal).printChain
	}
}

// printChain prints the links and the goal, then whatever guidance the level gives.
func (t *terminal) printChain(s *app.Session) {
	const captionWidth = 10
	printIdiom := func(caption string, entry *dictionary.Entry, meaning string) {
		t.printLines(centerText(caption, captionWidth) + joinColumns(t.FormatWord(entry.Text), t.FormatReading(entry), meaning))
	}
	b := s.Board.(*chain.Board)
	position := b.GetPosition()
	for index, link := range position.Links {
		printIdiom(t.FormatLinkName(&position, index), dictionary.DescribeText(link.Text), "")
	}
	if position.Goal != "" {
		printIdiom(t.Translate("chain.goal"), dictionary.DescribeText(position.Goal), "")
	}
	t.printLines("")
	if s.Game.IsOver() {
		if ending := t.FormatChainEnding(&s.Game); ending != "" {
			t.printLines(ending, "")
		}
		return
	}
	guidance := b.GetGuidance()
	t.printLines(t.FormatChainStatus(&s.Game, &position, &guidance))
	if guidance.Hinted != nil {
		t.printLines(t.FormatChainHint(&guidance), t.FormatMeaning(guidance.Hinted))
	}
	for index, entry := range guidance.Choices {
		printIdiom("["+strconv.Itoa(index+1)+"]", entry, t.FormatMeaning(entry))
	}
	if !guidance.IsDeadEnd {
		t.printLines(t.FormatLinkPrompt(&position))
	}
	t.printLines("")
}

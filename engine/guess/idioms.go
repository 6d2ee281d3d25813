package guess

// PlayedIdiom is an idiom that a finished game put before the player.
type PlayedIdiom struct {
	Text string
	// IsMissed is true if the player did not find it, or spelt it wrongly first.
	IsMissed bool
	// IsHinted is true if a hint was taken for it.
	IsHinted bool
}

// IdiomSource is implemented by games whose puzzles have several idioms. Their Puzzle.Answer only names the puzzle.
type IdiomSource interface {
	// ListIdioms returns each idiom of a finished game once.
	ListIdioms(game *Game) []PlayedIdiom
}

// ListPlayedIdioms returns the idioms of a finished game of any kind: those of an IdiomSource, or else
// the answer if it is an idiom. It returns nil for an unfinished game, whose idioms are still secret.
func (g *Game) ListPlayedIdioms() []PlayedIdiom {
	outcome := g.GetOutcome()
	switch source, isSource := g.Rules.(IdiomSource); {
	case outcome.Status == Playing:
	case isSource:
		return source.ListIdioms(g)
	case g.Rules.GetSpec().UsesIdioms:
		return []PlayedIdiom{{Text: g.Answer, IsMissed: outcome.Status == Lost, IsHinted: outcome.HintCount > 0}}
	}
	return nil
}

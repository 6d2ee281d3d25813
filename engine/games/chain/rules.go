// Package chain is 成语接龙, in which each idiom begins where the one before it ends:
// a puzzle that links a start to a goal, and a duel against the computer.
package chain

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
)

// Kind identifies the puzzle in saves.
const Kind guess.Kind = "chain"

// Undo is the action that takes back the link in its text. Its name is stored in saves.
const Undo guess.Action = "undo"

// extraLinkCost and hintCost are deducted from guess.MaxScore.
const extraLinkCost, hintCost = 10, 10

// Rules implements guess.Rules for the puzzle.
type Rules struct{ linkRules }

// GetSpec implements guess.Rules.
func (Rules) GetSpec() guess.Spec {
	return guess.Spec{Kind: Kind, Title: "Chengyu Wordle Chain", Levels: guess.Levels, HasSeveralIdioms: true}
}

// replayLinks returns the start and the links that stand after moves. It skips a link that
// does not connect, as can happen when two devices played one game.
func replayLinks(puzzle *guess.Puzzle, moves []guess.Move) (idioms []pool.Idiom, verdict guess.Verdict) {
	start, goal, _ := parseAnswer(puzzle.Answer)
	idioms = []pool.Idiom{start}
	for _, move := range moves {
		verdict.MoveCount++
		idiom, isIdiom := pool.ParseIdiom(move.Text)
		switch last := idioms[len(idioms)-1]; {
		case move.Action == Undo && len(idioms) > 1 && idiom == last:
			idioms = idioms[:len(idioms)-1]
		case move.Action == guess.Guess && isIdiom && idiom[0] == getLastChar(last):
			if idioms = append(idioms, idiom); getLastChar(idiom) == goal[0] {
				verdict.Status, verdict.MistakeCount = guess.Won, max(len(idioms)-1-len(puzzle.Clues), 0)
				return idioms, verdict
			}
		}
	}
	return idioms, verdict
}

// JudgeMoves implements guess.Judge. Each link over par is a mistake.
func (Rules) JudgeMoves(puzzle *guess.Puzzle, moves []guess.Move) guess.Verdict {
	_, verdict := replayLinks(puzzle, moves)
	return verdict
}

func (Rules) getPosition(game *guess.Game) Position {
	idioms, _ := replayLinks(&game.Puzzle, game.GetCountedMoves())
	_, goal, _ := parseAnswer(game.Answer)
	position := Position{Goal: goal.String(), Par: len(game.Clues), standard: game.Standard}
	for _, idiom := range idioms {
		position.Links = append(position.Links, Link{Text: idiom.String()})
	}
	return position
}

// findRemainingRoute returns a shortest way on from position, or reports false at a dead end.
// It uses rare guesses only where no answers lead to the goal, and mature idioms only where nothing else does.
func findRemainingRoute(position *Position) ([]pool.Idiom, bool) {
	played, target := position.listIdioms(), []rune(position.Goal)[0]
	source, excluded := getLastChar(played[len(played)-1]), slices.Concat(played, listMatureIdioms())
	if route, ok := findAnswerRoute(source, target, excluded); ok {
		return route, true
	}
	if route, ok := loadGuessGraph().findRoute(source, target, excluded); ok {
		return route, true
	}
	return loadGuessGraph().findRoute(source, target, played)
}

// choiceCount is the number of idioms that a Learner chooses among.
const choiceCount = 3

func (Rules) computeAdvice(position *Position) Advice {
	route, ok := findRemainingRoute(position)
	if !ok || len(route) == 0 {
		return Advice{IsDeadEnd: !ok}
	}
	advice := Advice{Distance: len(route), NeedsRareIdiom: slices.ContainsFunc(route, func(idiom pool.Idiom) bool {
		return !dictionary.DescribeText(idiom.String()).IsAnswer
	})}
	for _, idiom := range route[:len(route)-1] {
		advice.Waypoints = append(advice.Waypoints, dictionary.DescribeText(idiom.String()).GetGlyphsIn(position.standard)[dictionary.Length-1])
	}
	prng.ShuffleItems(position.newSource(), advice.Waypoints)
	answers := loadAnswerGraph()
	for _, idiom := range slices.Concat(route[:1], answers.listEdges(answers.outgoing[route[0][0]], append(position.listIdioms(), route[0]))) {
		if entry := dictionary.DescribeText(idiom.String()); len(advice.Choices) == 0 || entry.IsGeneralPurpose() && len(advice.Choices) < choiceCount {
			advice.Choices = append(advice.Choices, entry)
		}
	}
	return advice
}

// PlayGuess implements guess.Judge.
func (r Rules) PlayGuess(game *guess.Game, typed string) error {
	position := r.getPosition(game)
	entry, err := position.parseLink(game, typed)
	if err != nil {
		return err
	}
	return game.PlayMove(guess.Move{Action: guess.Guess, Text: entry.Text})
}

// UndoGuess implements guess.Undoer.
func (r Rules) UndoGuess(game *guess.Game) error {
	links := r.getPosition(game).Links
	if len(links) == 1 {
		return guess.Refusal{Reason: NothingToUndo}
	}
	return game.PlayMove(guess.Move{Action: Undo, Text: links[len(links)-1].Text})
}

// CountProgress implements guess.ProgressCounter: the links that stand, and par.
func (Rules) CountProgress(game *guess.Game) (count, total int) {
	idioms, _ := replayLinks(&game.Puzzle, game.GetCountedMoves())
	return len(idioms) - 1, len(game.Clues)
}

// ListIdioms implements guess.IdiomSource: the chain as it was won, or else the solution, whose
// idioms are missed unless the player had played them. Hinted idioms that are in neither come last.
func (r Rules) ListIdioms(game *guess.Game) []guess.PlayedIdiom {
	position := r.getPosition(game)
	if game.GetOutcome().Status == guess.Won {
		return describePlayed(game, append(position.listTexts(), position.Goal), nil)
	}
	return describePlayed(game, slices.Concat(position.listTexts()[:1], game.Clues, []string{position.Goal}), game.Clues)
}

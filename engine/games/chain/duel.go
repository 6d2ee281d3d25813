package chain

import (
	"slices"
	"strings"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
	"chengyuwordle/engine/games/prng"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// The kinds of the two duels in saves.
const (
	DuelKind      guess.Kind = "duel"
	SoundDuelKind guess.Kind = "sound-duel"
)

// The computer's actions. These names are stored in saves.
const (
	Reply   guess.Action = "reply"
	Concede guess.Action = "concede"
)

// RoundCount is the number of links with which the player wins a duel if the computer has not conceded.
const RoundCount = 10

// Duel implements guess.Rules for a duel. Its answer is the computer's first idiom, and its level the computer's strength.
type Duel struct {
	linkRules
	IsBySound bool
}

// GetSpec implements guess.Rules.
func (d Duel) GetSpec() guess.Spec {
	spec := guess.Spec{Kind: DuelKind, Title: "Chengyu Wordle Duel", Levels: guess.Levels, HasSeveralIdioms: true, Parent: Kind}
	if d.IsBySound {
		spec.Kind, spec.Title = SoundDuelKind, "Chengyu Wordle Sound Duel"
	}
	return spec
}

func (d Duel) getIDPrefix() string {
	if d.IsBySound {
		return "ds-"
	}
	return "du-"
}

// GetDailyAnswer implements guess.Rules.
func (d Duel) GetDailyAnswer(day daily.Number) string {
	return d.GenerateAnswer(uint64(day)+dictionary.HashText(d.getIDPrefix()), guess.Normal)
}

// ListAnswers implements guess.Rules.
func (Duel) ListAnswers(guess.Level) []string { return nil }

// GenerateAnswer implements guess.AnswerGenerator. It draws a well-known idiom that several others follow.
func (Duel) GenerateAnswer(seed uint64, _ guess.Level) string {
	const minReplyCount = 4
	source, wellKnown := new(prng.Source(seed)), loadPoolGraph().limitTo(pool.EverydayCount)
	for {
		if start := prng.DrawItem(source, wellKnown.idioms); len(wellKnown.listEdges(wellKnown.outgoing[getLastChar(start)], nil)) >= minReplyCount {
			return start.String()
		}
	}
}

// DealPuzzle implements guess.Rules.
func (d Duel) DealPuzzle(answer string, level guess.Level) guess.Puzzle {
	return guess.Puzzle{Kind: d.GetSpec().Kind, Level: level, Answer: answer}
}

// FormatID implements guess.Rules.
func (d Duel) FormatID(answer string) string { return d.getIDPrefix() + dictionary.FormatID(answer) }

// ParseID implements guess.Rules. It accepts any idiom that the player can answer.
func (d Duel) ParseID(id string) (string, bool) {
	digits, hasPrefix := strings.CutPrefix(id, d.getIDPrefix())
	if !hasPrefix {
		return "", false
	}
	answer, ok := dictionary.IDs{}.ParseID(digits)
	return answer, ok && len(d.computeAdvice(new(d.getPosition(&guess.Game{Rules: d, Answer: answer}))).Choices) > 0
}

// IsValidAnswer implements guess.PuzzleValidator.
func (Duel) IsValidAnswer(answer string) bool {
	_, ok := pool.ParseIdiom(answer)
	return ok
}

// IsValidPuzzle implements guess.PuzzleValidator. A duel deals nothing but its answer.
func (Duel) IsValidPuzzle(puzzle guess.Puzzle) bool {
	return puzzle.Keys == "" && len(puzzle.Clues) == 0
}

// JudgeMoves implements guess.Judge.
func (Duel) JudgeMoves(_ *guess.Puzzle, moves []guess.Move) guess.Verdict {
	linkCount := 0
	for i, move := range moves {
		if move.Action == guess.Guess {
			linkCount++
		}
		if move.Action == Concede || linkCount == RoundCount {
			return guess.Verdict{Status: guess.Won, MoveCount: i + 1}
		}
	}
	return guess.Verdict{MoveCount: len(moves)}
}

func (d Duel) getPosition(game *guess.Game) Position {
	position := Position{Links: []Link{{game.Answer, true}}, IsBySound: d.IsBySound, standard: game.Standard}
	for _, move := range game.GetCountedMoves() {
		if _, isIdiom := pool.ParseIdiom(move.Text); isIdiom && (move.Action == guess.Guess || move.Action == Reply) {
			position.Links = append(position.Links, Link{move.Text, move.Action == Reply})
		}
	}
	return position
}

// CountProgress implements guess.ProgressCounter: the player's links, and RoundCount.
func (Duel) CountProgress(game *guess.Game) (count, total int) {
	return game.GetOutcome().GuessCount, RoundCount
}

// ListIdioms implements guess.IdiomSource. A lost duel ends with the link that the player missed.
func (d Duel) ListIdioms(game *guess.Game) []guess.PlayedIdiom {
	position := d.getPosition(game)
	var missed []string
	if game.GetOutcome().Status == guess.Lost {
		if choices := d.computeAdvice(&position).Choices; len(choices) > 0 {
			missed = []string{choices[0].Text}
		}
	}
	return describePlayed(game, append(position.listTexts(), missed...), missed)
}

// followerIndex lists the valid guesses in rank order by Position.getFirstKey.
type followerIndex map[string][]*dictionary.Entry

func newIndexLoader(rule Position) func() followerIndex {
	return sync.OnceValue(func() followerIndex {
		index, entries := followerIndex{}, dictionary.ListEntries()
		for i := range entries {
			key := rule.getFirstKey(&entries[i])
			index[key] = append(index[key], &entries[i])
		}
		return index
	})
}

var (
	loadCharacterIndex = newIndexLoader(Position{})
	loadMainlandIndex  = newIndexLoader(Position{IsBySound: true})
	loadTaiwanIndex    = newIndexLoader(Position{IsBySound: true, standard: guess.Taiwan})
)

// listFollowers returns the unused idioms of rank up to maxRank that can follow previous, in rank order.
func (p *Position) listFollowers(previous *dictionary.Entry, maxRank int) (followers []*dictionary.Entry) {
	loadIndex := loadCharacterIndex
	if p.IsBySound && p.standard == guess.Taiwan {
		loadIndex = loadTaiwanIndex
	} else if p.IsBySound {
		loadIndex = loadMainlandIndex
	}
	used := p.listTexts()
	for _, entry := range loadIndex()[p.getLastKey(previous)] {
		if int(entry.Rank) > maxRank {
			break
		}
		if entry != previous && !slices.Contains(used, entry.Text) {
			followers = append(followers, entry)
		}
	}
	return followers
}

// isAnswerable reports whether any valid guess could follow entry. Neither side may play one that none can.
func (p *Position) isAnswerable(entry *dictionary.Entry) bool {
	return len(p.listFollowers(entry, dictionary.CountEntries())) > 0
}

// listPlayable returns at most maxCount general-purpose idioms of rank up to maxRank that may be played after previous.
func (p *Position) listPlayable(previous *dictionary.Entry, maxRank, maxCount int) (playable []*dictionary.Entry) {
	for _, entry := range p.listFollowers(previous, maxRank) {
		if len(playable) < maxCount && entry.IsGeneralPurpose() && !p.isUsed(entry) && p.isAnswerable(entry) {
			playable = append(playable, entry)
		}
	}
	return playable
}

func (Duel) computeAdvice(position *Position) Advice {
	return Advice{Choices: position.listPlayable(position.getLastEntry(), dictionary.CountEntries(), choiceCount)}
}

// strength is how the computer plays at a level.
type strength struct {
	// maxRank bounds the idioms that it knows, and maxAnswerRank those that it leaves the player one of.
	maxRank, maxAnswerRank int
	// answerWeight is 1 to leave the player many well-known answers, -1 to leave few, and 0 to play at random.
	answerWeight int
}

func getStrength(level guess.Level) strength {
	switch answerCount := len(dictionary.ListAnswers()); level {
	case guess.Learner:
		return strength{pool.WellKnownCount, pool.WellKnownCount, 1}
	case guess.Hard:
		return strength{dictionary.CountEntries(), answerCount, -1}
	default:
		return strength{answerCount, answerCount, 0}
	}
}

// chooseReply returns the computer's link, or nil if it knows none that the player could answer.
func (p *Position) chooseReply(level guess.Level) (reply *dictionary.Entry) {
	const maxCandidateCount, maxCountedAnswers = 40, 8
	player := getStrength(level)
	candidates := p.listPlayable(p.getLastEntry(), player.maxRank, maxCandidateCount)
	prng.ShuffleItems(p.newSource(), candidates)
	bestScore := 0
	for _, candidate := range candidates {
		next := *p
		next.Links = append(slices.Clip(p.Links), Link{candidate.Text, true})
		if !candidate.HasMeaning() || len(next.listPlayable(candidate, player.maxAnswerRank, 1)) == 0 {
			continue
		}
		if score := player.answerWeight * min(len(next.listFollowers(candidate, pool.WellKnownCount)), maxCountedAnswers); reply == nil || score > bestScore {
			reply, bestScore = candidate, score
		}
	}
	return reply
}

// PlayGuess implements guess.Judge. It plays the player's link, then the computer's reply or concession.
func (d Duel) PlayGuess(game *guess.Game, typed string) error {
	position := d.getPosition(game)
	entry, err := position.parseLink(game, typed)
	if err != nil {
		return err
	}
	if !position.isAnswerable(entry) {
		return guess.Refusal{Reason: Unanswerable}
	}
	if err := game.PlayMove(guess.Move{Action: guess.Guess, Text: entry.Text}); err != nil || game.IsOver() {
		return err
	}
	position.Links = append(position.Links, Link{Text: entry.Text})
	if reply := position.chooseReply(game.Level); reply != nil {
		return game.PlayMove(guess.Move{Action: Reply, Text: reply.Text})
	}
	return game.PlayMove(guess.Move{Action: Concede})
}

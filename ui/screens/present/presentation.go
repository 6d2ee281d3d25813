package present

import (
	"math/rand/v2"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/study"
)

// mode is the preferred kind of round. Its value is the last part of a catalogue key.
type mode string

const (
	quizMode  mode = "quiz"
	boardMode mode = "board"
)

const pointsPerAnswer = 10

// options is what the setup form chooses.
type options struct {
	listID string
	mode   mode
	// teamCount is 0 for no scores, and maxRoundCount 0 for the whole list.
	teamCount, maxRoundCount int
	usesEnglish              bool
}

// presentation is the state of a running presentation, apart from how it is drawn.
type presentation struct {
	title     string
	mode      mode
	standard  guess.Standard
	generator *study.Generator
	// entries has the idiom of each round. rounds grows as they are reached.
	entries    []*dictionary.Entry
	rounds     []*round
	roundIndex int
	// isOver is true while the results are shown.
	isOver bool
	scores []int
	// teamIndex is the team whose turn it is.
	teamIndex int
}

// sampleEntries shuffles entries, and returns the first maxCount or, if that is 0, all.
func sampleEntries(random *rand.Rand, entries []*dictionary.Entry, maxCount int) []*dictionary.Entry {
	random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	if maxCount > 0 && maxCount < len(entries) {
		return entries[:maxCount]
	}
	return entries
}

func (p *presentation) getRound() *round {
	if p.roundIndex == len(p.rounds) {
		p.rounds = append(p.rounds, newRound(p.entries[p.roundIndex], p.mode, p.generator, p.standard))
		// Each team starts a round in rotation, whoever answered the last one.
		p.teamIndex = p.roundIndex % max(len(p.scores), 1)
	}
	return p.rounds[p.roundIndex]
}

// stepForward goes to the next phase, the next round or the results.
func (p *presentation) stepForward() {
	switch current := p.getRound(); {
	case current.phase < revealing:
		current.phase++
	case p.roundIndex+1 < len(p.entries):
		p.roundIndex++
	default:
		p.isOver = true
	}
}

// stepBackward reverses stepForward, except that an answer that was shown stays shown.
func (p *presentation) stepBackward() {
	switch current := p.getRound(); {
	case p.isOver:
		p.isOver = false
	case current.phase == revealing:
		current.phase = answered
	case p.roundIndex > 0:
		p.roundIndex--
		p.getRound().phase = revealing
	}
}

// scoreAttempt gives points for a correct attempt, and passes the turn after a wrong one.
func (p *presentation) scoreAttempt(isCorrect bool) {
	if isCorrect {
		p.addPoints(pointsPerAnswer)
	} else {
		p.passTurn()
	}
}

func (p *presentation) addPoints(points int) {
	if len(p.scores) > 0 {
		p.scores[p.teamIndex] = max(p.scores[p.teamIndex]+points, 0)
	}
}

func (p *presentation) passTurn() { p.teamIndex = (p.teamIndex + 1) % max(len(p.scores), 1) }

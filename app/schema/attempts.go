package schema

import (
	"slices"

	"chengyuwordle/app/games"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/guess/daily"
)

// Attempts is every attempt at one puzzle, in the order of their first events.
type Attempts []Record

// eventGroup is the events of one attempt, oldest first.
type eventGroup struct {
	key          Key
	moves, helps []store.Event
	hasFinalMove bool
}

// DeriveAttempts folds the events of one puzzle key, which must be oldest first.
// It returns nil if the game is unknown to this release.
func DeriveAttempts(events []store.Event) Attempts {
	if len(events) == 0 {
		return nil
	}
	kind, answer := ParsePuzzleKey(events[0].Key)
	rules := games.Find(kind)
	if rules == nil {
		return nil
	}
	groups, firstIndex := groupByAttempt(kind, answer, events)
	attempts := make(Attempts, len(groups))
	for i, group := range groups {
		if i == firstIndex {
			// Help counts against the first attempt, whichever way the puzzle was open when it was displayed.
			group.helps = slices.DeleteFunc(slices.Clone(events), func(event store.Event) bool { return event.Fields.GetText("help") == "" })
		}
		attempts[i] = group.deriveRecord(guess.NewGame(rules, guess.Puzzle{Kind: kind, Level: guess.Normal, Answer: answer}))
		attempts[i].IsPractice = firstIndex >= 0 && i != firstIndex && group.key.Mode != Review
	}
	if firstIndex >= 0 {
		attempts.forfeitIfRestarted(&attempts[firstIndex])
	}
	return attempts
}

// groupByAttempt also returns the index of the attempt that counts, or -1 if none has a move.
func groupByAttempt(kind guess.Kind, answer string, events []store.Event) (groups []eventGroup, firstIndex int) {
	firstIndex = -1
	indexes := map[Key]int{}
	for _, event := range events {
		key, isMove := decodeKey(kind, answer, event.Fields), event.Fields.GetText("action") != ""
		index, exists := indexes[key]
		switch {
		case isMove && firstIndex >= 0 && (!exists || len(groups[index].moves) == 0) && groups[firstIndex].isContinuedBy(key):
			if exists {
				// The group holds only help, and must not be found by its key.
				groups[index].key.Mode = ""
			}
			if index = firstIndex; key.Mode == Daily {
				groups[index].key = key
			}
		case !exists:
			index, groups = len(groups), append(groups, eventGroup{key: key})
		}
		indexes[key] = index
		group := &groups[index]
		if !isMove {
			group.helps = append(group.helps, event)
			continue
		}
		// A game without a time sorts first, so between two Free attempts the number decides.
		if key.Mode != Review && (firstIndex < 0 || key.Mode == Free && groups[firstIndex].key.Mode == Free && key.Number < groups[firstIndex].key.Number) {
			firstIndex = index
		}
		group.moves, group.hasFinalMove = append(group.moves, event), group.hasFinalMove || event.Fields.GetBool("final")
	}
	return groups, firstIndex
}

// isContinuedBy reports whether key is the unfinished first attempt g, reached another way.
func (g *eventGroup) isContinuedBy(key Key) bool {
	isFirstFree := func(key Key) bool { return key.Mode == Free && key.Number == 0 }
	return !g.hasFinalMove && (g.key.Mode == Daily && isFirstFree(key) || isFirstFree(g.key) && key.Mode == Daily)
}

// deriveRecord plays the moves of every device in time order. A move that two devices made counts once.
// The first finish stands: a guess that would end the game before it is placed after it.
func (g *eventGroup) deriveRecord(game guess.Game) Record {
	type moveIdentity struct {
		action      guess.Action
		text        string
		repeatCount int
	}
	record := Record{Key: g.key, Game: game}
	isPlayed := map[moveIdentity]bool{}
	var uncountedMoves []guess.Move
	isOver, isFinalPending := false, g.hasFinalMove
	for _, event := range g.moves {
		fields := event.Fields
		move, isFinal := decodeMove(fields), fields.GetBool("final")
		if !isOver {
			record.applyMoveContext(event)
		}
		identity := moveIdentity{move.Action, move.Text, fields.GetInt("repeat")}
		if isPlayed[identity] && (isOver || !isFinal) {
			continue
		}
		isPlayed[identity] = true
		if isOver {
			uncountedMoves = append(uncountedMoves, move)
			continue
		}
		isFinalPending = isFinalPending && !isFinal
		record.Game.Moves = append(record.Game.Moves, move)
		if isOver = record.Game.IsOver(); isOver && isFinalPending {
			isOver, uncountedMoves = false, append(uncountedMoves, move)
			record.Game.Moves = record.Game.Moves[:len(record.Game.Moves)-1]
		} else if isOver {
			record.Finished = daily.Number(fields.GetInt("day"))
		}
	}
	for _, event := range g.helps {
		if help := guess.Action(event.Fields.GetText("help")); help != "" && (!isOver || event.Time <= record.Updated) {
			record.addSeenHelp(help)
		}
	}
	record.Game.Moves = slices.Concat(record.listHelpMoves(), record.Game.Moves, uncountedMoves)
	return record
}

// applyMoveContext takes the puzzle, dates and origin from the event of a move before the finish.
func (r *Record) applyMoveContext(event store.Event) {
	fields := event.Fields
	r.Updated = event.Time
	if originType := fields.GetText("origin"); originType != "" {
		r.Origin = Origin{OriginType(originType), fields.GetText("origin-id")}
	}
	if fields.GetText("level") == "" {
		return
	}
	puzzle := decodePuzzle(r.Key.Kind, r.Game.Answer, fields)
	if begun := daily.Number(fields.GetInt("begun")); begun != 0 && (r.Begun == 0 || begun < r.Begun) {
		r.Begun = begun
	}
	if !r.IsPuzzleStored {
		r.Game.Puzzle, r.IsPuzzleStored = puzzle, true
	} else if puzzle.Level == guess.Learner && r.Game.Level != guess.Learner {
		r.addSeenHelp(guess.HintMeaning)
	}
}

func (r *Record) addSeenHelp(help guess.Action) {
	if !slices.Contains(r.SeenHelp, help) {
		r.SeenHelp = append(r.SeenHelp, help)
	}
}

func (r *Record) listHelpMoves() (moves []guess.Move) {
	for _, help := range r.SeenHelp {
		if len(r.Game.Moves) > 0 && r.Game.Level != guess.Learner && !r.Game.HasMove(help) {
			moves = append(moves, guess.Move{Action: help})
		}
	}
	return moves
}

// forfeitIfRestarted loses a first attempt that format 1 left unfinished at a restart.
func (all Attempts) forfeitIfRestarted(first *Record) {
	for _, other := range all {
		if first.Key.Mode == Free && other.Key.Mode == Free && other.IsPractice && other.IsStarted() && !first.Game.IsOver() {
			first.Game.Moves, first.Finished = append(first.Game.Moves, guess.Move{Action: guess.GiveUp}), other.Begun
		}
	}
}

// FindFirst returns the attempt that counts, if any has a move.
func (all Attempts) FindFirst() (Record, bool) {
	index := slices.IndexFunc(all, func(r Record) bool { return !r.IsPractice && r.Key.Mode != Review && len(r.Game.Moves) > 0 })
	if index < 0 {
		return Record{}, false
	}
	return all[index], true
}

// Resolve returns the attempt that a move under key would belong to. It has no moves if it is new.
func (all Attempts) Resolve(key Key, answer string) Record {
	record := Record{Key: key, Game: guess.NewGame(games.Find(key.Kind), guess.Puzzle{Kind: key.Kind, Answer: answer})}
	if index := slices.IndexFunc(all, func(r Record) bool { return r.Key == key }); index >= 0 {
		record = all[index]
	}
	first, isPlayed := all.FindFirst()
	switch {
	case len(record.Game.Moves) > 0 || !isPlayed || key.Mode == Review:
	case key.Mode == Free && key.Number == 0 && first.Key.Mode == Daily:
		return first
	case !first.Game.IsOver() && (&eventGroup{key: first.Key}).isContinuedBy(key):
		first.Key = key
		return first
	default:
		record.IsPractice = true
	}
	return record
}

// GetNextFreeNumber returns the number of a new Free attempt.
func (all Attempts) GetNextFreeNumber() (number int) {
	for _, record := range all {
		if record.Key.Mode == Free && record.IsStarted() {
			number = max(number, record.Key.Number+1)
		} else if record.Key.Mode == Daily && record.IsStarted() {
			number = max(number, 1)
		}
	}
	return number
}

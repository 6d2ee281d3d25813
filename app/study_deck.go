package app

import (
	"cmp"
	"slices"

	"chengyuwordle/app/schema"
	"chengyuwordle/engine/guess/daily"
	"chengyuwordle/engine/study"
)

// deck is every idiom in study, derived from answers, games and stars.
type deck struct {
	cards   []study.Card
	indexes map[string]int
	// legacyReviews holds the review games of release 1.0.0, for each idiom that has no answer yet.
	legacyReviews map[string][]study.Review
}

func (d *deck) findCard(idiom string) (card study.Card, isInStudy bool) {
	if index, isInStudy := d.indexes[idiom]; isInStudy {
		return d.cards[index], true
	}
	return study.Card{Idiom: idiom}, false
}

// addIdiom adds an idiom that has no answer, due on day or, if it was added before, on the later of the two days.
func (d *deck) addIdiom(idiom string, day daily.Number) {
	if index, isInStudy := d.indexes[idiom]; !isInStudy {
		d.indexes[idiom], d.cards = len(d.cards), append(d.cards, study.Card{Idiom: idiom, Due: day})
	} else if card := &d.cards[index]; card.IsNew() {
		card.Due = max(card.Due, day)
	}
}

func (a *App) loadDeck() *deck {
	if a.deck != nil {
		return a.deck
	}
	cards := schema.ReadCards(a.store)
	d := &deck{cards, make(map[string]int, len(cards)), map[string][]study.Review{}}
	for index := range cards {
		d.indexes[cards[index].Idiom] = index
	}
	passes := map[string][]study.Review{}
	for idiom, review := range schema.ReadPuzzleReviews(a.store) {
		index, isInStudy := d.indexes[idiom]
		switch {
		case review.Grade != study.Again:
			passes[idiom] = append(passes[idiom], review)
		case !isInStudy || d.cards[index].IsNew():
			d.addIdiom(idiom, review.Day)
		case review.Day >= d.cards[index].LastDay:
			// A miss only brings the next question forward. The answer to that measures the memory.
			d.cards[index].Due = min(d.cards[index].Due, review.Day+1)
		}
	}
	for idiom, star := range a.loadStars() {
		if star.On {
			d.addIdiom(idiom, star.Day)
		}
	}
	d.applyLegacyReviews(passes)
	// An idiom without an answer is due at once, even if another device's clock dated it later.
	today := a.GetToday()
	for index := len(cards); index < len(d.cards); index++ {
		if card := &d.cards[index]; card.IsNew() {
			card.Due = min(card.Due, today)
		}
	}
	a.deck = d
	return d
}

// applyLegacyReviews replays the review games that were passed since each idiom was last missed or starred.
func (d *deck) applyLegacyReviews(passes map[string][]study.Review) {
	for idiom, reviews := range passes {
		card, isInStudy := d.findCard(idiom)
		reviews = slices.DeleteFunc(reviews, func(review study.Review) bool { return review.Day <= card.Due })
		if isInStudy && card.IsNew() && len(reviews) > 0 {
			slices.SortFunc(reviews, func(x, y study.Review) int { return cmp.Compare(x.Grade, y.Grade) })
			// The day of the miss or the star counts as the lesson.
			reviews = append(reviews, study.Review{Day: card.Due, Grade: study.Hard})
			d.cards[d.indexes[idiom]], d.legacyReviews[idiom] = study.DeriveCard(idiom, reviews), reviews
		}
	}
}

// FindCard returns an idiom's memory state, and whether it is in study.
func (a *App) FindCard(idiom string) (card study.Card, isInStudy bool) {
	return a.loadDeck().findCard(idiom)
}

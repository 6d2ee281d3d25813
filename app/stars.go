package app

import (
	"cmp"
	"maps"
	"slices"

	"chengyuwordle/app/schema"
)

func (a *App) loadStars() map[string]schema.Star {
	if a.stars == nil {
		a.stars = map[string]schema.Star{}
		for event := range a.store.ReadType(schema.StarType) {
			a.stars[event.Key] = schema.DecodeStar(event)
		}
	}
	return a.stars
}

// IsStarred reports whether the player has starred an idiom.
func (a *App) IsStarred(text string) bool { return a.loadStars()[text].On }

// ToggleStar stars an idiom, which puts it in study, or takes the star away.
func (a *App) ToggleStar(text string) {
	old := a.loadStars()[text]
	star := schema.Star{On: !old.On, Day: a.GetToday(), Updated: max(a.getEventTime(), old.Updated+1)}
	a.stars[text], a.deck = star, nil
	a.store.Append(star.Encode(text))
}

// ListStarred returns the starred idioms, in the order they were starred.
func (a *App) ListStarred() []string {
	stars := a.loadStars()
	texts := slices.DeleteFunc(slices.Sorted(maps.Keys(stars)), func(text string) bool { return !stars[text].On })
	slices.SortStableFunc(texts, func(x, y string) int { return cmp.Compare(stars[x].Updated, stars[y].Updated) })
	return texts
}

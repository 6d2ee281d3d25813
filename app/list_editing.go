package app

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chengyuwordle/app/schema"
	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/guess"
	"chengyuwordle/engine/lists"
)

// DescribeIdiom returns the entry of text, with its most recent annotation in any list or assignment.
func (a *App) DescribeIdiom(text string) *dictionary.Entry {
	annotation, _ := schema.FindAnnotation(a.store.ReadKey(schema.AnnotationType, text), "")
	return dictionary.DescribeAnnotated(text, annotation)
}

// DescribeAnswer is DescribeIdiom for the answer.
func (s *Session) DescribeAnswer() *dictionary.Entry { return s.DescribeIdiom(s.Game.Answer) }

// DescribeIdiom returns the entry of text, with the annotation of the list or assignment that the game
// is played from. The annotation of another list applies only if the dictionary has no meaning.
func (s *Session) DescribeIdiom(text string) *dictionary.Entry {
	entry := dictionary.DescribeText(text)
	if s.Origin.ID == "" && entry.HasMeaning() {
		return entry
	}
	annotation, isFromOrigin := schema.FindAnnotation(s.app.store.ReadKey(schema.AnnotationType, entry.Text), s.Origin.ID)
	if !isFromOrigin && entry.HasMeaning() {
		return entry
	}
	return dictionary.DescribeAnnotated(entry.Text, annotation)
}

// DescribeClue is DescribeIdiomClue for the answer.
func (s *Session) DescribeClue() *dictionary.Entry { return s.DescribeIdiomClue(s.Game.Answer) }

// DescribeIdiomClue is DescribeIdiom with a meaning guaranteed. Where there is none, the teacher's example
// with the idiom masked takes its place, or else the first character and the other syllables.
func (s *Session) DescribeIdiomClue(text string) *dictionary.Entry {
	return DescribeClue(s.DescribeIdiom(text), s.Game.Standard)
}

// DescribeClue is Session.DescribeIdiomClue for an entry that is in no session.
func DescribeClue(entry *dictionary.Entry, standard guess.Standard) *dictionary.Entry {
	if entry.HasMeaning() {
		return entry
	}
	annotation := entry.GetAnnotation()
	first, _ := utf8.DecodeRuneInString(entry.Text)
	_, otherSyllables, _ := strings.Cut(entry.GetReadingIn(standard), " ")
	annotation.Meaning = cmp.Or(annotation.Example, string(first)+" "+otherSyllables)
	return dictionary.DescribeAnnotated(entry.Text, annotation)
}

// getAnswerOverride returns what the rules need of the answer's annotation.
func (s *Session) getAnswerOverride() guess.AnswerOverride {
	if !s.Game.Rules.GetSpec().UsesIdioms || !lists.IsBoardAnswer(s.Game.Answer) {
		return guess.AnswerOverride{}
	}
	annotation := s.DescribeAnswer().GetAnnotation()
	return guess.AnswerOverride{Traditional: annotation.Traditional, Reading: annotation.Reading, HasMeaning: annotation.HasMeaning()}
}

// ReplaceItems returns a copy of l that has exactly items. The first of two items with one text decides
// the index, and each supplies the annotation fields that no later one has.
func (l List) ReplaceItems(items []lists.Item) List {
	l.Idioms, l.Annotations = nil, map[string]dictionary.Annotation{}
	isListed := map[string]bool{}
	for _, item := range items {
		if !isListed[item.Text] {
			l.Idioms, isListed[item.Text] = append(l.Idioms, item.Text), true
		}
		if item.Annotation != (dictionary.Annotation{}) {
			old := l.Annotations[item.Text]
			l.Annotations[item.Text] = dictionary.Annotation{
				Traditional: cmp.Or(item.Traditional, old.Traditional), Reading: cmp.Or(item.Reading, old.Reading),
				Meaning: cmp.Or(item.Meaning, old.Meaning), English: cmp.Or(item.English, old.English), Example: cmp.Or(item.Example, old.Example),
			}
		}
	}
	if len(l.Annotations) == 0 {
		l.Annotations = nil
	}
	return l
}

// MoveIdiom returns a copy of l in which the idiom at fromIndex is at toIndex.
func (l List) MoveIdiom(fromIndex, toIndex int) List {
	idiom := l.Idioms[fromIndex]
	l.Idioms = slices.Insert(slices.Delete(slices.Clone(l.Idioms), fromIndex, fromIndex+1), toIndex, idiom)
	return l
}

func isValidListName(name string) bool {
	return name != "" && utf8.RuneCountInString(name) <= MaxListName && !strings.ContainsFunc(name, unicode.IsControl) &&
		!slices.Contains(listBuiltinNames(), foldListName(name))
}

// AddList is AddListItems for idioms without annotations.
func (a *App) AddList(name string, idioms []string) (List, error) {
	return a.AddListItems(name, lists.NewItems(idioms))
}

// AddListItems stores items under a name. If the name is in use they join that list, so nothing is lost.
func (a *App) AddListItems(name string, items []lists.Item) (List, error) {
	name = schema.NormalizeListName(name)
	switch {
	case !isValidListName(name):
		return List{}, ErrListName
	case len(items) == 0:
		return List{}, ErrListEmpty
	}
	var after List
	a.store.Transact(func() []store.Event {
		before, exists := a.FindList(name)
		if after = before.ReplaceItems(append(before.ListItems(), items...)); !exists {
			after.ID, after.Name = a.findUnusedListID(name), name
		}
		return encodeListChanges(before, after, a.getEventTime())
	})
	return after, nil
}

func (a *App) findUnusedListID(name string) string {
	for collisionCount := 0; ; collisionCount++ {
		id := schema.DeriveListID(name, collisionCount)
		if _, exists := a.FindListByID(id); !exists {
			return id
		}
	}
}

// EditList stores the differences from before to after in name, idioms, order and annotations, and returns the
// stored list. Changes made elsewhere since before was read are kept. EditList(after, before) undoes it.
func (a *App) EditList(before, after List) (List, error) {
	if before.Builtin {
		return before, ErrListBuiltin
	}
	if after.Name = schema.NormalizeListName(after.Name); after.Name != before.Name {
		if !isValidListName(after.Name) {
			return before, ErrListName
		}
		if other, exists := a.FindList(after.Name); exists && other.ID != before.ID {
			return before, ErrListNameInUse
		}
	}
	a.store.Append(encodeListChanges(before, after, a.getEventTime())...)
	stored, _ := a.FindListByID(after.ID)
	return stored, nil
}

// RemoveList deletes one of the player's own lists. RestoreList undoes it.
func (a *App) RemoveList(list List) {
	a.store.Transact(func() []store.Event {
		stored, exists := a.FindListByID(list.ID)
		if !exists || stored.Builtin {
			return nil
		}
		time := a.getEventTime()
		return append(encodeAnnotationChanges(stored.ID, stored.Annotations, nil, time), schema.List{ID: stored.ID, Idioms: stored.Idioms}.EncodeDeletion(time))
	})
}

// RestoreList stores a deleted list again.
func (a *App) RestoreList(list List) {
	a.store.Append(encodeListChanges(List{}, list, a.getEventTime())...)
}

// subtractIdioms returns the idioms that are not in excluded.
func subtractIdioms(idioms, excluded []string) []string {
	isExcluded := make(map[string]bool, len(excluded))
	for _, idiom := range excluded {
		isExcluded[idiom] = true
	}
	return slices.DeleteFunc(slices.Clone(idioms), func(idiom string) bool { return isExcluded[idiom] })
}

func encodeListChanges(before, after List, time int64) (events []store.Event) {
	addition, removed := schema.List{ID: after.ID, Idioms: subtractIdioms(after.Idioms, before.Idioms)}, subtractIdioms(before.Idioms, after.Idioms)
	if after.Name != before.Name {
		addition.Name = after.Name
	}
	if addition.Name != "" || len(addition.Idioms) > 0 {
		events = append(events, addition.EncodeAddition(time))
	}
	if len(removed) > 0 {
		events = append(events, schema.List{ID: after.ID, Idioms: removed}.EncodeRemoval(time))
	}
	// Only the span that differs is stored, so that one move in a long list is a short event.
	current := append(subtractIdioms(before.Idioms, removed), addition.Idioms...)
	start, end := 0, min(len(current), len(after.Idioms))
	for start < end && current[start] == after.Idioms[start] {
		start++
	}
	for start < end && current[end-1] == after.Idioms[end-1] {
		end--
	}
	if start < end {
		events = append(events, schema.List{ID: after.ID, Idioms: after.Idioms[start:end]}.EncodeOrder(time))
	}
	return append(events, encodeAnnotationChanges(after.ID, before.Annotations, after.Annotations, time)...)
}

func encodeAnnotationChanges(ownerID string, before, after map[string]dictionary.Annotation, time int64) (events []store.Event) {
	for _, idiom := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))))) {
		if before[idiom] != after[idiom] {
			events = append(events, schema.EncodeAnnotation(ownerID, idiom, after[idiom], time))
		}
	}
	return events
}

// SelectEnglish reports whether to show English meanings by default: isPreferred, unless the list's entries mostly have
// an own meaning in the other language alone, which would then go unused.
func (l List) SelectEnglish(isPreferred bool) bool {
	unusedCount := 0
	for _, annotation := range l.Annotations {
		preferred, other := annotation.Meaning, annotation.English
		if isPreferred {
			preferred, other = other, preferred
		}
		if preferred == "" && other != "" {
			unusedCount++
		}
	}
	return isPreferred != (2*unusedCount > len(l.Idioms))
}

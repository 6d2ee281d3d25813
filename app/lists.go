package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"chengyuwordle/app/games"
	"chengyuwordle/app/schema"
	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/lists"
	"chengyuwordle/engine/lists/document"
)

// StarredList is the name of the built-in list of starred idioms.
const StarredList = "starred"

// MaxListName is the most characters a list's name may have.
const MaxListName = 60

// Why a list is refused. lists.ParseFile has further errors.
var (
	ErrListName      = errors.New("list name is empty, too long or a built-in list's")
	ErrListNameInUse = errors.New("another list has that name")
	ErrListBuiltin   = errors.New("a built-in list cannot be changed")
	ErrListEmpty     = errors.New("list has no idioms")
)

// List is a set of idioms to play through.
type List struct {
	// ID never changes. A built-in list's ID is its Name.
	ID, Name string
	// Builtin lists have a translated title, and cannot be changed.
	Builtin bool
	// Idioms has the Simplified texts in order. It may include sayings and text that the dictionary lacks.
	Idioms []string
	// Annotations has the teacher's own text, by idiom.
	Annotations map[string]dictionary.Annotation
}

// DescribeIdiom returns the entry of text, with the list's annotation.
func (l List) DescribeIdiom(text string) *dictionary.Entry {
	return dictionary.DescribeAnnotated(text, l.Annotations[text])
}

// ListEntries returns DescribeIdiom of each idiom.
func (l List) ListEntries() []*dictionary.Entry {
	entries := make([]*dictionary.Entry, len(l.Idioms))
	for index, text := range l.Idioms {
		entries[index] = l.DescribeIdiom(text)
	}
	return entries
}

// ListItems returns each idiom with its annotation.
func (l List) ListItems() []lists.Item {
	items := make([]lists.Item, len(l.Idioms))
	for index, text := range l.Idioms {
		items[index] = lists.Item{Text: text, Annotation: l.Annotations[text]}
	}
	return items
}

// SplitPlayable separates the idioms that can be board puzzles from the others, which are not four characters long.
func (l List) SplitPlayable() (playable, skipped []string) {
	for _, text := range l.Idioms {
		if lists.IsBoardAnswer(text) {
			playable = append(playable, text)
		} else {
			skipped = append(skipped, text)
		}
	}
	return playable, skipped
}

func listBuiltinNames() []string {
	names := []string{StarredList}
	for _, builtin := range lists.Builtins {
		names = append(names, string(builtin))
	}
	return names
}

func (a *App) loadBuiltinList(name string) List {
	if name == StarredList {
		return List{ID: name, Name: name, Builtin: true, Idioms: a.ListStarred()}
	}
	return List{ID: name, Name: name, Builtin: true, Idioms: lists.Builtin(name).ListIdioms()}
}

// foldListName removes the differences of letter case and width.
func foldListName(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }

// loadOwnLists returns the player's lists by name. A name that is empty, built in or a duplicate
// can arrive by import, and gets a number so that every list can be reached.
func (a *App) loadOwnLists() (own []List) {
	stored := schema.DeriveLists(a.store.ReadType(schema.ListType))
	annotations := schema.DeriveAnnotations(a.store.ReadType(schema.AnnotationType))
	isStoredName, isAssigned, builtinNames := map[string]bool{}, map[string]bool{"": true}, listBuiltinNames()
	for _, list := range stored {
		isStoredName[list.Name] = true
	}
	for _, list := range stored {
		name := list.Name
		for number := 2; isAssigned[name] || name != list.Name && isStoredName[name] || slices.Contains(builtinNames, foldListName(name)); number++ {
			name = strings.TrimSpace(fmt.Sprintf("%s (%d)", list.Name, number))
		}
		own, isAssigned[name] = append(own, List{ID: list.ID, Name: name, Idioms: list.Idioms, Annotations: annotations[list.ID]}), true
	}
	slices.SortFunc(own, func(x, y List) int { return cmp.Compare(x.Name, y.Name) })
	return own
}

// GetLists returns the player's own lists, the starred idioms and the built-in lists.
func (a *App) GetLists() []List {
	all := a.loadOwnLists()
	for _, name := range listBuiltinNames() {
		all = append(all, a.loadBuiltinList(name))
	}
	return all
}

// FindList returns the list with exactly that name, or else the only one that differs from it in letter case or width.
func (a *App) FindList(name string) (List, bool) {
	name = schema.NormalizeListName(name)
	foldedName := foldListName(name)
	if slices.Contains(listBuiltinNames(), foldedName) {
		return a.loadBuiltinList(foldedName), true
	}
	matches := slices.DeleteFunc(a.loadOwnLists(), func(list List) bool { return foldListName(list.Name) != foldedName })
	for _, list := range matches {
		if list.Name == name || len(matches) == 1 {
			return list, true
		}
	}
	return List{}, false
}

// FindListByID returns the list with that ID, unless it was deleted.
func (a *App) FindListByID(id string) (List, bool) {
	if slices.Contains(listBuiltinNames(), id) {
		return a.loadBuiltinList(id), true
	}
	if len(a.store.ReadKey(schema.ListType, id)) > 0 {
		for _, list := range a.loadOwnLists() {
			if list.ID == id {
				return list, true
			}
		}
	}
	return List{}, false
}

// ReadDocumentFile reads a list, an assignment or a chat, no further than the size limit needs. It may run on any goroutine.
func ReadDocumentFile(file io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(file, document.MaxFileBytes+1))
}

// PlayList opens a playable idiom of the list that the player has not found yet, if one is left that is not
// among ListReservedAnswers. It is drawn at random, since the list itself is there to be read.
func (a *App) PlayList(list List) (*Session, bool) {
	solved, reserved := a.GetSolvedAnswers(games.Main), a.ListReservedAnswers(games.Main)
	playable, _ := list.SplitPlayable()
	candidates := slices.DeleteFunc(playable, func(idiom string) bool { return solved[idiom] || slices.Contains(reserved, idiom) })
	if len(candidates) == 0 {
		return nil, false
	}
	s := a.OpenAnswer(games.Main, candidates[a.Rand.IntN(len(candidates))])
	s.setList(list, CountProgress(list.Idioms, solved).Solved)
	return s, true
}

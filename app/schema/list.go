package schema

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/app/store"
)

// ListType is the event type of a change to a list. Its key is the list's ID.
const ListType = "list"

// The values of a list event's action. An event with any other action can still set the name.
const (
	addAction    = "add"
	deleteAction = "delete"
	removeAction = "remove"
	orderAction  = "order"
)

// List is one of the player's own lists.
type List struct {
	// ID does not change when the list is renamed.
	ID, Name string
	Idioms   []string
}

// NormalizeListName returns name in NFC, without invisible characters and surrounding spaces.
// Control characters stay.
func NormalizeListName(name string) string {
	const brailleBlank = '\u2800'
	name = strings.Map(func(r rune) rune {
		if r == brailleBlank || unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	// A combining mark or variation selector at the start has nothing to modify.
	name = strings.TrimLeftFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsMark(r) })
	return norm.NFC.String(strings.TrimSpace(name))
}

// DeriveListID returns the ID of a new list. It depends on the name, so that lists made under one name on two
// devices merge. collisionCount is incremented while a renamed list has the ID.
func DeriveListID(name string, collisionCount int) string {
	return DeriveID(ListType, NormalizeListName(name), strconv.Itoa(collisionCount)).String()
}

func (l List) encodeAction(action string, time int64) store.Event {
	return store.Event{Type: ListType, Key: l.ID, Time: time, Fields: store.EncodeFields(map[string]string{
		"action": action, "name": l.Name, "idioms": store.FormatList(l.Idioms),
	})}
}

// EncodeAddition returns the event that adds l.Idioms, and sets the name unless l.Name is empty.
func (l List) EncodeAddition(time int64) store.Event { return l.encodeAction(addAction, time) }

// EncodeDeletion returns the event that deletes the list and l.Idioms, or all its idioms if l.Idioms is empty.
// Idioms that another device has added meanwhile keep the list in existence.
func (l List) EncodeDeletion(time int64) store.Event { return l.encodeAction(deleteAction, time) }

// EncodeRemoval returns the event that removes l.Idioms. The list stays, even if it is then empty.
func (l List) EncodeRemoval(time int64) store.Event { return l.encodeAction(removeAction, time) }

// EncodeOrder returns the event that permutes l.Idioms into that order, among the indexes that they occupy.
func (l List) EncodeOrder(time int64) store.Event { return l.encodeAction(orderAction, time) }

// applyOrder permutes the idioms that are in both l.Idioms and order. isListed is the set of l.Idioms.
func (l *List) applyOrder(order []string, isListed map[string]bool) {
	var queue []string
	isOrdered := map[string]bool{}
	for _, idiom := range order {
		if isListed[idiom] && !isOrdered[idiom] {
			queue, isOrdered[idiom] = append(queue, idiom), true
		}
	}
	for index, idiom := range l.Idioms {
		if isOrdered[idiom] {
			l.Idioms[index], queue = queue[0], queue[1:]
		}
	}
}

// DeriveLists folds list events, ordered by key and then oldest first, into the lists that exist.
func DeriveLists(events iter.Seq[store.Event]) []List {
	var all []List
	var isListed map[string]bool
	isDeleted := map[string]bool{}
	for event := range events {
		if len(all) == 0 || all[len(all)-1].ID != event.Key {
			all, isListed = append(all, List{ID: event.Key}), map[string]bool{}
		}
		list, idioms := &all[len(all)-1], event.Fields.GetList("idioms")
		if name := event.Fields.GetText("name"); name != "" {
			list.Name = NormalizeListName(name)
		}
		switch action := event.Fields.GetText("action"); action {
		case addAction:
			for _, idiom := range idioms {
				if !isListed[idiom] {
					list.Idioms, isListed[idiom] = append(list.Idioms, idiom), true
				}
			}
			isDeleted[list.ID] = false
		case orderAction:
			list.applyOrder(idioms, isListed)
		case deleteAction, removeAction:
			if len(idioms) == 0 {
				clear(isListed)
			}
			for _, idiom := range idioms {
				delete(isListed, idiom)
			}
			list.Idioms = slices.DeleteFunc(list.Idioms, func(idiom string) bool { return !isListed[idiom] })
			isDeleted[list.ID] = len(list.Idioms) == 0 && (action == deleteAction || isDeleted[list.ID])
		}
	}
	return slices.DeleteFunc(all, func(list List) bool { return isDeleted[list.ID] })
}

package schema

import (
	"iter"

	"chengyuwordle/app/store"
	"chengyuwordle/engine/dictionary"
)

// AnnotationType is the event type of a teacher's own text for an idiom in one list or assignment.
// Its key is the idiom. The latest event for an owner is the current value.
const AnnotationType = "annotation"

// EncodeAnnotation returns the event that sets the annotation of idiom in the list or assignment ownerID.
// A zero annotation deletes it.
func EncodeAnnotation(ownerID, idiom string, annotation dictionary.Annotation, time int64) store.Event {
	return store.Event{Type: AnnotationType, Key: idiom, Time: time, Fields: store.EncodeFields(map[string]string{
		"owner": ownerID, "traditional": annotation.Traditional, "reading": annotation.Reading,
		"meaning": annotation.Meaning, "english": annotation.English, "example": annotation.Example,
	})}
}

// DecodeAnnotation returns the annotation that event sets.
func DecodeAnnotation(event store.Event) dictionary.Annotation {
	fields := event.Fields
	return dictionary.Annotation{
		Traditional: fields.GetText("traditional"), Reading: fields.GetText("reading"),
		Meaning: fields.GetText("meaning"), English: fields.GetText("english"), Example: fields.GetText("example"),
	}
}

// DeriveAnnotations folds annotation events, oldest first within a key, into annotations by owner ID and idiom.
func DeriveAnnotations(events iter.Seq[store.Event]) map[string]map[string]dictionary.Annotation {
	byOwner := map[string]map[string]dictionary.Annotation{}
	for event := range events {
		ownerID, annotation := event.Fields.GetText("owner"), DecodeAnnotation(event)
		if byOwner[ownerID] == nil {
			byOwner[ownerID] = map[string]dictionary.Annotation{}
		}
		if byOwner[ownerID][event.Key] = annotation; annotation == (dictionary.Annotation{}) {
			delete(byOwner[ownerID], event.Key)
		}
		if len(byOwner[ownerID]) == 0 {
			delete(byOwner, ownerID)
		}
	}
	return byOwner
}

// FindAnnotation returns, from the events of one idiom, the current annotation of the owner preferredOwnerID
// or, if that has none, the most recent one of any owner. isPreferred reports which.
func FindAnnotation(events []store.Event, preferredOwnerID string) (annotation dictionary.Annotation, isPreferred bool) {
	isSuperseded := map[string]bool{}
	for index := len(events) - 1; index >= 0; index-- {
		ownerID, candidate := events[index].Fields.GetText("owner"), DecodeAnnotation(events[index])
		switch {
		case isSuperseded[ownerID] || candidate == (dictionary.Annotation{}):
		case ownerID == preferredOwnerID:
			return candidate, true
		case annotation == (dictionary.Annotation{}):
			annotation = candidate
		}
		isSuperseded[ownerID] = true
	}
	return annotation, false
}

package app

import (
	"iter"
	"slices"
	"strconv"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
)

// The names of the study settings that are not a Choice or a Switch.
const (
	courseSetting      = "study-course"
	skippedRankSetting = "study-skipped-rank"
	knownCountSetting  = "study-known-estimate"
)

// Course is a source of new idioms: a built-in course, or a list.
type Course struct {
	// Course has only its ID if List is set.
	study.Course
	List *List
}

// NewListCourse returns list as a course.
func NewListCourse(list List) Course { return Course{study.Course{ID: list.ID}, &list} }

// IterateEntries yields the idioms in the order that they are taught.
func (c Course) IterateEntries() iter.Seq[*dictionary.Entry] {
	if c.List == nil {
		return c.Course.IterateEntries()
	}
	return func(yield func(*dictionary.Entry) bool) {
		for _, idiom := range c.List.Idioms {
			if !yield(c.List.DescribeIdiom(idiom)) {
				return
			}
		}
	}
}

// FindCourseByID returns the built-in course or the list with that ID.
func (a *App) FindCourseByID(id string) (Course, bool) {
	if course, isFound := study.FindCourse(id); isFound {
		return Course{Course: course}, true
	}
	list, isFound := a.FindListByID(id)
	return NewListCourse(list), isFound
}

// FindCourse returns the player's list with that name, or else the built-in course or list.
func (a *App) FindCourse(name string) (Course, bool) {
	list, isList := a.FindList(name)
	if course, isCourse := study.FindCourse(name); isCourse && (!isList || list.Builtin) {
		return Course{Course: course}, true
	}
	return NewListCourse(list), isList
}

// GetCourse returns the chosen course or, if there is none, the first default course that has a new idiom.
func (a *App) GetCourse() (course Course) {
	if id := a.settings[courseSetting]; id != "" {
		if course, isFound := a.FindCourseByID(id); isFound {
			return course
		}
	}
	for _, id := range []string{study.FirstCourseID, study.EverydayCourseID, study.CompleteCourseID} {
		if course, _ = a.FindCourseByID(id); len(a.listNewEntries(course, 1)) > 0 {
			break
		}
	}
	return course
}

// SetCourse chooses the course that new idioms come from.
func (a *App) SetCourse(course Course) { a.saveSetting(courseSetting, course.ID) }

// GetPlacement returns the result of the latest placement test, or zero.
func (a *App) GetPlacement() study.PlacementResult {
	knownCount, knownErr := strconv.Atoi(a.settings[knownCountSetting])
	skippedRank, rankErr := strconv.Atoi(a.settings[skippedRankSetting])
	if knownErr != nil || rankErr != nil {
		return study.PlacementResult{}
	}
	return study.PlacementResult{KnownCount: knownCount, SkippedRank: skippedRank}
}

// ApplyPlacement stores the result of a finished test. An idiom that it would skip, but that was missed, enters study.
func (a *App) ApplyPlacement(test *study.Placement) {
	result := test.ComputeResult()
	a.saveSetting(knownCountSetting, strconv.Itoa(result.KnownCount))
	a.saveSetting(skippedRankSetting, strconv.Itoa(result.SkippedRank))
	legacyReviews := a.loadDeck().legacyReviews
	for _, entry := range test.Missed {
		if int(entry.Rank) <= result.SkippedRank {
			a.saveReview(entry.Text, study.Again, study.ChooseMeaning, legacyReviews[entry.Text])
		}
	}
}

// ClearPlacement makes the courses teach the idioms that the placement test skipped.
func (a *App) ClearPlacement() {
	a.saveSetting(knownCountSetting, "")
	a.saveSetting(skippedRankSetting, "")
}

// getSkippedRank returns the greatest rank that course skips. A list was chosen idiom by idiom, and skips none.
func (a *App) getSkippedRank(course Course) int32 {
	if course.List == nil {
		return int32(min(a.GetPlacement().SkippedRank, dictionary.CountEntries()))
	}
	return 0
}

func isSkipped(entry *dictionary.Entry, skippedRank int32) bool {
	return 0 < entry.Rank && entry.Rank <= skippedRank
}

// listNewEntries returns the first maxCount idioms of course that are neither in study nor skipped.
// Those in deferred come last.
func (a *App) listNewEntries(course Course, maxCount int, deferred ...string) []*dictionary.Entry {
	var entries, deferredEntries []*dictionary.Entry
	d, skippedRank := a.loadDeck(), a.getSkippedRank(course)
	for entry := range course.IterateEntries() {
		if len(entries) >= maxCount {
			break
		}
		switch _, isInStudy := d.indexes[entry.Text]; {
		case isInStudy || isSkipped(entry, skippedRank):
		case slices.Contains(deferred, entry.Text):
			deferredEntries = append(deferredEntries, entry)
		default:
			entries = append(entries, entry)
		}
	}
	entries = append(entries, deferredEntries...)
	return entries[:min(len(entries), maxCount)]
}

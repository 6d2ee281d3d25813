package study

import (
	_ "embed" // the school lists
	"iter"
	"math"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
)

// Provenance says who chose a course's idioms.
type Provenance string

// The provenances.
const (
	Official      Provenance = "official"
	Unofficial    Provenance = "unofficial"
	ModelLabelled Provenance = "model-labelled"
)

// Group classifies courses.
type Group string

// The groups.
const (
	General Group = "general"
	Exam    Group = "exam"
	Topical Group = "topic"
)

// Course is a built-in sequence of idioms.
type Course struct {
	// ID is stored in saves, and names the course in the terminal. A topic's is the dictionary.Topic.
	ID         string
	Group      Group
	Provenance Provenance

	maxCount int
	includes entryPredicate
	// spellings replaces includes for a course that is listed in a file.
	spellings string
}

var (
	//go:embed data/primary-school.txt
	primarySchoolText string
	//go:embed data/middle-school.txt
	middleSchoolText string
)

// The IDs of the courses that follow each other until the player chooses one.
const (
	FirstCourseID    = "top100"
	EverydayCourseID = "everyday"
	CompleteCourseID = "all"
)

const everydayCourseSize, topicCourseSize = 500, 60

func newLabelledCourse(id string, group Group, maxCount int, includes entryPredicate) Course {
	return Course{ID: id, Group: group, Provenance: ModelLabelled, maxCount: maxCount, includes: func(entry *dictionary.Entry) bool {
		return entry.IsGeneralPurpose() && includes(entry)
	}}
}

func newExamCourse(id string, provenance Provenance, includes entryPredicate) Course {
	return Course{ID: id, Group: Exam, Provenance: provenance, maxCount: math.MaxInt, includes: includes}
}

func newHSKCourse(id string, minLevel, maxLevel uint8) Course {
	return newExamCourse(id, Official, func(entry *dictionary.Entry) bool { return minLevel <= entry.HSK && entry.HSK <= maxLevel })
}

// ListCourses returns the courses in the order that menus show.
func ListCourses() []Course {
	isAnswer := func(entry *dictionary.Entry) bool { return entry.IsAnswer }
	courses := []Course{
		newLabelledCourse(FirstCourseID, General, 100, isAnswer),
		newLabelledCourse(EverydayCourseID, General, everydayCourseSize, func(entry *dictionary.Entry) bool {
			return entry.Familiarity >= 3 && entry.GetDetails().Register == dictionary.Everyday
		}),
		newLabelledCourse("fables", General, math.MaxInt, func(entry *dictionary.Entry) bool { return entry.GetStoryKind() == dictionary.Fable }),
		newLabelledCourse("history", General, math.MaxInt, func(entry *dictionary.Entry) bool { return entry.GetStoryKind() == dictionary.History }),
		newLabelledCourse("sayings", General, math.MaxInt, func(entry *dictionary.Entry) bool { return entry.IsSaying }),
		newLabelledCourse(CompleteCourseID, General, math.MaxInt, isAnswer),
		newHSKCourse("hsk5", 1, 5), newHSKCourse("hsk6", 6, 6), newHSKCourse("hsk7-9", dictionary.AdvancedHSKLevel, dictionary.AdvancedHSKLevel),
		{ID: "primary", Group: Exam, Provenance: ModelLabelled, spellings: primarySchoolText},
		{ID: "middle", Group: Exam, Provenance: ModelLabelled, spellings: middleSchoolText},
		newExamCourse("gaokao", Unofficial, func(entry *dictionary.Entry) bool { return entry.IsGaokao }),
		newExamCourse("tbcl", Official, func(entry *dictionary.Entry) bool { return entry.TBCL > 0 }),
	}
	for _, topic := range dictionary.Topics {
		courses = append(courses, newLabelledCourse(string(topic), Topical, topicCourseSize, func(entry *dictionary.Entry) bool { return entry.HasTopic(topic) }))
	}
	return courses
}

// FindCourse returns the course with that ID, in any letter case.
func FindCourse(id string) (Course, bool) {
	courses := ListCourses()
	index := slices.IndexFunc(courses, func(course Course) bool { return strings.EqualFold(course.ID, id) })
	if index < 0 {
		return Course{}, false
	}
	return courses[index], true
}

// IterateEntries yields the course's idioms that have a meaning, in rank order. It decodes no entry beyond the last that is consumed.
func (c Course) IterateEntries() iter.Seq[*dictionary.Entry] {
	return func(yield func(*dictionary.Entry) bool) {
		if c.includes == nil {
			// The first line is a comment.
			_, spellings, _ := strings.Cut(c.spellings, "\n")
			for spelling := range strings.FieldsSeq(spellings) {
				if entry := dictionary.FindEntry(spelling); entry != nil && !yield(entry) {
					return
				}
			}
			return
		}
		for index, count, entryCount := 0, 0, dictionary.CountEntries(); index < entryCount && count < c.maxCount; index++ {
			if entry := dictionary.GetEntryAt(index); c.includes(entry) && entry.HasMeaning() {
				if count++; !yield(entry) {
					return
				}
			}
		}
	}
}

package search

import "chengyuwordle/engine/dictionary"

// Filter restricts results to the entries that meet all of its conditions. The zero value accepts all.
type Filter struct {
	StoriesOnly bool
	// HSK is a value of dictionary.Entry.HSK, AnyHSKLevel, or 0 for no condition.
	HSK uint8
	// Topic is empty for no condition.
	Topic dictionary.Topic
	// Predicate is the caller's own condition, such as being starred, or nil.
	Predicate func(*dictionary.Entry) bool
}

// AnyHSKLevel as Filter.HSK accepts every entry that has an HSK level.
const AnyHSKLevel uint8 = 255

// IsEmpty reports whether the filter has no condition.
func (f Filter) IsEmpty() bool {
	return !f.StoriesOnly && f.HSK == 0 && f.Topic == "" && f.Predicate == nil
}

// Accepts reports whether entry meets every condition.
func (f Filter) Accepts(entry *dictionary.Entry) bool {
	return (!f.StoriesOnly || entry.GetStoryKind() != dictionary.NoStory) &&
		(f.HSK == 0 || f.HSK == entry.HSK || f.HSK == AnyHSKLevel && entry.HSK > 0) &&
		(f.Topic == "" || entry.HasTopic(f.Topic)) &&
		(f.Predicate == nil || f.Predicate(entry))
}

// collectEntries returns the accepted entries among indexes, in the same order.
func (f Filter) collectEntries(indexes []int) []*dictionary.Entry {
	entries := make([]*dictionary.Entry, 0, len(indexes))
	for _, index := range indexes {
		if entry := dictionary.GetEntryAt(index); f.Accepts(entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

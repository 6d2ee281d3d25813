package worksheet

import (
	"slices"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/study"
)

// splitEvenly splits entries into the fewest groups of at most maxSize, whose sizes differ by at most one.
func splitEvenly(entries []*dictionary.Entry, maxSize int) (groups [][]*dictionary.Entry) {
	groupCount := (len(entries) + maxSize - 1) / maxSize
	for index := range groupCount {
		groups = append(groups, slices.Clone(entries[index*len(entries)/groupCount:(index+1)*len(entries)/groupCount]))
	}
	return groups
}

// groupDissimilar is splitEvenly with similar idioms in different groups where possible, since either could answer for the other.
func groupDissimilar(entries []*dictionary.Entry, maxSize int) [][]*dictionary.Entry {
	// This bounds the search, so that the time is linear in len(entries).
	const maxSearchedGroupCount = 4
	hasConflict := func(group []*dictionary.Entry, index int) bool {
		return slices.ContainsFunc(group, func(other *dictionary.Entry) bool {
			return other != group[index] && study.AreSimilar(other, group[index])
		})
	}
	trySwap := func(group []*dictionary.Entry, index int, otherGroup []*dictionary.Entry) bool {
		for otherIndex := range otherGroup {
			group[index], otherGroup[otherIndex] = otherGroup[otherIndex], group[index]
			if !hasConflict(group, index) && !hasConflict(otherGroup, otherIndex) {
				return true
			}
			group[index], otherGroup[otherIndex] = otherGroup[otherIndex], group[index]
		}
		return false
	}
	groups := splitEvenly(entries, maxSize)
	for groupIndex, group := range groups {
		for index := range group {
			isResolved := !hasConflict(group, index)
			for offset := 1; !isResolved && offset < min(len(groups), maxSearchedGroupCount+1); offset++ {
				isResolved = trySwap(group, index, groups[(groupIndex+offset)%len(groups)])
			}
		}
	}
	return groups
}

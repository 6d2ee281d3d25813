package generator

// maxMissingKeyCount is the most keys that a word may lack and still be on the frontier.
const maxMissingKeyCount = 2

// frontier follows, as keys come and go, the words that a keyboard nearly spells.
type frontier struct {
	*index
	// missingCounts is how many keys each word lacks.
	missingCounts []uint8
	// wordsByMissingCount lists the words that lack 0 to reach keys, and position is where each is in its list.
	wordsByMissingCount [maxMissingKeyCount + 1][]wordID
	listIndexes         []uint16
}

func newFrontier(x *index) *frontier {
	f := &frontier{index: x, missingCounts: make([]uint8, len(x.words)), listIndexes: make([]uint16, len(x.words))}
	for id := range x.words {
		f.insertWord(wordID(id), x.words[id].size)
	}
	return f
}

func (f *frontier) addKey(c char) {
	for _, id := range f.wordsByChar[c] {
		f.insertWord(id, f.removeWord(id)-1)
	}
}

func (f *frontier) removeKey(c char) {
	for _, id := range f.wordsByChar[c] {
		f.insertWord(id, f.removeWord(id)+1)
	}
}

func (f *frontier) insertWord(id wordID, missing uint8) {
	f.missingCounts[id] = missing
	if missing <= maxMissingKeyCount {
		f.listIndexes[id] = uint16(len(f.wordsByMissingCount[missing]))
		f.wordsByMissingCount[missing] = append(f.wordsByMissingCount[missing], id)
	}
}

// removeWord takes a word off its list, and returns how many keys it lacked.
func (f *frontier) removeWord(id wordID) uint8 {
	missing := f.missingCounts[id]
	if missing <= maxMissingKeyCount {
		list := f.wordsByMissingCount[missing]
		last := list[len(list)-1]
		list[f.listIndexes[id]], f.listIndexes[last] = last, f.listIndexes[id]
		f.wordsByMissingCount[missing] = list[:len(list)-1]
	}
	return missing
}

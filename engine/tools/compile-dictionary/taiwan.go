package main

import (
	"cmp"
	"strings"
)

func loadMinistryReadings(d *directory) readingTable {
	readings := readingTable{}
	for _, row := range d.readRows("taiwan/readings.tsv", 2, splitTabs) {
		readings.add(row[0], row[1])
	}
	return readings
}

// chooseTaiwanReading returns how Taiwan reads an idiom or word that the mainland reads as mainlandReading,
// or "" if it reads it the same.
func (c *compiler) chooseTaiwanReading(text, mainlandReading string) string {
	reading := c.taiwanReadings[text]
	if listed := c.ministryReadings[text]; reading == "" && listed != nil {
		reading = strings.Join(listed[0], " ")
	}
	if reading == "" {
		syllables := strings.Fields(mainlandReading)
		for index, char := range listHan(text) {
			syllables[index] = cmp.Or(c.taiwanSyllables[characterReading{char, syllables[index]}], syllables[index])
		}
		reading = strings.Join(syllables, " ")
	}
	return omitDefault(reading, mainlandReading)
}

// listTaiwanSyllables returns Taiwan's reading of e, whether or not it differs.
func (c *compiler) listTaiwanSyllables(e entry) []string {
	return strings.Fields(cmp.Or(c.chooseTaiwanReading(e.text, e.reading.value), e.reading.value))
}

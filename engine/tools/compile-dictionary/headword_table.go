package main

import (
	"maps"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/dictionary/table"
)

// encodeHeadwords returns headwords.bin.
func (c *compiler) encodeHeadwords(dailyPool []string, prose []proseRow) table.Rows {
	var rows []string
	var facts []int
	var hashes []uint64
	isDaily := toSet(dailyPool)
	for _, e := range c.entries {
		fields := [table.HeadwordFieldCount]string{
			table.HeadwordText: e.text, table.HeadwordTraditional: omitDefault(e.traditional.value, e.text),
			table.HeadwordReading: e.reading.value, table.HeadwordTaiwanReading: c.chooseTaiwanReading(e.text, e.reading.value),
			table.HeadwordStandard: c.variants[e.text],
		}
		rows, hashes = append(rows, table.JoinFields(fields[:]...)), append(hashes, dictionary.HashText(e.text))
		facts = append(facts, c.packFacts(e.text)|table.FactDaily.Pack(toInt(isDaily[e.text])))
	}
	var aliasRows []string
	insertionOrder, supplements := c.listIDPrecedence()
	for _, alias := range c.listAliases() {
		insertionOrder = append(insertionOrder, len(hashes))
		aliasRows, hashes = append(aliasRows, table.JoinFields(alias[:]...)), append(hashes, dictionary.HashText(alias[table.AliasText]))
	}
	characterKeys, characterRows := c.buildCharacterRows(prose)
	counts := []int{len(c.listEntriesThrough(answerClass)), len(c.listEntriesThrough(guessClass))}
	sections := [table.HeadwordSectionCount]string{
		table.HeadwordCounts: string(table.EncodeIntegers(counts)),
		table.HeadwordRows:   string(table.EncodeRows(rows)),
		table.HeadwordFacts:  string(table.EncodeIntegers(facts)),
		table.AliasRows:      string(table.EncodeRows(aliasRows)),
		table.SpellingSlots:  string(table.EncodeHashTable(hashes, append(insertionOrder, supplements...))),
		table.CharacterKeys:  string(table.EncodeIntegers(characterKeys)),
		table.CharacterRows:  string(table.EncodeRows(characterRows)),
	}
	return table.EncodeRows(sections[:])
}

func (c *compiler) packFacts(text string) int {
	usage := lookUpWithVariant(c, c.usages, text)
	return table.FactHSK.Pack(c.exams.hsk[text]) | table.FactTBCL.Pack(c.exams.tbcl[text]) |
		table.FactGaokao.Pack(toInt(c.exams.gaokao[text])) | table.FactFamiliarity.Pack(usage.familiarity) |
		table.FactStoryKind.Pack(int(lookUpWithVariant(c, c.stories, text).kind)) |
		table.FactMature.Pack(toInt(c.isMature(text))) | table.FactFragment.Pack(toInt(usage.isFragment)) |
		table.FactOfficial.Pack(toInt(usage.isOfficial)) | table.FactHasMeaning.Pack(toInt(c.getMeaning(text).english != "")) |
		table.FactFirstTopic.Pack(usage.topicNumbers[0]) | table.FactSecondTopic.Pack(usage.topicNumbers[1])
}

// listAliases returns the rows of table.AliasRows. Of two misspellings with one ID, the greater comes first and takes it.
func (c *compiler) listAliases() [][table.AliasFieldCount]string {
	var aliases [][table.AliasFieldCount]string
	addAlias := func(text, target, kind string) {
		aliases = append(aliases, [...]string{table.AliasText: text, table.AliasTarget: target, table.AliasKind: kind})
	}
	for _, text := range slices.Backward(slices.Sorted(maps.Keys(c.misspelt))) {
		if c.regional[text] || c.exams.ministryForms[text] != nil {
			addAlias(text, c.misspelt[text], table.AliasRegional)
		} else {
			addAlias(text, c.misspelt[text], table.AliasMisspelt)
		}
	}
	for _, e := range c.entries {
		if text := strings.ReplaceAll(e.text, "，", ""); text != e.text {
			addAlias(text, e.text, table.AliasUnpunctuated)
		}
	}
	return aliases
}

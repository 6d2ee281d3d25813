package main

import (
	"slices"
	"strings"
)

// conversions maps a character or word to its forms in another script, likeliest first.
type conversions map[string][]string

func (c conversions) convertFirst(text string) string {
	if forms := c[text]; forms != nil {
		return forms[0]
	}
	return text
}

type opencc struct {
	characters, phrases, simplified, taiwan, hongKong conversions
}

func loadOpenCC(d *directory) opencc {
	load := func(name string) conversions {
		table := conversions{}
		for _, row := range d.readRows("opencc/"+name+".txt", 2, strings.Fields) {
			table[row[0]] = row[1:]
		}
		return table
	}
	return opencc{load("STCharacters"), load("STPhrases"), load("TSCharacters"), load("TWVariants"), load("HKVariants")}
}

// toTaiwanShapes gives Traditional text the character shapes that are standard in Taiwan.
func (o opencc) toTaiwanShapes(text string) string {
	var out strings.Builder
	for _, char := range text {
		out.WriteString(o.taiwan.convertFirst(string(char)))
	}
	return out.String()
}

// convertText writes Simplified text in Taiwan's forms, taking the longest listed phrase at each point.
func (o opencc) convertText(text string) string {
	var out strings.Builder
	for rest := []rune(text); len(rest) > 0; {
		size, table := len(rest), o.phrases
		for size > 1 && table[string(rest[:size])] == nil {
			size--
		}
		if size == 1 {
			table = o.characters
		}
		out.WriteString(table.convertFirst(string(rest[:size])))
		rest = rest[size:]
	}
	return o.toTaiwanShapes(out.String())
}

// isTraditionalOnly reports whether Simplified text never uses char.
func (r *references) isTraditionalOnly(char rune) bool {
	simplified := r.opencc.simplified[string(char)]
	// Some rare characters were simplified only by analogy, to forms that few fonts have.
	const lastCommonHan, firstCommonHan = 0x9fff, 0x4e00
	return simplified != nil && !slices.Contains(simplified, string(char)) &&
		strings.ContainsFunc(simplified[0], func(r rune) bool { return r >= firstCommonHan && r <= lastCommonHan })
}

// chooseTraditional takes OpenCC's form of an idiom, and reports a conflict if CC-CEDICT has only others.
func (c *compiler) chooseTraditional(text string) choice {
	if corrected := c.traditional[text]; corrected != "" {
		return choice{value: corrected}
	}
	if supplied := c.supplements[text].traditional; supplied != "" {
		return choice{value: supplied}
	}
	form, listed := c.opencc.convertText(text), c.cedictForms[text]
	if listed == nil || slices.ContainsFunc(listed, func(other string) bool { return c.opencc.toTaiwanShapes(other) == form }) {
		return choice{value: form}
	}
	return choice{form, "CC-CEDICT writes " + strings.Join(listed, " ")}
}

// listForms returns the default Traditional form of char, then the rest that players may type for it.
func (r *references) listForms(char rune) []rune {
	text := string(char)
	forms := []rune(r.opencc.convertText(text))
	for _, form := range slices.Concat([]string{text}, r.opencc.characters[text], r.cedictForms[text]) {
		regional := slices.Concat([]string{form}, r.opencc.taiwan[form], r.opencc.hongKong[form])
		forms = appendNew(forms, []rune(strings.Join(regional, ""))...)
	}
	return forms
}

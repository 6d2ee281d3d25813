package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chengyuwordle/engine/dictionary/pinyin"
)

// contextRule gives a word of the prose another reading or Traditional form beside certain text.
type contextRule struct {
	// Exactly one of syllables and form is set.
	syllables []string
	form      string
	// before must match the end of the preceding text, and after the start of the following text.
	before, after *regexp.Regexp
}

// contextMacros expands the abbreviations of prose-rules.tsv.
var contextMacros = strings.NewReplacer(
	"<start>", `(?:^|\P{Han})`, "<end>", `(?:$|\P{Han})`,
	"<count>", `[一二两三四五六七八九十百千万几每这那哪半]`, "<pronoun>", `(?:[我你您他她它咱谁]|们)`,
)

// loadContextRules returns the rules of each word in file order.
func loadContextRules(d *directory) map[string][]contextRule {
	const name = "corrections/prose-rules.tsv"
	compilePattern := func(format, pattern string) *regexp.Regexp {
		compiled, err := regexp.Compile(fmt.Sprintf(format, contextMacros.Replace(strings.TrimPrefix(pattern, "-"))))
		d.addError(name, err)
		return compiled
	}
	rules := map[string][]contextRule{}
	for _, row := range d.readRows(name, 4, splitTabs) {
		rule := contextRule{before: compilePattern("(?:%s)$", row[2]), after: compilePattern("^(?:%s)", row[3])}
		length, syllables := len([]rune(row[0])), strings.Fields(row[1])
		switch {
		case isAllHan(row[1]) && len([]rune(row[1])) == length:
			rule.form = row[1]
		case len(syllables) == length && !slices.ContainsFunc(syllables, func(s string) bool { return !pinyin.IsWellFormed(s) }):
			rule.syllables = syllables
		default:
			d.addError(name, fmt.Errorf("%q is neither a form nor a reading of %s", row[1], row[0]))
		}
		rules[row[0]] = append(rules[row[0]], rule)
	}
	return rules
}

// applyContextRules gives each token the reading and the form of the first rules that match it.
func (c *compiler) applyContextRules(tokens []token) {
	for i := range tokens {
		t := &tokens[i]
		// In reverse, so that the first matching rule is applied last.
		for _, rule := range slices.Backward(c.contextRules[t.text]) {
			switch {
			case !rule.before.MatchString(joinTokens(tokens[:i])) || !rule.after.MatchString(joinTokens(tokens[i+1:])):
			case rule.form != "":
				t.form = rule.form
			case !t.isCorrected:
				t.syllables = rule.syllables
			}
		}
	}
}

func joinTokens(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.text)
	}
	return text.String()
}

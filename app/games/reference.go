package games

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"chengyuwordle/engine/guess"
)

// MaxPasteBytes bounds pasted text. A share text inside a long message is far shorter.
const MaxPasteBytes = 1 << 16

// idSyntax has a dash only inside, where a game's prefix ends.
const idSyntax = `([[:alnum:]]+(?:-[[:alnum:]]+)?)`

var (
	// idPattern finds an ID in a share text's brackets, after a link's #, or alone.
	idPattern = regexp.MustCompile(`[\[【#]\s*` + idSyntax + `|^[\W_]*` + idSyntax + `[\W_]*$`)
	// hardPattern and learnerPattern apply to the text after the ID. Learner is a whole
	// item of the footer, in any interface language.
	hardPattern    = regexp.MustCompile(`^[\]】]\s*🔥`)
	learnerPattern = regexp.MustCompile(`(?m)(^|[·⬜🟩🟧🟨]|/\d+)\s*(Learner|入门|入門)\s*(·|$)`)
)

// Reference identifies a puzzle.
type Reference struct {
	Kind   guess.Kind
	Answer string
	// Level is the level that a share text is marked with, or "".
	Level guess.Level
}

// ParseReference reads a bare ID, a link ending in #ID, or a share text. Where games have
// the same IDs, a share text's title decides between them, and otherwise preferred does.
func ParseReference(text string, preferred guess.Kind) (Reference, error) {
	text = strings.TrimSpace(norm.NFKC.String(text[:min(len(text), MaxPasteBytes)]))
	for _, definition := range definitions {
		if spec := definition.GetSpec(); strings.Contains(text, spec.Title) {
			preferred = spec.Kind
		}
	}
	id := text
	for _, match := range idPattern.FindAllStringSubmatchIndex(text, -1) {
		id = string(idPattern.ExpandString(nil, "$1$2", text, match))
		for _, kind := range append([]guess.Kind{preferred}, ListKinds()...) {
			if answer, ok := Find(kind).ParseID(id); ok {
				return Reference{kind, answer, parseLevel(text[match[1]:])}, nil
			}
		}
	}
	return Reference{}, guess.Refusal{Reason: guess.UnknownID, Text: id}
}

func parseLevel(textAfterID string) guess.Level {
	switch {
	case hardPattern.MatchString(textAfterID):
		return guess.Hard
	case learnerPattern.MatchString(textAfterID):
		return guess.Learner
	}
	return ""
}

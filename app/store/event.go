package store

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"uuid"
)

// Event is one immutable change. Two events are the same only if all their members are equal.
type Event struct {
	// Type selects the schema of Fields. Key identifies the subject, such as a puzzle or a list.
	Type, Key string
	// Time is in Unix milliseconds. The events of one Type and Key are ordered by Time, then ID.
	Time   int64
	ID     uuid.UUID
	Fields Fields
}

// CompareEvents orders events by Type, Key, Time, ID and Fields, identically on every device.
func CompareEvents(a, b Event) int {
	if order := strings.Compare(a.Type, b.Type); order != 0 {
		return order
	}
	if order := strings.Compare(a.Key, b.Key); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Time, b.Time), a.ID.Compare(b.ID), strings.Compare(string(a.Fields), string(b.Fields)))
}

// SortUnique sorts events in place and removes duplicates.
func SortUnique(events []Event) []Event {
	slices.SortFunc(events, CompareEvents)
	return slices.Compact(events)
}

// Fields is a set of named text values: escaped name=value pairs, sorted by name and separated by tabs.
// Reading a value decodes no other, and allocates only if the value contains an escape.
type Fields string

var (
	escaper   = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`, "=", `\e`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n", `\e`, "=")
)

func unescapeText(text string) string {
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	return unescaper.Replace(text)
}

// EncodeFields encodes values, omitting the empty ones.
func EncodeFields(values map[string]string) Fields {
	pairs := make([]string, 0, len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if value := values[name]; value != "" {
			pairs = append(pairs, escaper.Replace(name)+"="+escaper.Replace(strings.ToValidUTF8(value, "\uFFFD")))
		}
	}
	return Fields(strings.Join(pairs, "\t"))
}

// All yields each name and value, ordered by name.
func (f Fields) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for rest := string(f); rest != ""; {
			var pair string
			pair, rest, _ = strings.Cut(rest, "\t")
			name, value, _ := strings.Cut(pair, "=")
			if !yield(unescapeText(name), unescapeText(value)) {
				return
			}
		}
	}
}

// GetText returns the named value, or "" if it is absent. name must need no escaping.
func (f Fields) GetText(name string) string {
	for rest := string(f); rest != ""; {
		var pair string
		pair, rest, _ = strings.Cut(rest, "\t")
		if len(pair) > len(name) && pair[len(name)] == '=' && pair[:len(name)] == name {
			return unescapeText(pair[len(name)+1:])
		}
	}
	return ""
}

// GetInt returns the named value as an integer, or 0 if it is absent or not an integer.
func (f Fields) GetInt(name string) int {
	text := f.GetText(name)
	if text == "" {
		return 0
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return number
}

// GetBool reports whether the named value is FormatBool(true).
func (f Fields) GetBool(name string) bool { return f.GetText(name) == "true" }

// GetList reverses FormatList.
func (f Fields) GetList(name string) []string {
	if text := f.GetText(name); text != "" {
		return strings.Split(text, "\n")
	}
	return nil
}

// FormatInt returns the field value of number; 0 is omitted.
func FormatInt[T ~int](number T) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(int(number))
}

// FormatBool returns the field value of flag; false is omitted.
func FormatBool(flag bool) string {
	if flag {
		return "true"
	}
	return ""
}

// FormatList returns the field value of items, which must not contain line feeds.
func FormatList(items []string) string { return strings.Join(items, "\n") }

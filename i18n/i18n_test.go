package i18n

import (
	"encoding/json/v2"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fieldPattern = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

func listFields(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(fieldPattern.FindAllString(text, -1))))
}

// readMessages returns each key's text, with its plural forms joined.
func readMessages(t *testing.T, lang Language) map[string]string {
	paths, err := fs.Glob(Files, "catalogues/*."+string(lang)+".json")
	require.NoError(t, err)
	messages := map[string]string{}
	for _, path := range paths {
		data, err := Files.ReadFile(path)
		require.NoError(t, err)
		var file map[string]any
		require.NoError(t, json.Unmarshal(data, &file), path)
		for key, message := range file {
			assert.Empty(t, messages[key], "%s repeats %s", path, key)
			messages[key] = fmt.Sprint(message)
		}
	}
	return messages
}

func TestCataloguesHaveTheSameKeysAndFields(t *testing.T) {
	english := readMessages(t, English)
	for _, lang := range Languages {
		messages, catalogue := readMessages(t, lang), LoadCatalogue(lang)
		assert.ElementsMatch(t, slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(messages)), lang)
		for key, text := range messages {
			assert.Equal(t, listFields(english[key]), listFields(text), "%s %s", lang, key)
			assert.NotContains(t, catalogue.Translate(key), MissingPrefix, "%s %s", lang, key)
		}
	}
}

func TestEnglishHasNoFullWidthQuotes(t *testing.T) {
	for key, text := range readMessages(t, English) {
		assert.False(t, strings.ContainsAny(text, "“”"), key)
	}
}

// readSource returns the project's Go code, without tests.
func readSource(t *testing.T) string {
	var source []byte
	root := os.DirFS("..")
	require.NoError(t, fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(root, path)
		source = append(source, code...)
		return err
	}))
	return string(source)
}

func TestEveryTranslateCallHasItsMessageAndFields(t *testing.T) {
	messages := readMessages(t, English)
	for _, call := range regexp.MustCompile(`\.Translate(Count)?\("([^"]+)"([,)].*)`).FindAllStringSubmatch(readSource(t), -1) {
		isPlural, key, rest := call[1] != "", call[2], call[3]
		assert.NotEmpty(t, messages[key], "no message for %s", key)
		assert.Equal(t, isPlural, strings.HasPrefix(messages[key], "map["), "plural forms of %s", key)
		for _, field := range fieldPattern.FindAllStringSubmatch(messages[key], -1) {
			if rest != "," && (field[1] != "Count" || !isPlural) {
				assert.Contains(t, rest, `"`+field[1]+`"`, "fields of %s", key)
			}
		}
	}
}

func TestEveryKeyIsUsed(t *testing.T) {
	source := readSource(t)
	isQuoted := func(text string) bool { return strings.Contains(source, `"`+text+`"`) }
	// A key is a literal, or a literal prefix and a computed name, with perhaps a literal suffix.
	var isUsed func(key string) bool
	isUsed = func(key string) bool {
		prefix, name, hasDot := strings.CutLast(key, ".")
		return isQuoted(key) || hasDot && (isQuoted(prefix+".") || isQuoted(".") && strings.Contains(prefix, ".") && isUsed(prefix) || isQuoted("."+name) && isUsed(prefix))
	}
	assert.Empty(t, slices.DeleteFunc(slices.Sorted(maps.Keys(readMessages(t, English))), isUsed), "unused keys")
}

func TestMatchLocale(t *testing.T) {
	for expected, names := range map[Language][]string{
		English:     {"", "C", "en_GB", "ja-JP", "not a locale"},
		Simplified:  {"zh", "zh_CN", "zh-SG", "zh-Hans-HK"},
		Traditional: {"zh_TW", "zh_HK", "zh-MO", "zh-Hant", "zh-Hant-CN"},
	} {
		for _, name := range names {
			assert.Equal(t, expected, MatchLocale(name), name)
		}
	}
}

func TestTranslateCount(t *testing.T) {
	assert.Equal(t, "1 hint", LoadCatalogue(English).TranslateCount("result.hints", 1))
	assert.Equal(t, "2 hints", LoadCatalogue(English).TranslateCount("result.hints", 2))
	assert.Equal(t, "提示 1 次", LoadCatalogue(Simplified).TranslateCount("result.hints", 1))
	assert.Contains(t, LoadCatalogue(English).TranslateCount("no.such.key", 1), MissingPrefix)
}

func BenchmarkLoadCatalogue(b *testing.B) {
	for b.Loop() {
		LoadCatalogue(English)
	}
}

package main

import (
	"encoding/json/v2"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLookupJSONHasOnlyTheFieldsThatExist(t *testing.T) {
	s := newShell(t)
	lookUpJSON := func(query string) (fields map[string]any) {
		require.NoError(t, json.Unmarshal([]byte(s.runCommand("", "lookup --json", query).out), &fields))
		return fields
	}
	fields := lookUpJSON("守株待兔")
	assert.Subset(t, slices.Collect(maps.Keys(fields)), []string{"example", "glosses", "connotation", "register", "similar", "story"})
	assert.Equal(t, map[string]any{"work": "韩非子", "chapter": "五蠹", "period": "战国", "origin": true}, fields["source"])
	assert.NotContains(t, fields, "pinyinTaiwan")

	fields = lookUpJSON("微不足道")
	assert.Equal(t, []any{"wéi", "bù", "zú", "dào"}, fields["pinyinTaiwan"])
	assert.NotContains(t, fields, "story")

	fields = lookUpJSON("五十步笑百步")
	assert.Len(t, fields["glosses"], 6)
	assert.Empty(t, fields["id"])
}

func TestLookupPrintsTheWholeEntry(t *testing.T) {
	output := newShell(t).runCommand("", "lookup 守株待兔 画蛇天足").out
	for _, expected := range []string{"\n  Characters: 守 ", "\n  Example: ", "\n  Story: ", "\n  From 《韩非子·五蠹》", "\n  Did you mean 画蛇添足"} {
		assert.Contains(t, output, expected)
	}
}

func TestSearchFiltersAndNearMisses(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.runCommand("", "search --stories --hsk any --topic folly").out, "画蛇添足\t")
	assert.NotContains(t, s.runCommand("", "search --topic joy 一").out, "一丝不苟")
	result := s.try("", "search 鞭辟入理")
	assert.Contains(t, result.errOut, "Did you mean")
	assert.Regexp(t, "^鞭辟入里\t", result.out)
}

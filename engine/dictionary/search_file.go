package dictionary

import (
	_ "embed" // the tables

	"chengyuwordle/engine/dictionary/table"
)

//go:embed data/compiled/search.bin
var searchFile table.Rows

// GetSearchTables returns search.bin, which package search reads.
func GetSearchTables() table.Rows { return searchFile }

// Package fonts holds the game's typeface: subsets of LXGW WenKai with the Latin letters of Lato,
// renamed as their licence asks. `make font` remakes them.
package fonts

import (
	_ "embed" // the fonts

	"github.com/klauspost/compress/zstd"
)

// Kai is the window's font. It has CFF outlines, which Fyne decodes only when it draws them.
//
//go:embed ChengyuKai.otf
var Kai []byte

//go:embed ChengyuKaiPrint.ttf.zst
var compressedPrintFont []byte

// LoadPrintFont returns the font of worksheets: Kai's characters and the other standard ones,
// with the TrueType outlines that the PDF library needs.
func LoadPrintFont() ([]byte, error) { return zstd.DecodeTo(nil, compressedPrintFont) }

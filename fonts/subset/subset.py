"""Subsets the font in argv[1] to the characters on standard input, with the Latin letters of argv[2], and saves it as argv[3], named argv[4], with argv[5] units to an em."""
import sys

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

NAME = sys.argv[4]
# Double quotes stay full-width for Chinese; single ones are narrow, for English.
LATIN_CODE_POINTS = [*range(0x20, 0x250), *map(ord, "‘’–‹›•")]

font, latin_font = TTFont(sys.argv[1], recalcTimestamp=False), TTFont(sys.argv[2])
# Fyne uses no hinting, and needs no layout features for this text.
options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 13, 14], notdef_outline=True)
options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "vhea", "vmtx", "meta", "feat", "morx"]
subsetter = subset.Subsetter(options)
subsetter.populate(text=sys.stdin.buffer.read().decode())
subsetter.subset(font)

scale = font["head"].unitsPerEm / latin_font["head"].unitsPerEm
glyph_names, latin_names, latin_glyphs = font.getBestCmap(), latin_font.getBestCmap(), latin_font.getGlyphSet()
for code_point in LATIN_CODE_POINTS:
    if code_point in glyph_names and code_point in latin_names:
        outline, pen = DecomposingRecordingPen(latin_glyphs), TTGlyphPen(None)
        latin_glyphs[latin_names[code_point]].draw(outline)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        font["glyf"][glyph_names[code_point]] = pen.glyph()
        font["hmtx"][glyph_names[code_point]] = tuple(round(value * scale) for value in latin_font["hmtx"][latin_names[code_point]])

scale_upem(font, int(sys.argv[5]))

# Fyne takes its line height from these, and has no other line spacing inside a paragraph.
em = font["head"].unitsPerEm
font["hhea"].ascent = font["OS/2"].sTypoAscender = round(em * 1.05)
font["hhea"].descent = font["OS/2"].sTypoDescender = -round(em * 0.33)
font["hhea"].lineGap = font["OS/2"].sTypoLineGap = 0

# The licences reserve the original names.
copyrights = font["name"].getDebugName(0) + " " + latin_font["name"].getDebugName(0)
for name_id, text in {0: copyrights, 1: NAME, 2: "Regular", 3: NAME, 4: NAME, 6: NAME.replace(" ", "")}.items():
    font["name"].setName(text, name_id, 3, 1, 0x409)
font.save(sys.argv[3])

"""Converts the TrueType font in argv[1] to CFF outlines, and saves it as argv[2].

Fyne's font library decodes every TrueType outline when it opens a font, and a CFF outline only when it is drawn.
"""
import io
import sys

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import BasePen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

# In font units, of which an em has 1,000: a fifth of a pixel in the largest tile of a projector.
TOLERANCE = 1.2


def evaluate_curve(start, first_handle, second_handle, end, t):
    rest = 1 - t
    return rest * rest * (rest * start + 3 * t * first_handle) + t * t * (3 * rest * second_handle + t * end)


def merge_curves(first, second):
    """Returns one cubic curve that stays within TOLERANCE of two consecutive ones, or None. Points are complex."""
    before, after = abs(first[3] - first[2]), abs(second[1] - second[0])
    if before == 0 or after == 0:
        return None
    split = before / (before + after)
    merged = (first[0], first[0] + (first[1] - first[0]) / split, second[3] + (second[2] - second[3]) / (1 - split), second[3])
    # Scaling both handles alike moves the middle of the curve onto the joint, as far as that is possible.
    flat = evaluate_curve(merged[0], merged[0], merged[3], merged[3], split)
    bulge = evaluate_curve(*merged, split) - flat
    if abs(bulge) > 0:
        factor = ((first[3] - flat) / bulge).real
        merged = (merged[0], merged[0] + (merged[1] - merged[0]) * factor, merged[3] + (merged[2] - merged[3]) * factor, merged[3])
    for t in (0.3, 0.6, 1):
        for curve, offset, length in ((first, 0, split), (second, 1, split - 1)):
            point = evaluate_curve(*curve, t if offset == 0 else 1 - t)
            if measure_distance(point, merged, offset + length * t) > TOLERANCE:
                return None
    return merged


def measure_distance(point, curve, t):
    """Returns the distance from point to curve near parameter t."""
    for _ in range(2):
        tangent = (evaluate_curve(*curve, t + 0.001) - evaluate_curve(*curve, t)) / 0.001
        if abs(tangent) > 0:
            t = min(max(t + ((point - evaluate_curve(*curve, t)) / tangent).real, 0), 1)
    return abs(point - evaluate_curve(*curve, t))


class MergingPen(BasePen):
    """Passes an outline on with pairs of curves merged, since a cubic curve takes more bytes than a quadratic one."""

    def __init__(self, glyph_set, output):
        super().__init__(glyph_set)
        self.output, self.pending = output, None

    def flush_curve(self):
        if self.pending:
            self.output.curveTo(*((point.real, point.imag) for point in self.pending[1:]))
        self.pending = None

    def _moveTo(self, point):
        self.output.moveTo(point)

    def _lineTo(self, point):
        self.flush_curve()
        self.output.lineTo(point)

    def _curveToOne(self, *points):
        curve = tuple(complex(*point) for point in (self._getCurrentPoint(), *points))
        merged = self.pending and merge_curves(self.pending, curve)
        if merged:
            self.pending = merged
            self.flush_curve()
        else:
            self.flush_curve()
            self.pending = curve

    def _closePath(self):
        self.flush_curve()
        self.output.closePath()


with open(sys.argv[1], "rb") as source:
    font = TTFont(io.BytesIO(source.read()), recalcTimestamp=False, recalcBBoxes=False)
glyph_set, char_strings = font.getGlyphSet(), {}
for name in font.getGlyphOrder():
    pen = T2CharStringPen(glyph_set[name].width, None)
    glyph_set[name].draw(MergingPen(glyph_set, pen))
    char_strings[name] = pen.getCharString()

del font["glyf"], font["loca"]
builder = FontBuilder(font=font)
builder.isTTF = False
builder.setupCFF(font["name"].getDebugName(6), {}, char_strings, {})
builder.setupMaxp()
builder.setupPost(keepGlyphNames=False)
font.save(sys.argv[2])

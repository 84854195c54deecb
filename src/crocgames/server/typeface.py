"""The page's typeface. Its package has it in every width, and the page uses one."""

import io
import unicodedata
from functools import cache
from typing import Any

import fontpkg

#: Fredoka has their letters and their marks, but not every browser puts the two together.
COMPOSED = "ąćęńśźżĄĆĘŃŚŹŻ"


@cache
def fredoka() -> bytes:
    # Late, since a server that is never asked for a page would hold 20 MB for nothing.
    from fontTools.ttLib import TTFont
    from fontTools.varLib import instancer

    # With its date unchanged, the same package always gives the same file.
    whole = TTFont(fontpkg.path("Fredoka"), recalcTimestamp=False)
    used = instancer.instantiateVariableFont(whole, {"wdth": None}, inplace=True)
    for letter in COMPOSED:
        _compose(used, letter)
    used.flavor = "woff2"
    file = io.BytesIO()
    used.save(file)
    return file.getvalue()


def _compose(font: Any, letter: str) -> None:
    """Adds a letter that is as wide as its base, and kerned like it, in every weight."""
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib.tables.TupleVariation import TupleVariation

    name = f"uni{ord(letter):04X}"
    base, mark = (font.getBestCmap()[ord(part)] for part in unicodedata.normalize("NFD", letter))
    # These tables are read on first use, and must agree with the number of glyphs at that time.
    font.ensureDecompiled()
    (x, y), (bold_x, bold_y) = (_place_of_mark(font, base, mark, weight) for weight in (0, 1))
    pen = TTGlyphPen(font.getGlyphSet())
    pen.addComponent(base, (1, 0, 0, 1, 0, 0))
    # The usual dot floats far above a z, and this is the same one lower down.
    pen.addComponent("uni0307.case" if mark == "uni0307" else mark, (1, 0, 0, 1, x, y))
    font.setGlyphOrder([*font.getGlyphOrder(), name])
    font["glyf"][name] = pen.glyph()
    font["glyf"][name].recalcBounds(font["glyf"])
    font["hmtx"][name] = font["hmtx"][base][0], font["glyf"][name].xMin
    widths = font["HVAR"].table.AdvWidthMap.mapping
    widths[name] = widths[base]
    # One for each of the two parts, and four for the glyph's edges.
    moves = [(0, 0), (bold_x - x, bold_y - y), *[(0, 0)] * 4]
    font["gvar"].variations[name] = [TupleVariation({"wght": (0, 1, 1)}, moves)]
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(letter)] = name
    for pairs in _positionings(font, "ClassDef1"):
        if base in pairs.Coverage.glyphs:
            pairs.Coverage.glyphs.append(name)
        for classes in (pairs.ClassDef1.classDefs, pairs.ClassDef2.classDefs):
            if base in classes:
                classes[name] = classes[base]


def _place_of_mark(font: Any, base: str, mark: str, weight: int) -> tuple[int, int]:
    """Where the typeface's own anchors put it, in the lightest weight (0) or the boldest (1)."""
    from fontTools.varLib.varStore import VarStoreInstancer

    changes = VarStoreInstancer(font["GDEF"].table.VarStore, font["fvar"].axes, {"wght": weight})

    def along(anchor: Any, axis: str) -> int:
        varies = getattr(anchor, f"{axis}DeviceTable", None)
        change = changes[varies.StartSize << 16 | varies.EndSize] if varies else 0
        return int(getattr(anchor, f"{axis}Coordinate") + change)

    [marks] = _positionings(font, "BaseArray")
    own = marks.MarkArray.MarkRecord[marks.MarkCoverage.glyphs.index(mark)]
    held = marks.BaseArray.BaseRecord[marks.BaseCoverage.glyphs.index(base)].BaseAnchor[own.Class]
    x, y = (along(held, axis) - along(own.MarkAnchor, axis) for axis in "XY")
    return x, y


def _positionings(font: Any, field: str) -> list[Any]:
    """The positioning tables of the kind that has this field."""
    tables = (each for lookup in font["GPOS"].table.LookupList.Lookup for each in lookup.SubTable)
    inner = (getattr(each, "ExtSubTable", each) for each in tables)
    return [each for each in inner if hasattr(each, field)]

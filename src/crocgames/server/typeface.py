"""The page's typeface. Its package has it in every width, and the page uses one."""

import io
from functools import cache

import fontpkg


@cache
def fredoka() -> bytes:
    # Late, since a server that is never asked for a page would hold 20 MB for nothing.
    from fontTools.ttLib import TTFont
    from fontTools.varLib import instancer

    # With its date unchanged, the same package always gives the same file.
    whole = TTFont(fontpkg.path("Fredoka"), recalcTimestamp=False)
    used = instancer.instantiateVariableFont(whole, {"wdth": None}, inplace=True)
    used.flavor = "woff2"
    file = io.BytesIO()
    used.save(file)
    return file.getvalue()

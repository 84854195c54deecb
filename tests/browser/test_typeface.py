"""The page brings its own typeface, and still works if that does not arrive."""

import io
import json
import re
import unicodedata
from pathlib import Path

import fontpkg
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

import crocgames
from crocgames.server.languages import files
from crocgames.server.typeface import COMPOSED, fredoka
from tests.browser.support.situations import people
from tests.browser.support.typefaces import load_fallback, use_family
from tests.browser.support.visitor import HALLOWEEN, LANGUAGES, LAYOUT

WEB = Path(crocgames.__file__).parent / "web"
FONT = "/web/fonts/fredoka.woff2"
# The rules for stops and for breaking lines name some characters, which are never shown.
CJK_OR_SPACE = r"[\s\u061f\u3000-\u30ff\uff00-\uffef]"
# Numbers, dates and lists come from the browser, with spaces and signs of their own.
SHOW = """([text, languages]) => {
    const formatted = languages.flatMap((code) => [
        (0.5).toLocaleString(code, { style: "percent" }),
        (12345).toLocaleString(code),
        new Intl.ListFormat(code).format(["a", "b", "c"]),
        Array.from({ length: 12 }, (_, month) => new Date(2025, month).toLocaleString(code, {
            dateStyle: "medium",
            timeStyle: "short",
        })),
    ]);
    document.querySelector(".credit").textContent = text + formatted;
}"""


def typefaces_drawn(visitor, selector):
    """The families of the glyphs that an element really shows, and if the page brought each."""
    visitor.page.evaluate("document.fonts.ready")
    devtools = visitor.context.new_cdp_session(visitor.page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    devtools.detach()
    return {(font["familyName"].split()[0], font["isCustomFont"]) for font in fonts}


def test_the_typeface_is_served_from_its_package_compressed_and_to_be_kept(server):
    answer = server.device().get(FONT)
    served, whole = TTFont(io.BytesIO(answer.content)), TTFont(fontpkg.path("Fredoka"))
    added = dict(served.getBestCmap().items() - whole.getBestCmap().items())
    assert served.getBestCmap() == whole.getBestCmap() | added
    assert set(map(chr, added)) == set("ąćęńśźżĄĆĘŃŚŹŻ")
    assert served.flavor == "woff2"
    assert [axis.axisTag for axis in served["fvar"].axes] == ["wght"]
    assert answer.headers["content-type"] == "font/woff2"
    assert answer.headers["cache-control"] == "max-age=604800"
    assert "set-cookie" not in answer.headers
    again = server.device().get(FONT, headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304
    assert server.device().get("/web/main.js").headers["cache-control"] == "no-cache"
    assert server.device().get("/web/fonts/other.woff2").status_code == 404


def test_the_typeface_has_every_letter_and_sign_of_every_language_in_latin_script(fresh_visitor):
    latin = [tag for tag in LANGUAGES if tag not in ("ar", "ja", "uk", "zh-Hans")]
    texts = [json.loads(each) for path, each in files().items() if path.split("/")[1] in latin]
    assert len(texts) == 6 * len(latin)
    code = [file.read_text("utf-8") for kind in ("js", "css") for file in WEB.rglob(f"*.{kind}")]
    written = json.dumps(texts, ensure_ascii=False) + re.sub(CJK_OR_SPACE, "", "".join(code))
    fresh_visitor.open().page.evaluate(SHOW, ["".join(sorted(set(written))), latin])
    assert typefaces_drawn(fresh_visitor, ".credit") == {("Fredoka", True)}


def test_a_composed_letter_looks_like_its_base_with_its_mark_in_every_weight():
    served = TTFont(io.BytesIO(fredoka()))
    for weight in (300, 700):
        glyphs = served.getGlyphSet(location={"wght": weight})

        def measured(letter, glyphs=glyphs):
            glyph, pen = glyphs[served.getBestCmap()[ord(letter)]], BoundsPen(glyphs)
            glyph.draw(pen)
            return glyph.width, *pen.bounds

        for letter in COMPOSED:
            width, left, bottom, right, top = measured(letter)
            base = measured(unicodedata.normalize("NFD", letter)[0])
            assert width == base[0]
            assert left > -20
            assert right < width + 60
            assert 100 < (base[2] - bottom if letter in "ąęĄĘ" else top - base[4]) < 300


def test_ukrainian_is_in_one_typeface_with_its_spaces_and_stops(visit):
    visitor = visit(preferences={"language": "uk"}).open()
    expect(visitor(".credit")).to_contain_text(". ")
    assert [brought for _, brought in typefaces_drawn(visitor, ".credit")] == [False]


def test_a_table_is_readable_and_fits_a_phone_if_the_typeface_is_blocked(visit):
    visitor = visit(size="phone", fresh=True, reduced_motion="reduce")
    visitor.page.route(f"**{FONT}", lambda route: route.abort())
    visitor.sit_down(HALLOWEEN, people(2)).take_device()
    expect(visitor("h1")).to_have_text("Halloween Crocs")
    assert {brought for _, brought in typefaces_drawn(visitor, "h1")} == {False}
    load_fallback(visitor.page)
    use_family(visitor.page, "Fredoka, Wide")
    assert typefaces_drawn(visitor, "h1") == {("DejaVu", True)}
    assert visitor.page.evaluate(LAYOUT) == []
    visitor.forgive("ERR_FAILED")

"""Every screen at every size, in its own typeface and a wider one.

The languages are English, Arabic, Japanese, and one that stands for the rest. In that one, each
screen is also checked on a small phone with large text and with zoom.
"""

import pytest

from tests.browser.support import page_screens, party_screens, screens  # noqa: F401 (for SCREENS)
from tests.browser.support.accessibility import violations
from tests.browser.support.pseudo_language import STRETCHED, switch
from tests.browser.support.screens import SCREENS, WITH_GUESTS
from tests.browser.support.typefaces import TYPEFACES, load_fallback
from tests.browser.support.visitor import LAYOUT, SIZES

IN_EACH_TYPEFACE = f"""async (typefaces) => {{
    const faults = {{}};
    for (const [typeface, family] of Object.entries(typefaces)) {{
        document.body.style.fontFamily = family;
        faults[typeface] = await (
            {LAYOUT.rstrip().removesuffix(";")}
        );
    }}
    document.body.style.fontFamily = "";
    return faults;
}}"""
# Painting takes most of the time, and only the check of colours needs it.
STOP_PAINTING = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html, dialog, ::backdrop { opacity: 0 !important }
        body { background-image: none !important }`);
    document.adoptedStyleSheets = [sheet];
}"""
# Width, height and the browser's text size. Zoom makes the page smaller.
ENLARGED = {"text at 200%": (360, 640, 32), "zoom at 200%": (180, 320, 16)}


@pytest.fixture
def open_screen(visit, reachable, server, prepare):
    def in_language(language, size, fresh=False):
        at = reachable if prepare in WITH_GUESTS else server
        details = {"size": size, "fresh": fresh, "preferences": {"language": language}}
        visitor = visit(at, reduced_motion="reduce", **details)
        reveal = prepare(visitor) or (lambda: None)
        load_fallback(visitor.page)
        return visitor, reveal

    return in_language


def layout_faults(visitor, language, sizes):
    faults = []
    for size in sizes:
        visitor.resize(size)
        for typeface, found in visitor.page.evaluate(IN_EACH_TYPEFACE, TYPEFACES).items():
            faults += [f"{language}, {size}, {typeface}: {fault}" for fault in found]
    return faults


def enlarged_faults(visitor):
    device = visitor.context.new_cdp_session(visitor.page)
    faults = []
    for name, (width, height, text) in ENLARGED.items():
        device.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        visitor.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{STRETCHED}, {name}: {fault}" for fault in visitor.page.evaluate(LAYOUT)]
    return faults


@pytest.mark.journey
@pytest.mark.parametrize(
    ("prepare", "language"),
    [
        (screens.home, "de"),
        (screens.halloween_set_up, "nl"),
        (screens.kroko_flip, "fr"),
        (screens.eight_players, "es"),
    ],
)
def test_a_main_screen_fits_a_phone_and_a_tablet(open_screen, language):
    visitor, reveal = open_screen(language, "tablet")
    reveal()
    faults = layout_faults(visitor, language, ["tablet", "phone"])
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("prepare", SCREENS)
def test_a_screen_fits_in_every_language_and_size_and_is_accessible(open_screen):
    visitor, reveal = open_screen("en", "phone", fresh=True)
    faults, sizes = [], list(SIZES)
    for language in ("en", "ar", "ja", STRETCHED):
        if language != "en":
            switch(visitor, language)
        reveal()
        if language == "en":
            faults += violations(visitor.page)
            visitor.page.evaluate(STOP_PAINTING)
        faults += layout_faults(visitor, language, sizes)
        # There and back again, which saves a resize in each language.
        sizes.reverse()
    faults += enlarged_faults(visitor)
    assert not faults, "\n".join(faults)

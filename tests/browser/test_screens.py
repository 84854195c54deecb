"""Every screen, in every language, at every size, and in its own typeface and a wider one."""

import pytest

from tests.browser.support import page_screens, party_screens  # noqa: F401 (they add to SCREENS)
from tests.browser.support.accessibility import violations
from tests.browser.support.screens import SCREENS, WITH_GUESTS
from tests.browser.support.typefaces import TYPEFACES, load_fallback
from tests.browser.support.visitor import LANGUAGES, LAYOUT, SIZES
from tests.engine.tiers import slow_except

# What the language menu does, which a screen with a dialog open or no toolbar cannot reach.
SWITCH = """async (code) => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    await (await load("text/text")).switchLanguage(code);
    await (await load("widgets/router")).refresh();
}"""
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


def each_of(screens):
    return pytest.mark.parametrize("prepare", screens, ids=lambda prepare: prepare.__name__)


def quick_share(prepare):
    """A language, the phone and one other size. In turn, the screens cover every such pair."""
    turn, others = SCREENS.index(prepare), [size for size in SIZES if size != "phone"]
    return LANGUAGES[turn % len(LANGUAGES)], [others[turn % len(others)], "phone"]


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


@each_of(slow_except(SCREENS[::2], SCREENS))
def test_a_screen_fits_a_phone_and_one_other_size(open_screen, prepare):
    language, sizes = quick_share(prepare)
    visitor, reveal = open_screen(language, sizes[0])
    reveal()
    faults = layout_faults(visitor, language, sizes)
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@each_of(SCREENS)
def test_a_screen_fits_in_every_language_and_size_and_is_accessible(open_screen, prepare):
    visitor, reveal = open_screen("en", "desktop", fresh=True)
    faults, sizes = [], list(reversed(SIZES))
    for language in LANGUAGES:
        if language != "en":
            visitor.page.evaluate(SWITCH, language)
            visitor.drawn()
        reveal()
        faults += layout_faults(visitor, language, sizes)
        # There and back again, which saves a resize in each language.
        sizes.reverse()
        if language == "en":
            faults += violations(visitor.page)
    assert not faults, "\n".join(faults)

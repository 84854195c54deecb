"""A language for checking layouts, in which each text is the longest that any alphabet's has."""

import json
from functools import cache
from itertools import chain

from crocgames.server import languages

STRETCHED = "stretched"
# It is shown in this one's place, and takes its hyphenation.
STAND_IN = "de"
OTHER_SCRIPTS = ("ar", "ja", "zh-Hans")
# What the language menu does, which a screen with a dialog open or no toolbar cannot reach.
SWITCH = """async (code) => {
    const load = (name) => import(new URL(`web/${name}.js`, document.baseURI));
    await (await load("text/text")).switchLanguage(code);
    await (await load("widgets/router")).refresh();
}"""
# Not a route of Playwright's, which would switch the browser's cache off.
STRETCH = """([tag, catalogues]) => {
    const fetched = (window.usualFetch ??= fetch);
    window.fetch = (url, ...rest) => {
        const name = String(url).split(`languages/${tag}/`)[1];
        return name ? Promise.resolve(new Response(catalogues[name])) : fetched(url, ...rest);
    };
}"""


def switch(visitor, language):
    if language == STRETCHED:
        visitor.page.evaluate(STRETCH, [STAND_IN, _catalogues()])
    visitor.page.evaluate(SWITCH, STAND_IN if language == STRETCHED else language)
    visitor.drawn()


@cache
def _catalogues():
    tags = [tag for tag in languages.tags() if tag not in OTHER_SCRIPTS]
    made = {}
    for file in (languages.FOLDER / languages.BASE).glob("*.json"):
        each = [languages.catalogue(tag, file.stem) for tag in tags]
        made[file.name] = json.dumps({key: _longest(one[key] for one in each) for key in each[0]})
    return made


def _longest(texts):
    forms = (text.values() if isinstance(text, dict) else [text] for text in texts)
    return max(chain.from_iterable(forms), key=len)

"""The client's languages. Each is a folder of catalogues, which English fills out."""

import html
import logging
import unicodedata
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[1] / "web/languages"
BASE = "en"

log = logging.getLogger(__name__)

Text = str | dict[str, str]
"""One with a count has a form for each of its language's plural categories."""


def tags() -> list[str]:
    """English comes first, since its default names are the ones that are stored."""
    found = (file.parent.name for file in FOLDER.glob("*/shared.json"))
    return sorted(found, key=lambda tag: (tag != BASE, tag))


def catalogue(tag: str, name: str) -> dict[str, Text]:
    """What pt-PT lacks comes from pt, and only then from English."""
    texts = _translated(BASE, name)
    if _is_right_to_left(tag):
        texts = {key: _left_to_right(text) for key, text in texts.items()}
    parts = tag.split("-")
    for length in range(len(parts)):
        texts |= _translated("-".join(parts[: length + 1]), name)
    return texts


def files() -> dict[str, bytes]:
    """What the client fetches, by its path in the client's folder."""
    names = [file.stem for file in (FOLDER / BASE).glob("*.json")]
    made: dict[str, object] = {}
    for name in names:
        texts = {tag: catalogue(tag, name) for tag in tags()}
        made |= {f"languages/{tag}/{name}.json": each for tag, each in texts.items()}
        # A table keeps names apart in every language, so these few go to every device.
        if portraits := [key for key in texts[BASE] if key.startswith("default_name.")]:
            by_tag = {tag: [each[key] for key in portraits] for tag, each in texts.items()}
            made[f"games/{name}/default-names.json"] = by_tag
    return {path: msgspec.json.encode(content) for path, content in made.items()}


def fill_in(page: str) -> str:
    """The page lists the languages, and has the words that it needs if no script can run."""
    shared = {tag: _translated(tag, "shared") for tag in tags()}
    own_names = {tag: texts.get("language.name", tag) for tag, texts in shared.items()}
    page = page.replace("{languages}", html.escape(msgspec.json.encode(own_names).decode()))
    for key in ("error.too_old", "not_loaded", "retry"):
        lines = (
            f'<span lang="{tag}" dir="auto"{"" if tag == BASE else " hidden"}>'
            f"{html.escape(str(texts[key]))}</span>"
            for tag, texts in shared.items()
            if key in texts
        )
        page = page.replace(f"{{{key}}}", "".join(lines))
    return page


def _is_right_to_left(tag: str) -> bool:
    own_name = str(_translated(tag, "shared").get("language.name", ""))
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in own_name)


def _left_to_right(text: Text) -> Text:
    """Isolated, so that a page which runs the other way does not scramble it."""
    if isinstance(text, str):
        return f"\u2066{text}\u2069"
    return {form: str(_left_to_right(words)) for form, words in text.items()}


def _translated(tag: str, name: str) -> dict[str, Text]:
    """Weblate leaves what is not translated empty, and may add a description."""
    file = FOLDER / tag / f"{name}.json"
    try:
        texts = msgspec.json.decode(file.read_text("utf-8-sig"), type=dict[str, Text])
    except FileNotFoundError:
        return {}
    except (UnicodeError, msgspec.DecodeError) as error:
        log.error("The texts in %s are left out: %s", file, error)
        return {}
    for key, text in texts.items():
        if isinstance(text, dict):
            forms = {form: words for form, words in text.items() if form != "description"}
            texts[key] = forms if all(forms.values()) else ""
    return {key: text for key, text in texts.items() if text}

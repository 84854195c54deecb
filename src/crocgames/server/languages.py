"""The client's languages. Each is a folder of catalogues, which English fills out."""

import html
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[1] / "web/languages"
BASE = "en"

Text = str | dict[str, str]
"""One with a count has a form for each of its language's plural categories."""


def tags() -> list[str]:
    """English comes first, since its default names are the ones that are stored."""
    found = (file.parent.name for file in FOLDER.glob("*/shared.json"))
    return sorted(found, key=lambda tag: (tag != BASE, tag))


def catalogue(tag: str, name: str) -> dict[str, Text]:
    return _translated(BASE, name) | _translated(tag, name)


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


def _translated(tag: str, name: str) -> dict[str, Text]:
    """Weblate leaves what is not translated empty, and may add a description."""
    file = FOLDER / tag / f"{name}.json"
    texts = msgspec.json.decode(file.read_bytes(), type=dict[str, Text]) if file.exists() else {}
    for key, text in texts.items():
        if isinstance(text, dict):
            forms = {form: words for form, words in text.items() if form != "description"}
            texts[key] = forms if all(forms.values()) else ""
    return {key: text for key, text in texts.items() if text}

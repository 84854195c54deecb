"""Every language has every text, and every text is used."""

import json
import re
from pathlib import Path

import pytest

import crocgames
from tests.browser.support.visitor import GAMES, LANGUAGES

WEB = Path(crocgames.__file__).parent / "web"
FOLDERS = [WEB, *(WEB / "games" / game for game in GAMES)]
each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def catalogue(folder, language="en"):
    """With the part that only pages load."""
    files = (folder / "text").rglob(f"{language}.json")
    parts = [json.loads(file.read_text("utf-8")) for file in files]
    texts = {key: text for part in parts for key, text in part.items()}
    assert len(texts) == sum(map(len, parts))
    return texts


def scripts(folder):
    """The shared screens also use texts that each game supplies."""
    files = {*folder.rglob("*.js"), *WEB.glob("[!g]*/**/*.js")}
    return "\n".join(file.read_text("utf-8") for file in files)


def forms(text):
    return text if isinstance(text, dict) else {"": text}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@each_folder
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_keys_placeholders_and_plural_forms(folder, language):
    english, translated = catalogue(folder), catalogue(folder, language)
    assert set(translated) == set(english)
    for key, original in english.items():
        assert set(forms(translated[key])) >= set(forms(original)), key
        assert set(forms(translated[key])) in ({""}, {"one", "other"}), key
        for form, text in forms(translated[key]).items():
            assert text.strip(), key
            assert placeholders(text) == placeholders(forms(original).get(form, original)), key


def test_every_key_that_a_script_spells_out_has_a_text():
    shared = set(catalogue(WEB))
    of_each_game = set.intersection(*(set(catalogue(folder)) for folder in FOLDERS[1:]))
    for file in WEB.rglob("*.js"):
        games = [folder for folder in FOLDERS[1:] if folder in file.parents]
        own = catalogue(games[0]) if games else of_each_game
        used = set(re.findall(r'\bt\(\s*"([\w.-]+)"', file.read_text("utf-8")))
        assert used <= shared | set(own), file


@each_folder
def test_every_text_is_spelt_out_by_a_script_or_fits_a_key_that_one_builds(folder):
    source = scripts(folder)
    built = [
        re.sub(r"\$\{.*?\}", "[a-z0-9_.-]+", template)
        for template in re.findall(r"`([a-z_]+\.[^`\n]*\$\{[^`\n]*)`", source)
    ]
    # These are put together from a first word that stands alone.
    built += [rf"{word}\..+" for word in ("ask", "watch") if f'"{word}"' in source]
    unused = [
        key
        for key in catalogue(folder)
        if f'"{key}"' not in source and not any(re.fullmatch(fit, key) for fit in built)
    ]
    assert unused == []


def test_every_reason_that_the_server_gives_has_a_text_and_no_other_has():
    source = "\n".join(file.read_text("utf-8") for file in WEB.parent.rglob("*.py"))
    given = set(re.findall(r'reason="(\w+)"', source))
    assert given == {key.removeprefix("reason.") for key in catalogue(WEB) if "reason." in key}


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=GAMES)
def test_every_portrait_has_a_default_name_of_its_own_in_every_language(folder):
    names = catalogue(folder, "default-names")
    assert set(names) == set(LANGUAGES)
    assert {len(set(each)) for each in names.values()} == {len(names["en"])}

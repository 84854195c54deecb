"""Every text is there and is used, and a language is a folder."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import crocgames
from crocgames.server import languages
from tests.browser.support.visitor import GAMES, LANGUAGES

WEB = Path(crocgames.__file__).parent / "web"
FOLDERS = [WEB, *(WEB / "games" / game for game in GAMES)]
each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def catalogue(folder, language="en"):
    """With the part that only pages load."""
    name = "shared" if folder == WEB else folder.name
    parts = [languages.catalogue(language, name + part) for part in ("", "-pages")]
    texts = {key: text for part in parts for key, text in part.items()}
    assert len(texts) == sum(map(len, parts))
    return texts


def scripts(folder):
    """The shared screens also use texts that each game supplies."""
    files = {*folder.rglob("*.js"), *WEB.glob("[!g]*/**/*.js")}
    return "\n".join(file.read_text("utf-8") for file in files)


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
    built += [r"default_name\.\d+|language\.name|not_loaded"]  # The server reads these.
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


@pytest.mark.parametrize("game", GAMES)
def test_every_portrait_has_a_default_name_of_its_own_in_every_language(game):
    names = json.loads(languages.files()[f"games/{game}/default-names.json"])
    assert tuple(names) == LANGUAGES
    assert {len(set(each)) for each in names.values()} == {len(names["en"])}


@pytest.fixture
def add_czech(tmp_path, monkeypatch):
    """Gives what lint then says."""
    shutil.copytree(languages.FOLDER / "en", tmp_path / "en")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)

    def add(texts, file="cs/shared.json"):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        content = texts if isinstance(texts, bytes) else json.dumps(texts).encode("utf-8-sig")
        (tmp_path / file).write_bytes(content)
        lint = ["node", Path(__file__).parents[2] / "scripts/languages.mjs", tmp_path]
        return subprocess.run(lint, capture_output=True, text=True, check=False)

    return add


def test_a_new_folder_is_a_language_which_english_fills_out_and_lint_lists(add_czech):
    rounds = {"one": "{count} kolo", "few": "{count} kola", "other": "{count} kol"}
    as_weblate_leaves_them = {"close": "", "play": {"description": "A verb", "other": "Hrát"}}
    lint = add_czech({"language.name": "Čeština", "rules.rounds": rounds} | as_weblate_leaves_them)
    files = languages.files()
    served = json.loads(files["languages/cs/shared.json"])
    assert [served[key] for key in ("close", "home", "play", "rules.rounds")] == [
        *("Close", "Home", {"other": "Hrát"}, rounds)
    ]
    assert files["languages/cs/kroko-loko.json"] == files["languages/en/kroko-loko.json"]
    assert "Čeština" in languages.fill_in("{languages}")
    assert lint.returncode == 0
    assert {"close", "home"} < set(re.findall(r"cs/shared.json: (\S+) is missing", lint.stdout))
    assert "rules.rounds is" not in lint.stdout


def test_a_region_falls_back_to_its_language_and_english_keeps_its_direction(add_czech):
    add_czech({"home": "Domů", "close": "Zavřít"})
    add_czech({"home": "Domov"}, "cs-SK/shared.json")
    add_czech({"language.name": "עברית"}, "he/shared.json")
    regional = languages.catalogue("cs-SK", "shared")
    assert [regional[key] for key in ("home", "close", "play")] == ["Domov", "Zavřít", "Play"]
    assert languages.catalogue("he", "shared")["play"] == "\u2066Play\u2069"


@pytest.mark.parametrize("content", [b'{"home": "a",}', '{"home": "ů"}'.encode("cp1250")])
def test_a_broken_file_is_named_and_harms_no_other(add_czech, caplog, monkeypatch, content):
    # The servers that tests share would take the error for their own.
    monkeypatch.setattr(languages.log, "propagate", False)
    monkeypatch.setattr(languages.log, "handlers", [caplog.handler])
    lint = add_czech(content)
    assert (lint.returncode, "cs/shared.json" in lint.stdout.splitlines()[-1]) == (1, True)
    assert json.loads(languages.files()["languages/cs/shared.json"])["home"] == "Home"
    assert "cs/shared.json" in caplog.text


def test_lint_fails_on_a_misnamed_file(add_czech):
    assert "kroko_loko.json is not among" in add_czech({}, "cs/kroko_loko.json").stdout


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({"rules.rounds": {"one": "{count} a", "other": "{count} b"}}, 'lacks the form "few"'),
        ({"rules.rounds": {"two": "{count} a", "other": "{count} b"}}, 'has the form "two"'),
        ({"rules.rounds": {"one": "a", "few": "b", "other": "{count} c"}}, "placeholders {count}"),
        ({"round": "Kolo {číslo}"}, "needs the placeholders {number}"),
        ({"home": {"one": "a", "few": "b", "other": "c"}}, "but no count"),
        ({"no.such": "a"}, "is not in English"),
    ],
)
def test_lint_fails_on_a_wrong_text(add_czech, texts, fault):
    lint = add_czech(texts)
    assert (lint.returncode, fault in lint.stdout) == (1, True)

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import crocgames
from tests.cli.command import crocgames as run
from tests.support.docs import PAGES, ROOT, examples


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(code, marks=pytest.mark.slow if "CFRPlusSolver" in code else ())
        for code in examples("python")
    ],
    ids=lambda code: code.splitlines()[4][:40],
)
def test_a_python_example_runs(code):
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_example_record_is_one_that_the_engine_writes():
    (record,) = map(json.loads, examples("json"))
    assert crocgames.replay(record).record(record["players"]) == record


@pytest.mark.parametrize(
    "block",
    [
        pytest.param(block, marks=pytest.mark.slow if "crocgames lab" in block else ())
        for block in examples("sh")
        if block.startswith("crocgames ")
    ],
)
def test_the_commands_of_an_example_run(block, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    settings = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    for line in block.splitlines():
        arguments = shlex.split(line)[1:]
        fewer = ["--games", 4] if arguments[0] == "lab" else []
        done = run(*arguments, *fewer, cwd=tmp_path, env=settings, input="")
        assert done.returncode == 0, done.stderr
        assert done.stdout


@pytest.mark.parametrize(("language", "flag"), [("csv", "--deck"), ("toml", "--rules")])
def test_an_example_file_is_read(language, flag, tmp_path):
    (text,) = examples(language)
    (tmp_path / "file").write_text(text)
    options = json.loads(
        run("options", "halloween-crocs", flag, tmp_path / "file", "--json").stdout
    )
    assert sum(options["deck"].values()) in (30, 36)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / Path(target or page.name)
        assert file.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in file.read_text().lower().replace("-", " ")

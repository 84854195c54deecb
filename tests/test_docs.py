import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import crocgames
from tests.cli.command import crocgames as run
from tests.support.docs import PAGES, ROOT, examples


@pytest.mark.parametrize("code", examples("python"), ids=lambda code: code.splitlines()[4][:40])
def test_a_python_example_runs(code):
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_example_record_is_one_that_the_engine_writes():
    (record,) = map(json.loads, examples("json"))
    assert crocgames.replay(record).record(record["players"]) == record


@pytest.mark.parametrize("command", [c for c in examples("sh") if c.startswith("crocgames sim")])
def test_an_example_simulation_runs(command):
    assert "Wins by bot" in run(*shlex.split(command)[1:], cwd=ROOT).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / Path(target or page.name)
        assert file.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in file.read_text().lower().replace("-", " ")

"""Each way of installing gives a working `crocgames`, far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server, bot

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PYTHON = os.environ.get("INSTALL_PYTHON", sys.executable)
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, status=0, **more):
    settings = {"env": CLEAN, "text": True, "stderr": subprocess.STDOUT} | more
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, **settings)
    assert done.returncode == status, done.stdout
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    """A repository of the files as they are now, committed or not."""
    copy = tmp_path / "checkout"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *arguments)
    return copy


def sdist_of(checkout):
    run(sys.executable, "-m", "build", "--sdist", checkout)
    (sdist,) = (checkout / "dist").glob("*.tar.gz")
    return sdist


def install_and_serve(folder, source, **variables):
    """Returns what `--version` says."""
    run(PYTHON, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", source, env=CLEAN | variables)
    command = folder / "venv/bin/crocgames"
    with Server(folder, command=[command], cwd=folder, env=CLEAN) as server:
        device = server.device()
        table = device.create("halloween-crocs", [bot(), bot()])
        device.wait_for(table, lambda now: now["status"] == "over")
        web = ROOT / "src/crocgames/web"
        for file in filter(Path.is_file, web.rglob("*")):
            served = device.get(f"/web/{file.relative_to(web)}")
            if file.match("languages/*/*.json"):
                # The server fills these out from English.
                assert served.json().items() >= json.loads(file.read_bytes()).items()
            else:
                assert served.content == file.read_bytes()
    assert [*folder.glob("venv/lib/*/site-packages/crocgames/py.typed")]
    return run(command, "--version", cwd=folder)


def test_a_wheel_built_from_the_sdist_is_compiled(checkout, tmp_path):
    run(PYTHON, "-m", "venv", tmp_path / "builder")
    run(tmp_path / "builder/bin/pip", "wheel", "--no-deps", sdist_of(checkout), cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert "(compiled)" in install_and_serve(tmp_path, wheel, CC="no-such-compiler")
    assert not list((checkout / "src").rglob("*.so"))


def test_an_sdist_installs_with_no_compiler_and_each_extra_when_it_is_asked_for(checkout, tmp_path):
    sdist, programs = sdist_of(checkout), tmp_path / "venv/bin"
    assert "(uncompiled)" in install_and_serve(tmp_path, sdist, CC="no-such-compiler")
    uses = [
        ("lab", ["-m", "crocgames", "lab", "report", "kroko-loko", "--games", "4"]),
        ("arena", ["-m", "crocgames", "arena", "kroko-loko", "--bots", "easy,easy"]),
        ("rl", ["-c", "import crocgames.rl.gymnasium"]),
        ("rl", ["-c", "import crocgames.rl.pettingzoo"]),
        ("openspiel", ["-c", "import crocgames.rl.openspiel"]),
    ]
    cluster = "cluster", ["-m", "crocgames", "simulate", "kroko-loko", "--cluster", "no://where"]
    for extra, use in [*uses, cluster]:
        assert f'pip install ".[{extra}]"' in run(programs / "python", *use, status=1, cwd=tmp_path)
    run(programs / "pip", "install", "--no-compile", "crocgames[arena,lab,rl,openspiel,cluster]")
    for _, use in uses:
        run(programs / "python", *use, cwd=tmp_path)
    assert "Cannot reach" in run(programs / "python", *cluster[1], status=1, cwd=tmp_path)


def test_a_git_url_installs_with_no_compiler(checkout, tmp_path):
    said = install_and_serve(tmp_path, f"git+{checkout.as_uri()}", CC="no-such-compiler")
    assert "(uncompiled)" in said


def test_compiling_can_be_declined(checkout, tmp_path):
    assert "(uncompiled)" in install_and_serve(tmp_path, checkout, CROCGAMES_PURE="1")

"""Each way of installing gives a working `crocgames`, far from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server, bot

ROOT = Path(__file__).parents[2]
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, **more):
    settings = {"env": CLEAN, "text": True, "stderr": subprocess.STDOUT} | more
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, **settings)
    assert done.returncode == 0, done.stdout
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


def install_and_serve(folder, source, **variables):
    """Returns what `--version` says."""
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", source, env=CLEAN | variables)
    command = folder / "venv/bin/crocgames"
    with Server(folder, command=[command], cwd=folder, env=CLEAN) as server:
        device = server.device()
        table = device.create("halloween-crocs", [bot(), bot()])
        device.wait_for(table, lambda now: now["status"] == "over")
        web = ROOT / "src/crocgames/web"
        for file in filter(Path.is_file, web.rglob("*")):
            assert device.get(f"/web/{file.relative_to(web)}").content == file.read_bytes()
    return run(command, "--version", cwd=folder)


def test_a_wheel_built_from_the_sdist_is_compiled(checkout, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert "(compiled)" in install_and_serve(tmp_path, wheel)
    assert not list((checkout / "src").rglob("*.so"))


def test_a_git_url_installs_with_no_compiler(checkout, tmp_path):
    said = install_and_serve(tmp_path, f"git+{checkout.as_uri()}", CC="no-such-compiler")
    assert "(uncompiled)" in said


def test_compiling_can_be_declined(checkout, tmp_path):
    assert "(uncompiled)" in install_and_serve(tmp_path, checkout, CROCGAMES_PURE="1")

"""What becomes of a file that a command replaces."""

import errno
import os
import stat

import pytest

from crocgames.cli import files
from tests.cli.command import invoke


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old").write_text("old")
    path.chmod(0o600)
    return path


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("permissions", [0o600, 0o640, 0o666])
def test_it_keeps_its_permissions_and_is_replaced_at_once(old, permissions):
    old.chmod(permissions)
    os.utime(old, (0, 0))
    with old.open() as reader:
        files.write(old, "new")
        assert reader.read() == "old"
    assert (old.read_text(), mode(old)) == ("new", permissions)
    assert old.stat().st_mtime > 0
    assert [*old.parent.iterdir()] == [old]


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_still_leads_to_it(old, link):
    link(old, other := old.with_name("link"))
    files.write(other, "new")
    assert (old.read_text(), mode(old), other.samefile(old)) == ("new", 0o600, True)


@pytest.mark.parametrize("is_linked", [False, True])
def test_it_is_untouched_if_the_new_content_fails_halfway(old, is_linked):
    def pieces():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left")

    if is_linked:
        os.link(old, old.with_name("link"))
    with pytest.raises(ValueError, match="No space left"):
        files.write_pieces(old, pieces())
    assert old.read_text() == "old"


def test_a_read_only_file_is_refused(old, monkeypatch):
    old.chmod(0o400)
    # The tests may run as root, who can write to anything.
    monkeypatch.setattr(os, "access", lambda path, _: bool(mode(path) & stat.S_IWUSR))
    for attempt in (files.check_writable, lambda path: files.write(path, "new")):
        with pytest.raises(ValueError, match="Permission denied"):
            attempt(old)
    assert old.read_text() == "old"


@pytest.mark.slow
def test_a_private_report_stays_private(old):
    assert (
        invoke("lab", "report", "kroko-loko", "--players=2", "--games=4", "--out", old).returncode
        == 0
    )
    assert (old.read_text()[:9].lower(), mode(old)) == ("<!doctype", 0o600)

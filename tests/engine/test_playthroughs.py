"""The committed playthroughs are still what the engine plays."""

import pytest

from tests.engine.playthrough import FOLDER, SETUPS, write_out


@pytest.mark.parametrize("name", SETUPS)
def test_a_playthrough_is_unchanged(name):
    committed = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert write_out(name).splitlines() == committed.splitlines(), (
        "If this change is meant: PYTHONPATH=src python -m tests.engine.playthrough"
    )

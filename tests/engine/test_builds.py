"""The compiled install and the plain source play the same games."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def digests(**variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        [sys.executable, "-m", "tests.engine.digest"],
        cwd=ROOT,
        env=environment | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_compiled_and_uncompiled_agree_on_moves_views_events_bots_and_simulations():
    plain, compiled = digests(PYTHONPATH="src"), digests()
    assert plain["compiled"] is False
    assert compiled["compiled"] is True, "This needs a compiled install: pip install ."
    assert compiled["games"] == plain["games"], "If src has changed, reinstall: pip install ."

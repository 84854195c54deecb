import os
import re
import subprocess
import sys

from tests.support.docs import ROOT

EXAMPLE = ROOT / "examples/self_play.py"


def test_a_few_iterations_beat_random_play():
    """With none, it wins a third of its games."""
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    told = subprocess.check_output([sys.executable, EXAMPLE, "15"], env=variables, text=True)
    assert float(re.search(r"Against random: (.*)%", told)[1]) > 80


def test_it_is_under_100_lines():
    assert len(EXAMPLE.read_text().splitlines()) < 100

import subprocess

from tests.support.server import CROCGAMES


def crocgames(*arguments, **more):
    command = [*CROCGAMES, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **more)


def complaint(*arguments, **more):
    """The one message that a user's mistake gets."""
    done = crocgames(*arguments, **more)
    assert done.returncode != 0
    assert done.stdout == ""
    assert "Traceback" not in done.stderr
    return done.stderr

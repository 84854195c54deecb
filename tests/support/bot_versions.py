"""Versions of a bot, whose files have the same names. Each fails if it gets another's helper."""

CLASS = """
class {name}:
    def __init__(self, game, seed):
        pass

    def choose(self, observation):
        {late}
        assert helper.VERSION == {version}
        return observation.moves[1 - helper.VERSION]
"""
# Where the helper is, and what the bot does at its top and at each move.
LAYOUTS = {
    "early": ("helper.py", "import helper", ""),
    "late": ("helper.py", "", "import helper"),
    "package": ("parts/helper.py", "", "from parts import helper"),
    "own path": (
        "lib/helper.py",
        "import os, sys; sys.path.insert(0, os.path.dirname(__file__) + '/lib'); import helper",
        "",
    ),
}


def write_versions(folder, layout="early"):
    """Gives the two bots' names."""
    helper, early, late = LAYOUTS[layout]
    for version in (1, 2):
        home = folder / f"v{version}"
        (home / helper).parent.mkdir(parents=True, exist_ok=True)
        (home / helper).write_text(f"VERSION = {version}")
        if layout == "package":
            (home / "parts/__init__.py").touch()
        text = CLASS.format(name=f"Bot{version}", late=late, version=version)
        (home / "bot.py").write_text(early + text)
    return [f"{folder}/v{version}/bot.py:Bot{version}" for version in (1, 2)]

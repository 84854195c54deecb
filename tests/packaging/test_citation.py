import tomllib

from tests.support.docs import ROOT


def test_the_citation_is_of_this_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = {line.strip(" -") for line in (ROOT / "CITATION.cff").read_text().splitlines()}
    assert {f"{field}: {project[field]}" for field in ("name", "version", "license")} <= lines

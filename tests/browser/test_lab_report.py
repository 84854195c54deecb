import functools

import pytest

from tests.browser.support.accessibility import violations
from tests.cli.command import crocgames

REPORT, COMPARISON = "report halloween-crocs", "compare kroko-loko --set air=3"
OPEN_ALL = "document.querySelectorAll('details').forEach((each) => each.open = true)"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The address of the page that a command writes. Each command runs once."""

    @functools.cache
    def write(command):
        file = tmp_path_factory.mktemp("report") / "page.html"
        crocgames("lab", *command.split(), "--games", 200, "--out", file)
        return file.as_uri()

    return write


@pytest.mark.parametrize("command", [REPORT, COMPARISON])
def test_a_report_stands_alone_and_fits_a_phone(visit, written, command):
    page, asked = visit(size="phone", fresh=True).page, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(written(command))
    assert [url for url in asked if not url.startswith("data:")] == [page.url]
    assert page.locator("h2").first.inner_text() == "In short"
    widths = page.evaluate("[...document.images].map((image) => image.naturalWidth)")
    assert len(widths) >= 2
    assert all(0 < width < 1.25 * page.viewport_size["width"] for width in widths)
    assert page.evaluate("[...document.images].every((image) => image.width < innerWidth)")
    page.evaluate(OPEN_ALL)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("command", [REPORT, COMPARISON])
def test_a_report_is_accessible(visit, written, command):
    page = visit(size="phone", fresh=True).page
    page.goto(written(command))
    page.evaluate(OPEN_ALL)
    assert violations(page) == []

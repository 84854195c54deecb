import pytest

from tests.browser.test_screens import AXE, VIOLATIONS
from tests.cli.command import crocgames


@pytest.mark.parametrize("command", ["report halloween-crocs", "compare kroko-loko --set air=3"])
def test_a_report_stands_alone_fits_a_phone_and_is_accessible(visit, tmp_path, command):
    crocgames("lab", *command.split(), "--games", 200, "--out", tmp_path / "page.html")
    page, asked = visit(size="phone").page, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "page.html").as_uri())
    assert [url for url in asked if not url.startswith("data:")] == [page.url]
    assert page.locator("h2").first.inner_text() == "Findings"
    widths = page.evaluate("[...document.images].map((image) => image.naturalWidth)")
    assert len(widths) >= 2
    assert all(0 < width < 1.25 * page.viewport_size["width"] for width in widths)
    assert page.evaluate("[...document.images].every((image) => image.width < innerWidth)")
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate(AXE.read_text())
    assert page.evaluate(VIOLATIONS) == []

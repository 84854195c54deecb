"""axe-core, which comes from npm."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] }))
    .violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(VIOLATIONS)

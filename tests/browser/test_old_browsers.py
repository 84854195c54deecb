"""The check that holds the client to its oldest browsers, and what still older ones are told."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
CHROMIUM = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/{}.0.4577.0 Safari/537.36"

# Each source, and the end of the name under which the check must report it.
TOO_NEW_CSS = {
    "a { & b { color: red } }": "selectors.nesting",
    "a { color: red; .b { color: red } }": 'unreadable CSS ".b { color: red }"',
    "a { @media print { color: red } }": "selectors.nesting",
    "@media (width < 9px) { a { color: red } }": "range_syntax",
    "a:not(:has(b)) { color: red }": "selectors.has",
    "@container (min-width: 9px) { a { color: red } }": "at-rules.container",
    "@layer base;": "at-rules.layer",
    "a { container-type: size }": "container-type",
    "a { --size: min(9cqw, 9px) }": "container_query_length_units",
    "a { height: var(--size, 9dvh) }": "viewport_percentage_units_dynamic",
    "a { height: 2lh }": "length.lh",
    "a { grid-template: subgrid / subgrid }": "subgrid",
    "@keyframes a { to { rotate: 9deg } }": "properties.rotate",
    "a { align-content: safe center }": "safe",
    "a { overflow: clip }": "overflow.clip",
    "a { color: color-mix(in srgb, red, blue) }": "color-mix",
    "a { color: rgb(from red r g b) }": "relative_syntax",
    "a { width: round(9px, 2px) }": "types.round",
}
TOO_NEW_JS = {
    "await 1;": "await.top_level",
    "class A { static {} }": "initialization_blocks",
    "class A { b = (1 + 2) * 3 }": "public_class_fields",
    "/(?<!a)b/.test('');": "lookbehind_assertion",
    "/a/v.test('');": "ECMAScript 2022",
    "structuredClone({});": "structuredClone",
    "Object.groupBy([], String);": "Object.groupBy",
    "[1].findLast(Boolean);": "Array.findLast",
    "JSON.parse('').toSorted();": "Array.toSorted",
    "new Intl.DurationFormat();": "Intl.DurationFormat",
    "new CompressionStream('gzip');": "CompressionStream",
    "AbortSignal.timeout(1);": "timeout_static",
    "requestIdleCallback(() => {});": "requestIdleCallback",
    "const { permissions } = navigator;": "permissions",
    "document.body.inert = true;": "HTMLElement.inert",
    "document.body.checkVisibility();": "checkVisibility",
    "document.body.ariaBrailleLabel;": "ariaBrailleLabel",
    "document.body.style.scale = '2';": "properties.scale",
    "document.body.animate([{ rotate: '9deg' }]);": "properties.rotate",
    "const path = { translate: ['0', '9px'] }; animate(null, path);": "properties.translate",
    "document.querySelector(`a:has(${name})`);": "selectors.has",
    "addEventListener('scrollend', () => {});": "scrollend_event",
    "h('div', { inert: true });": "global_attributes.inert",
    "h('search');": "elements.search",
}
OLD_ENOUGH = {
    "fine.css": "@media (max-width: 9px) { :is(a, b):focus-visible { inset: 0; cursor: pointer } }",
    "fine.js": "class A { #b = [1].at(-1); async #c() { await Object.hasOwn({}, 'd') } }",
}


@pytest.mark.slow
def test_the_check_reports_each_kind_of_feature_that_is_too_new(tmp_path):
    cases = {
        f"{number}.{ending}": case
        for ending, too_new in [("css", TOO_NEW_CSS), ("js", TOO_NEW_JS)]
        for number, case in enumerate(too_new.items())
    }
    cases["too-old.js"] = ("let a;", "ECMAScript 5")
    for name, source in (OLD_ENOUGH | {name: case[0] for name, case in cases.items()}).items():
        (tmp_path / name).write_text(source)
    options = {
        "allowJs": True,
        "noEmit": True,
        "lib": ["esnext", "dom"],
        "moduleDetection": "force",
    }
    project = tmp_path / "tsconfig.json"
    project.write_text(json.dumps({"compilerOptions": options}))

    command = ["node", "scripts/browser-support/check.mjs", project, tmp_path]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    assert (check.returncode, check.stderr) == (1, "")
    faults = [line.removeprefix(f"{tmp_path}/") for line in check.stdout.splitlines()]
    missed = [
        source
        for name, (source, feature) in cases.items()
        if not any(fault.startswith(f"{name}:1: ") and f"{feature}: " in fault for fault in faults)
    ]
    assert missed == [], check.stdout
    assert [fault for fault in faults if fault.startswith("fine")] == []


def is_told_it_is_too_old(visitor):
    visitor.page.goto(visitor.url)
    expect(visitor("#too-old")).to_be_visible()
    expect(visitor("main")).to_be_hidden()
    expect(visitor("#too-old [lang]:visible")).to_contain_text(["too old"])


def test_a_safari_before_15_4_is_told_so(fresh_visitor):
    fresh_visitor.page.add_init_script("delete Object.hasOwn; delete window.HTMLDialogElement")
    is_told_it_is_too_old(fresh_visitor)


def test_chromium_93_is_told_so_and_94_plays(visit):
    is_told_it_is_too_old(visit(fresh=True, user_agent=CHROMIUM.format(93)))
    expect(visit(fresh=True, user_agent=CHROMIUM.format(94)).open()("#too-old")).to_be_hidden()


def test_a_browser_that_cannot_read_the_modules_is_told_so(fresh_visitor):
    unreadable = {"body": "export syntax from the future", "content_type": "text/javascript"}
    fresh_visitor.page.route("**/widgets/router.js", lambda route: route.fulfill(**unreadable))
    is_told_it_is_too_old(fresh_visitor)
    fresh_visitor.forgive("Unexpected")

import inspect
from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.party.support.party_home import PartyHome
from tests.browser.support.app_visitor import AppVisitor, ReusedAppVisitor
from tests.browser.support.reused_page import ReusedVisitor
from tests.browser.support.static_host import StaticHost
from tests.browser.support.visitor import LOCAL_NAME, Visitor, launch
from tests.support.local_server import LocalServer

# These need browsers that few machines have. Naming the folder on the command line runs them.
collect_ignore = ["other_engines"]

# Limits only end a test that would hang, so they are generous enough for a busy machine.
expect.set_options(timeout=30_000)


def pytest_addoption(parser):
    # -k matches too much: "home" is in the mark `both_homes`, and in many a test's name.
    parser.addoption("--named", default="", help="how a file, a test or a screen begins")


def pytest_generate_tests(metafunc):
    """A test of play on one device also runs in the app, unless it asks for a server.

    One of several devices also runs at a party.
    """
    test = metafunc.definition
    asks_for_server = {"server", "reachable"} & set(inspect.signature(test.function).parameters)
    is_for_both = test.get_closest_marker("both_homes") and not test.get_closest_marker("served")
    if test.get_closest_marker("at_parties_too"):
        metafunc.parametrize("home", ["served", "party"], indirect=True)
    elif is_for_both and "home" in metafunc.fixturenames and not asks_for_server:
        metafunc.parametrize("home", ["served", "app"], indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A test that opens a browser is slow, unless it is a journey."""
    named = config.getoption("named", "")
    items[:] = [t for t in items if f"test_{named}" in t.nodeid or f"[{named}" in t.nodeid]
    for test in items:
        if "playwright" not in test.fixturenames:
            continue
        case = test.callspec.params if hasattr(test, "callspec") else {}
        if case.get("home") in ("app", "party") or {"app", "party_app"} & {*test.fixturenames}:
            test.add_marker("built_app")
        if not any(is_chosen(case, mark.kwargs) for mark in test.iter_markers("journey")):
            test.add_marker("slow")


def is_chosen(case, chosen):
    """A journey's mark may name values of the test's parameters. Its home is the served page."""
    usual = {"home": "served"} if "home" in case else {}
    return all(case[name] == value for name, value in (usual | chosen).items())


@pytest.fixture
def home(request, server):
    """Where a visitor goes, unless the test says otherwise."""
    return request.getfixturevalue("app") if getattr(request, "param", "") == "app" else server


@pytest.fixture(scope="package")
def app():
    with StaticHost(seeded=True) as host:
        yield host


@pytest.fixture(scope="package")
def playwright():
    """While Playwright lives it holds the thread's event loop, which other tests need."""
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def party_home(playwright, tmp_path_factory):
    with PartyHome(playwright, tmp_path_factory.mktemp("party")) as opened:
        yield opened


def lend(request, shared):
    """At a party, the host's app stands in for either server."""
    case = getattr(request.node, "callspec", None)
    is_party = case and case.params.get("home") == "party"
    return (request.getfixturevalue("party_home") if is_party else shared).lent()


@pytest.fixture(scope="package")
def shared_servers():
    """They outlast a test, so that a page which one test loaded can serve the next."""
    with LocalServer() as local, LocalServer(public_url=f"http://{LOCAL_NAME}/") as public:
        yield local, public


@pytest.fixture
def server(request, shared_servers):
    with lend(request, shared_servers[0]) as lent:
        yield lent


@pytest.fixture
def reachable(request, shared_servers):
    """A server whose invitations carry an address."""
    with lend(request, shared_servers[1]) as lent:
        yield lent


@pytest.fixture(scope="package")
def spare_visitors(browser):
    """Pages that earlier tests loaded, by server and by the options of their browser context."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, home, spare_visitors):
    """Makes visitors, each with a device of their own. A console error fails the test."""
    visitors = []

    def arrive(at=home, *, fresh=False, **details):
        own = {key: details.pop(key) for key in ("size", "pace", "preferences") if key in details}
        context = {"locale": "en-GB", **details}
        new, reused = Visitor, ReusedVisitor
        if isinstance(at, StaticHost):
            new, reused = AppVisitor, ReusedAppVisitor
            context["service_workers"] = "block" if at.seeds else "allow"
        spares = spare_visitors[at.url, str(context)]
        if isinstance(at, PartyHome):
            visitor = at.visitor(**own, **context)
        elif fresh:
            visitor = new(browser, at.url, **own, **context)
        elif spares:
            visitor = spares.pop().begin(**own)
        else:
            visitor = reused(browser, at.url, **own, **context)
        visitor.server = at
        visitors.append((visitor, spares))
        return visitor

    yield arrive
    errors = [error for visitor, _ in visitors for error in visitor.errors]
    for visitor, spares in visitors:
        if isinstance(visitor, ReusedVisitor) and visitor.end():
            spares.append(visitor)
        else:
            visitor.context.close()
    assert errors == []


@pytest.fixture
def visitor(visit):
    return visit()


@pytest.fixture
def fresh_visitor(visit):
    return visit(fresh=True)

import os
import signal

import pytest

pytest.register_assert_rewrite("tests.support", "tests.browser")

from tests.support.server import Server  # noqa: E402 (it must follow the line above)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test reads or fills the cache of the person who runs it."""
    os.environ["CROCGAMES_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session", autouse=True)
def ctrl_c_is_heard():
    """A shell's background job ignores it, and so would the programs that the tests start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop nor configure it, which together exceed the limits."""
    with Server(tmp_path_factory.mktemp("server"), "--no-limits") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running

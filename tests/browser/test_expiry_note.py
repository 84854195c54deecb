"""A server that deletes old games says so."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import HALLOWEEN
from tests.support.local_server import LocalServer
from tests.support.server import OPEN, here


@pytest.mark.parametrize("keep_days", [30, None, 0])
def test_the_waiting_room_and_the_home_page_tell_of_it(visit, keep_days):
    with LocalServer(keep_days=keep_days) as server:
        visitor = visit(server, fresh=True, size="phone")
        note = visitor.page.get_by_text("This server deletes a game after 30 days without play.")
        visitor.sit_down(HALLOWEEN, [here("Ann"), OPEN], start="host")
        expect(visitor("waiting-room")).to_be_visible()
        expect(note).to_have_count(1 if keep_days else 0)
        visitor.open()
        expect(visitor(".resume")).to_be_visible()
        expect(note).to_have_count(1 if keep_days else 0)
        visitor.page.close()

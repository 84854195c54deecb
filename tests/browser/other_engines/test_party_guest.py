import sys

from playwright.sync_api import expect

from tests.browser.party.support.devices import PartyVisitor, Phone, publish_for_tests
from tests.browser.party.support.network import Internet
from tests.browser.party.support.parties import host_a_party, start
from tests.browser.support.situations import ONLY_CANDY, saved_setup
from tests.browser.support.visitor import HALLOWEEN


def test_a_guest_in_firefox_in_another_home_plays_over_a_direct_path(playwright, tmp_path):
    app = publish_for_tests(tmp_path / "app")
    (profile := tmp_path / "profile").mkdir()
    with Internet() as internet:
        internet.start_relays()
        internet.start_coturn(tmp_path)
        browser = Phone(internet.home(), app).launch(playwright)
        host = PartyVisitor(browser, preferences=saved_setup(HALLOWEEN, ONLY_CANDY))
        guest = [sys.executable, "-m", "tests.browser.other_engines.firefox_guest"]
        firefox = Phone(internet.home(), app).start(*guest, host_a_party(host), profile)
        expect(host("player-list .seated")).to_have_count(2, timeout=120_000)
        host.wait_for_direct_paths()
        start(host)
        host.play()
        assert firefox.wait(120) == 0

import pytest

from tests.browser.party.support.devices import PartyVisitor, Phone, publish_for_tests
from tests.browser.party.support.network import Internet


@pytest.fixture
def party_app(tmp_path):
    return publish_for_tests(tmp_path / "app")


@pytest.fixture
def internet(playwright, tmp_path):
    with Internet() as running:
        running.start_relays()
        running.start_coturn(tmp_path)
        yield running


@pytest.fixture
def arrive(playwright, internet, party_app):
    """Makes visitors, each with a phone on a network. A console error fails the test."""
    visitors = []

    def on(network, *, app=party_app, size="phone", service_workers="block", **details):
        phone = Phone(network, app)
        details |= {"size": size, "service_workers": service_workers, "locale": "en-GB"}
        # Several browsers that animate with no graphics card would take most of the test's time.
        details |= {"reduced_motion": "reduce"}
        visitors.append(PartyVisitor(phone.launch(playwright), **details))
        visitors[-1].phone = phone
        return visitors[-1]

    yield on
    for visitor in visitors:
        visitor.forgive("WebSocket connection to")  # A relay that is down.
    assert [error for visitor in visitors for error in visitor.errors] == []

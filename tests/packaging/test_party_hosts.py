"""What `make app RELAYS=… STUN=… TURN=…` takes."""

import pytest

from scripts.app.party import PUBLIC, read_hosts


def test_given_hosts_replace_the_public_ones():
    hosts = read_hosts(
        "wss://a.example/nostr, ws://10.0.0.1:7000,", "None", "turn:ann:p%40ss@t.example:3478"
    )
    assert hosts.relays == ["wss://a.example/nostr", "ws://10.0.0.1:7000"]
    assert hosts.origins == ["wss://a.example", "ws://10.0.0.1:7000"]
    turn = {"urls": "turn:t.example:3478", "username": "ann", "credential": "p@ss"}
    assert hosts.ice_servers == [turn]
    assert read_hosts("none").relays == []
    assert len(PUBLIC.relays) > 2


@pytest.mark.parametrize(
    "given",
    [
        {"relays": "https://a.example"},
        {"relays": "wss://a.example;script-src"},
        {"relays": ",".join(f"wss://r{n}.example" for n in range(17))},
        {"stun": "stun.example:3478"},
        {"turn": "turn:t.example"},
    ],
)
def test_a_wrong_address_is_refused_by_its_variables_name(given):
    with pytest.raises(ValueError, match=next(iter(given)).upper()):
        read_hosts(**given)

"""What a chat app is told of a link."""

import re

import httpx

from tests.support.local_server import LocalServer

SITE = "https://games.example/crocs/"


def test_an_invitation_has_a_picture_at_a_whole_address_and_tells_nothing_of_its_table():
    with LocalServer(public_url=SITE) as server:
        seats = [{"kind": "here", "name": "Zelda"}, {"kind": "here"}]
        table = server.device().post("/api/tables", json={"game": "kroko-loko", "seats": seats})
        home, invitation = (
            httpx.get(f"{server.url}/{path}").text for path in ("", f"t/{table.json()['id']}")
        )
        picture = httpx.get(f"{server.url}/web/art/preview.jpg")
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', invitation))
    assert tags["title"] == "Come and play! Kroko Loko and Halloween Crocs"
    assert "crocodile games" in tags["description"]
    assert tags["image"] == f"{SITE}web/art/preview.jpg"
    assert invitation.replace("Come and play! ", "").replace('href="../"', 'href="./"') == home
    assert (picture.status_code, picture.headers["content-type"]) == (200, "image/jpeg")

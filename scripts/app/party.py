"""What the app's build adds for parties: their hosts, and the types of answers."""

import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import msgspec

from crocgames.core.spec import Json
from crocgames.games import registry
from crocgames.offline.party_routes import FOR_GUESTS
from crocgames.server import openapi
from crocgames.tables.api.messages import Answer
from crocgames.tables.frames import Pong, Reaction, Snapshot
from crocgames.tables.refusal import Error

# Run by different people, and free to write to.
RELAYS = "wss://nos.lol,wss://relay.primal.net,wss://nostr.mom,wss://offchain.pub"
STUN = "stun:stun.cloudflare.com:3478,stun:stun.l.google.com:19302"
# A packet has a bit for each.
MOST_RELAYS = 16
HOST = r"[A-Za-z0-9.-]+(:[0-9]{1,5})?"
FORMS = {
    "RELAYS": (rf"wss?://{HOST}(/[\w./-]*)?", "wss://relay.example"),
    "STUN": (rf"stuns?:{HOST}", "stun:stun.example:3478"),
    "TURN": (
        rf"(turns?:)([^:@]+):([^@]+)@({HOST}(\?transport=(udp|tcp))?)",
        "turn:USER:PASSWORD@turn.example:3478",
    ),
}


class Hosts(NamedTuple):
    relays: list[str]
    ice_servers: list[dict[str, str]]

    @property
    def origins(self) -> list[str]:
        return [f"{url.scheme}://{url.netloc}" for url in map(urlsplit, self.relays)]

    def as_json(self) -> str:
        return json.dumps({"relays": self.relays, "iceServers": self.ice_servers})


def read_hosts(relays: str = "", stun: str = "", turn: str = "") -> Hosts:
    """Each is a list with commas between, or `none`. An empty one means the default."""
    urls = list(dict.fromkeys(found[0] for found in _addresses("RELAYS", relays or RELAYS)))
    if len(urls) > MOST_RELAYS:
        raise ValueError(f"RELAYS can name at most {MOST_RELAYS} relays.")
    servers = [{"urls": found[0]} for found in _addresses("STUN", stun or STUN)]
    servers += [
        {
            "urls": found[1] + found[4],
            "username": unquote(found[2]),
            "credential": unquote(found[3]),
        }
        for found in _addresses("TURN", turn or "none")
    ]
    return Hosts(urls, servers)


def _addresses(name: str, text: str) -> list[re.Match[str]]:
    pattern, example = FORMS[name]
    given = [] if text.strip().lower() == "none" else text.replace(",", " ").split()
    found = [match for each in given if (match := re.fullmatch(pattern, each))]
    if len(found) < len(given):
        raise ValueError(f"{name} takes addresses like {example}, with commas between, or none.")
    return found


PUBLIC = read_hosts()


def add_to(release: Path) -> None:
    (release / "answers.json").write_text(json.dumps(answer_types()), "utf-8")


def answer_types() -> Json:
    """JSON Schemas of all that a guest is sent, by the last part of the request's path."""
    types = {route.path.split("/")[-1]: openapi.answer_of(route) for route in FOR_GUESTS}
    on_a_line = [Snapshot, Reaction, Pong, Error]
    schemas, definitions = msgspec.json.schema_components([*types.values(), Answer, *on_a_line])
    answers = dict(zip([*types, "message"], schemas, strict=False))
    answers["live"] = {"anyOf": schemas[-len(on_a_line) :]}
    for definition in definitions.values():
        # A frame is told from the others by its fields, so it may have no other's.
        definition["additionalProperties"] = False
        # The page loads a game's files by that name.
        if definition["title"] in ("Snapshot", "FinishedGame", "ReplayPage"):
            definition["properties"]["game"] = {"enum": list(registry.SPECS)}
    return {"$defs": definitions, "answers": answers}

"""Editions, and the addresses that carry them."""

import base64
import json

EVERY_HOUSE_RULE = {
    "deck": {"candy1": 3, "candy4": 9, "apple": 2, "pirate": 1, "dracula": 1, "reaper": 1}
    | {"devil": 1, "skeleton": 1},
    "devil_takes": "fours",
    "overflow": "stay",
    "steal_apples": True,
    "skeleton_replays": "actions",
    "hand_size": 2,
    "catch_up": 1,
    "slots": 6,
    "free_discard": True,
    "apple_penalty": 3,
}


def code_of(options, name=""):
    text = json.dumps({"name": name, "options": options}).encode()
    return base64.urlsafe_b64encode(text).decode().rstrip("=")

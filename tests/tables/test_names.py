import asyncio

import pytest

from tests.server.parties import HALLOWEEN, KROKO
from tests.support.server import here

pytestmark = pytest.mark.anyio

INVISIBLE = "\u200b\u200d\u2060\ufeff\u00ad\u3164\u2800\ufe0f\U000e0041\u2065\ufff0\U000e0080"
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


async def seated(tables, *names):
    table = await tables.create("ann", KROKO, [here(name) for name in names])
    return [seat.name for seat in table.seats]


@pytest.mark.parametrize("unseen", INVISIBLE, ids=ascii)
async def test_what_cannot_be_seen_makes_no_new_name_and_no_blank_seat(tables, unseen):
    names = await seated(tables, "Ann", f"Ann{unseen}", f"A{unseen}nn", f"{unseen} {unseen}")
    assert names == ["Ann", f"Ann{unseen} 2", f"A{unseen}nn 3", ""]


async def test_a_name_cannot_be_turned_round_to_read_as_another(tables):
    assert await seated(tables, "Ann", "\u202ennA", "Ann\u202e") == ["Ann", "nnA", "Ann 2"]


async def test_emoji_stay_whole_and_apart(tables):
    names = [FAMILY, "\u2764\ufe0f", flag("gbsct"), flag("gbwls")]
    assert await seated(tables, *names) == names


@pytest.mark.anyio
async def test_two_who_pick_one_portrait_at_once_are_both_seated_under_their_own(tables):
    table = await tables.create("ann", HALLOWEEN, [], start="host")
    asked = {"name": "", "avatar": 2, "default_names": ["Witch", "Bat", "Ghost"]}
    await asyncio.gather(*(tables.do(device, table, "join", **asked) for device in ("ben", "cy")))
    now = await tables.do("di", table, "join", **asked | {"name": "Di"})
    seated = [(seat.avatar, seat.name) for seat in now.seats]
    assert seated == [(2, "Ghost"), (0, "Witch"), (1, "Di")]


async def test_a_numbered_name_is_no_longer_than_a_name_may_be(tables):
    names = await seated(tables, *["A" * 40] * 3)
    assert names == ["A" * 40, "A" * 38 + " 2", "A" * 38 + " 3"]
    assert await seated(tables, *names) == names


@pytest.mark.parametrize(
    ("first", "second", "named"),
    [
        (("gelb", 0), ("Yellow", 1), "Yellow 2"),
        (("Gelb", 0), ("", 1), "Yellow 2"),
        (("Yellow", 1), ("Gelb", 0), "Gelb 2"),
        (("Yellow 2", 1), ("Gelb 2", 0), "Gelb 2 2"),
        (("Green", 0), ("Gelb", 1), "Gelb"),
        (("Yellow", 0), ("Gelb", 1), "Gelb"),
    ],
)
async def test_no_two_names_read_the_same_in_any_language(tables, first, second, named):
    known = {"portrait_names": [["Green", "Yellow"], ["Grün", "Gelb"]]}
    one, other = ({"name": name, "avatar": avatar} for name, avatar in (first, second))
    seats = [{"kind": "here", **each} for each in (one, other)]
    assert (await tables.create("ann", KROKO, seats, **known)).seats[1].name == named
    for action, more in [("join", {}), ("bots", {"level": "easy"})]:
        table = await tables.create("ann", KROKO, seats[:1], start="host")
        now = await tables.do("ann", table, action, **other, **more, **known)
        assert now.seats[1].name == named

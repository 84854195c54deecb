import pytest

from crocgames.tables.refusal import Refusal
from crocgames.tables.requests import Handover
from crocgames.tables.seat_links import LINK_SECONDS
from tests.server.parties import KROKO
from tests.support.server import OPEN, here
from tests.tables.evenings import party

pytestmark = pytest.mark.anyio

BO = 2  # his number as a player


@pytest.fixture
async def table(tables):
    """Bo must roll, and has been away for ten seconds."""
    table = await tables.create("ann", KROKO, [here("Ann"), OPEN], options={"first": 1})
    await tables.do("bo", table, "join", name="Bo")
    await tables.clock.advance(10)
    return table


async def works(tables, table, secret):
    try:
        return (await tables.do("phone", table, "claim", secret=secret)).yours == [1]
    except Refusal as refusal:
        return refusal.code != "forbidden"


@pytest.mark.parametrize("sign", ["nothing", "look", "connect", "return"])
async def test_the_hosts_link_for_someone_away_ends_with_any_sign_of_them(tables, table, sign):
    secret = await tables.service.offer_seat("ann", table.id, Handover(BO))
    if sign == "look":
        await tables.look("bo", table)
    elif sign == "return":
        await tables.do("bo", table, "return")
    elif sign == "connect":
        async with tables.service.connect("bo", table.id, print):
            pass
    await tables.clock.advance(10)
    assert await works(tables, table, secret) == (sign == "nothing")


@pytest.mark.parametrize("plays_on", [False, True])
async def test_ones_own_link_lasts_until_one_plays_on(tables, table, plays_on):
    secret = await tables.service.offer_seat("bo", table.id, Handover(BO))
    await (tables.move("bo", table, "roll") if plays_on else tables.look("bo", table))
    assert await works(tables, table, secret) != plays_on


@pytest.mark.parametrize("maker", ["ann", "bo"])
@pytest.mark.parametrize("seconds", [LINK_SECONDS - 1, LINK_SECONDS + 1])
async def test_a_link_expires(tables, table, maker, seconds):
    secret = await tables.service.offer_seat(maker, table.id, Handover(BO))
    await tables.clock.advance(seconds)
    assert await works(tables, table, secret) == (seconds < LINK_SECONDS)


@pytest.mark.parametrize(
    ("then", "opener", "reason"),
    [
        (None, "ann", "hosts_device"),
        ("used", "ann", "hosts_device"),
        ("used", "phone", None),
        ("removed", "phone", "no_seat"),
        ("removed", "ann", "no_seat"),
    ],
)
async def test_a_new_link_is_advised_only_if_one_could_work(tables, then, opener, reason):
    table = await party(tables, "ben", "cy")
    await tables.do("ann", table, "start")
    secret = await tables.service.offer_seat("ben", table.id, Handover(1))
    if then == "used":
        await tables.do("tablet", table, "claim", secret=secret)
    elif then == "removed":
        await tables.do("ann", table, "remove", player=1)
    with pytest.raises(Refusal) as raised:
        await tables.do(opener, table, "claim", secret=secret)
    assert (raised.value.code, raised.value.reason) == ("forbidden", reason)
    assert ("Ask for a new one" in raised.value.message) == (reason is None)

"""The scripted first games."""

import pytest

import crocgames
from crocgames.games.halloween_crocs.tutorial import TUTORIAL
from tests.server.parties import HALLOWEEN, KROKO
from tests.support.seeds import seeded
from tests.support.server import OPEN, bot, here
from tests.tables.evenings import refused
from tests.tables.local_tables import LocalTables

pytestmark = pytest.mark.anyio

TOPICS = {
    KROKO: "start seek roll remember roll steal roll any",
    HALLOWEEN: "candy steal block more cure fourth spoil finish",
}
SCORES = {KROKO: [7, 5], HALLOWEEN: [7, 0]}


def tutorial(tables, game, **more):
    body = {"seats": [here(), bot()], "tutorial": True, "pace": 0, **more}
    return tables.create("ann", game, **body)


async def next_decision(tables, table):
    for _ in range(50):
        table = await tables.look("ann", table)
        if table.moves or table.status == "over":
            return table
        await tables.clock.advance(0.01)
    raise AssertionError("the bot never finished its turn")


async def follow(tables, table, choose, until=None):
    """The learner's decisions, and the table after them."""
    decisions = []
    while (table := await next_decision(tables, table)).moves and table.tutorial.topic != until:
        decisions.append(table)
        await tables.move("ann", table, choose(table.moves))
    return decisions, table


@pytest.mark.parametrize(("game", "seed"), [(HALLOWEEN, 0), *((KROKO, seed) for seed in range(8))])
async def test_whatever_is_chosen_a_tutorial_is_a_real_game_that_the_learner_wins(
    tables, game, seed
):
    decisions, end = await follow(tables, await tutorial(tables, game), seeded(seed).choice)
    assert " ".join(each.tutorial.topic for each in decisions) == TOPICS[game]
    assert (end.views["0"]["scores"], end.views["0"]["ended_by"]) == (SCORES[game], "rules")
    finished = await tables.service.finished("ann", end.id)
    assert finished.tutorial is True
    (record,) = finished.rounds
    state = crocgames.load(game, players=2, **record["options"]).new_state()
    for move in record["moves"]:
        state.apply(move)
    assert state.winners() == [0]


@pytest.mark.parametrize("place", range(12))
async def test_any_of_the_twelve_cards_is_the_miss_and_then_the_only_one_offered(tables, place):
    table = await tutorial(tables, KROKO)
    assert len((await tables.move("ann", table, "roll")).moves) == 12
    events = (await tables.move("ann", table, f"flip {place}")).events["0"]
    assert [event["type"] for event in events] == ["flip", "reveal", "miss", "turn"]
    _, table = await follow(tables, table, min, until="remember")
    assert table.moves == [f"flip {place}"]
    assert table.tutorial.about == {
        "place": place,
        "habitat": "land",
        "animal": events[1]["animal"],
    }
    wrong = max({*range(2, 12)} - {place})
    assert await refused(tables.move("ann", table, f"flip {wrong}")) == "illegal_move"
    assert (await tables.move("ann", table, f"flip {place}")).views["0"]["scores"] == [1, 1]


def test_the_fifth_candy_would_lose_where_the_tutorial_says_so():
    state = crocgames.load(HALLOWEEN, players=2).new_state()
    for step in TUTORIAL.steps:
        if step.topic == "spoil":
            break
        state.apply(step.move)
    state.apply("play candy2")
    assert (state.scores(), state.winners()) == ([7, 8], [1])


async def test_a_tutorial_outlasts_a_restart_and_ignores_the_servers_own_rules(tables):
    defaults = {HALLOWEEN: {"hand_size": 2, "slots": 3}}
    async with LocalTables(tables.store, defaults=defaults).running() as before:
        _, table = await follow(before, await tutorial(before, HALLOWEEN), min, until="cure")
    decisions, end = await follow(tables, table, min)
    assert (decisions[0].tutorial.topic, end.views["0"]["scores"]) == ("cure", SCORES[HALLOWEEN])


async def test_a_rematch_is_the_tutorial_again_and_its_rules_stay(tables):
    _, end = await follow(tables, await tutorial(tables, HALLOWEEN), min)
    assert await refused(tables.do("ann", end, "rules", options={"slots": 3})) == "forbidden"
    again = await tables.do("ann", end, "next", version=end.version)
    assert (again.tutorial.topic, again.moves) == ("candy", ["play candy1"])


async def test_a_tutorial_that_was_left_is_nobodys_missed_game(tables):
    table = await tutorial(tables, KROKO)
    await tables.do("ann", table, "leave")
    assert await tables.service.unfinished("ann") == []
    assert (await tables.store.read(table.id)).setup.absences == ()


@pytest.mark.parametrize(
    "more",
    [
        {"seats": [bot(), here()]},
        {"seats": [here(), OPEN]},
        {"seats": [here(), bot(), bot()]},
        {"start": "host"},
        {"options": {"first": 1}},
        {"tournament": {"rounds": 2}},
        {"clock": 30},
    ],
)
async def test_a_tutorial_is_refused_at_a_table_that_its_script_does_not_fit(tables, more):
    assert await refused(tutorial(tables, HALLOWEEN, **more)) == "invalid_options"

"""The measure of a person's memory, and the `gentle` that grows with it."""

import pytest

import crocgames
from crocgames.core import contract
from crocgames.core.bots.built_in import BuiltInBot
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine import constants
from crocgames.games.kroko_loko import helper
from crocgames.games.kroko_loko.bots import levels
from crocgames.tables import memory
from crocgames.tables.frames import Memory
from crocgames.tables.refusal import Refusal
from tests.engine.script import act, find, kroko, miss
from tests.support.seeds import seeded
from tests.support.server import bot, here

SHORT = {"land": 4, "water": 4, "air": 4}
TOOTHACHE = "roll, die toothache,"
# An air card has been shown at place 0, and seat 1 has rolled air.
AIR_IS_KNOWN = "roll, die land, flip 0, animal air, roll, die air,"


def measured(state, **how):
    return memory.measured(state.game, state.record()["moves"], **how)


def choices(state, told):
    spec, seen = contract.spec_of(state.game), state.observe(state.actor)
    return {str(BuiltInBot(spec, "gentle", seed, memory=told).choose(seen)) for seed in range(20)}


@pytest.mark.parametrize(("flip", "found"), [("flip 0", 1), ("flip 1, animal air", 0)])
def test_only_a_card_that_was_shown_counts_as_remembered(flip, found):
    state = kroko(AIR_IS_KNOWN + flip, **SHORT)
    assert measured(state) == [Memory(), Memory(1, found, round(1 / 12, 3))]


def test_a_free_choice_and_a_stand_ins_flip_show_nothing():
    assert measured(kroko(miss(0) + "roll, die any, flip 0")) == [Memory(), Memory()]
    assert measured(kroko(AIR_IS_KNOWN + "flip 0"), played_for=[6]) == [Memory(), Memory()]


def test_a_blind_tap_gains_nothing_on_luck_with_the_helper_or_past_it():
    state = kroko(AIR_IS_KNOWN, **SHORT)
    glowing = helper.narrow_down(contract.knowledge_of(state.observe(1)).position, 7)
    outcomes = {True: [], False: []}
    for move in state.moves():
        flipped = act(state.copy(), str(move))
        outcomes[int(move) in glowing].append(measured(flipped, helped=[1], helpers_key=7)[1])
    assert [each.luck for each in outcomes[True]] == [0.333] * 3
    assert sum(each.found for each in outcomes[True]) == 1
    assert outcomes[False] == [Memory(1, 0, 0)] * 9


def test_against_a_beginner_it_turns_a_card_that_all_know_to_be_wrong():
    state = kroko("roll, die land, flip 0, animal air, roll, die water", **SHORT)
    assert choices(state, 0) == {"flip 0"}
    assert "flip 0" not in choices(state, 100)


def test_it_tries_once_a_beginner_is_far_ahead():
    ahead = "".join(find(place) + TOOTHACHE for place in range(1, 5))
    assert choices(kroko(ahead + AIR_IS_KNOWN, **SHORT), 0) == {"flip 0"}
    assert "flip 0" not in choices(kroko(AIR_IS_KNOWN, **SHORT), 0)


def test_it_misses_when_three_ahead_of_anybody():
    ahead = "".join(TOOTHACHE + find(place) for place in range(1, 4))
    assert "flip 0" not in choices(kroko(ahead + AIR_IS_KNOWN, **SHORT), 100)


@pytest.mark.parametrize(("told", "move"), [(0, "leave"), (100, "keep")])
def test_it_leaves_a_beginner_its_find_where_that_is_allowed(told, move):
    state = kroko(TOOTHACHE + "roll, die any, flip 0, animal air", may_decline=True, **SHORT)
    assert choices(state, told) == {move}


@pytest.mark.parametrize(
    ("child", "told", "least", "most"),
    [
        (constants.RANDOM, 0, 0.25, 0.40),
        (constants.EASY, 50, 0.40, 0.55),
        (constants.MEDIUM, 95, 0.40, 0.55),
    ],
)
def test_it_stays_close_at_each_stage(child, told, least, most):
    policy, games = contract.new_policy(crocgames.load("kroko-loko", **SHORT)), 600
    policy.prepare(levels.growing(told), True)
    playouts = Playouts(policy, [levels.growing(told), child], 1)
    playouts.run(0, games)
    assert least <= playouts.bot_shares[0] / constants.WIN / games <= most


async def after_the_bot(tables, table):
    for _ in range(50):
        if (now := await tables.look("ann", table)).moves or now.status == "over":
            return now
        await tables.clock.advance(1)
    raise AssertionError("the bot does not move")


async def played_out(tables, table, rng):
    while (now := await after_the_bot(tables, table)).moves:
        await tables.move("ann", table, rng.choice(now.moves))
    return now


@pytest.mark.anyio
async def test_a_finished_game_tells_her_memory_and_the_rematch_follows_it(tables):
    seats = [here("Mia") | {"helper": True}, bot("gentle") | {"memory": 100}]
    table = await tables.create("ann", "kroko-loko", seats, options=SHORT, pace=0)
    over = await played_out(tables, table, seeded(1))
    mia, gentle = (await tables.service.finished("ann", table.id)).players
    assert mia.chooses_sticker
    assert mia.memory.chances > mia.memory.found
    assert not gentle.memory
    await tables.do("ann", table, "next", version=over.version)
    stored = await tables.store.read(table.id)
    assert stored.setup.seats[1].memory == memory.blended(100, mia.memory) < 100


@pytest.mark.anyio
async def test_a_table_gives_its_bot_the_memory(tables):
    tables.chance.script("die land, animal air, die water")
    seats = [here("Mia"), bot("gentle") | {"memory": 0}]
    table = await tables.create("ann", "kroko-loko", seats, pace=0)
    for move in ("roll", "flip 17"):
        await tables.move("ann", table, move)
    now = await after_the_bot(tables, table)
    assert now.views["0"]["latest"]["seat"] == 1
    assert now.views["0"]["latest"]["card"]["place"] == 17


@pytest.mark.anyio
@pytest.mark.parametrize(("level", "told"), [("easy", 50), ("gentle", 101), ("gentle", -1)])
async def test_a_memory_is_refused_where_it_means_nothing(tables, level, told):
    with pytest.raises(Refusal, match="memory"):
        await tables.create("ann", "kroko-loko", [here(), bot(level) | {"memory": told}])

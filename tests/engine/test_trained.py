"""Halloween Crocs' `trained` bot."""

from importlib.resources import files

import pytest

import crocgames
from crocgames.games.halloween_crocs.bots.trained import sizes, weights
from crocgames.simulation.win_shares import simulate
from crocgames.simulation.workers import Workers
from tests.engine.script import act, halloween, legal
from tests.engine.variants import HOUSE_RULES, is_a_seat, walk
from tests.support.seeds import announced, seeded

CLOSE_FINISHES = {"candy1": 20, "candy4": 14, "pirate": 6, "dracula": 4, "mummy": 2, "apple": 2}
SHIPPED = files(weights.__package__).joinpath(weights.FILE).read_bytes()


def choice(state):
    return str(state.game.bot("trained", seed=1).choose(state.observe(state.actor)))


@pytest.mark.parametrize("number", range(0, len(HOUSE_RULES), 3))
def test_it_makes_any_move_that_wins_at_once(number):
    options = {"deck": CLOSE_FINISHES, "turn_limit": 25, **HOUSE_RULES[number]}
    game, chances = crocgames.load("halloween-crocs", 2 + number % 2, **options), 0
    for state in (state for seed in range(12) for state in walk(game, seed)):
        seat = state.actor
        if is_a_seat(seat) and any(seat in act(state.copy(), m).winners() for m in legal(state)):
            after = state.copy()
            while after.actor not in (None, crocgames.CHANCE):
                # A theft that nothing can block wins as surely.
                after.apply(choice(after) if after.actor == seat else max(legal(after)))
            assert seat in after.winners(), state.record()
            chances += 1
    assert chances > 0


def test_it_takes_the_candy_that_wins():
    state = halloween("play pirate 1, allow", slots=["1 1 1 1", "1 4 4"])
    assert choice(state) == "take candy4"


@pytest.mark.parametrize(
    ("thief", "slots"), [("pirate", ["1 1 1 1", "4 4 4 4"]), ("dracula", ["1 1 1", "4 4 4 4"])]
)
def test_it_allows_a_theft_only_if_every_take_makes_it_the_winner(thief, slots):
    # The Dracula would win by 11 to 8, and the Pirate lose by 8 to 12.
    state = halloween(f"play {thief} 1", slots=slots)
    assert choice(state) == ("allow" if thief == "pirate" else "block")


@pytest.mark.parametrize("players", [2, 3])
def test_it_never_ends_the_round_in_its_defeat_if_it_need_not(players):
    game = crocgames.load("halloween-crocs", players, slots=3, apple_penalty=0, free_discard=True)

    def loses(state, move):
        winners = act(state.copy(), move).winners()
        return bool(winners) and state.actor not in winners

    tempted = 0
    for state in (state for seed in range(100) for state in walk(game, seed)):
        if is_a_seat(state.actor) and {loses(state, m) for m in legal(state)} == {True, False}:
            assert not loses(state, choice(state)), state.record()
            tempted += 1
    assert tempted > 10


def test_its_choice_does_not_depend_on_what_it_cannot_see():
    game, rng, differed = crocgames.load("halloween-crocs", 4), seeded(1), 0
    for state in walk(game, 1):
        if is_a_seat(state.actor):
            twin = state.observe(state.actor).sample(rng)
            differed += twin.record() != state.record()
            assert choice(twin) == choice(state)
    assert differed > 10


def test_the_weights_are_small_and_their_sums_fit_32_bits():
    assert len(SHIPPED) < 200_000
    widest = max(inputs for _, inputs in weights.LAYERS.values())
    assert widest * sizes.MAX_WEIGHT * sizes.MAX_UNIT < 2**31


def test_weights_of_another_shape_are_refused():
    with pytest.raises(ValueError, match=r"does not have the shape .* Run `make train`"):
        weights.read(SHIPPED[:-2])


@pytest.mark.parametrize("players", [2, 16])
def test_it_beats_easy(players):
    game = crocgames.load("halloween-crocs", players)
    result = simulate(game, ["trained", *["easy"] * (players - 1)], 64, announced(1), Workers())
    assert result["interval_by_bot"][0][0] > 1 / players

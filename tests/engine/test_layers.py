"""Every kind of layer that this install and processor can run gives exactly the same numbers."""

import hashlib
import json
import platform
from functools import cache, partial
from importlib.resources import files

import pytest

from crocgames.core import contract
from crocgames.core.bots.playouts import Playouts
from crocgames.core.engine import constants
from crocgames.core.engine.position import COMPILED
from crocgames.games.halloween_crocs.bots.trained import sizes, weights
from crocgames.games.halloween_crocs.bots.trained.layer import Layer
from crocgames.games.halloween_crocs.bots.trained.network import Network
from crocgames.games.halloween_crocs.bots.trained.vector_layer import VectorLayer, widths_for
from tests.engine.variants import HALLOWEEN_GAMES, is_a_seat, walk
from tests.support.seeds import announced, seeded

SHIPPED = files(weights.__package__).joinpath(weights.FILE).read_bytes()
WIDTHS = widths_for(*weights.LAYERS["first"]) if COMPILED else []
MAX_EMBEDDING = 4 * sizes.ONE


def in_vectors(bits, rows, biases):
    fits = bits in widths_for(len(biases), len(rows) // len(biases))
    return VectorLayer(rows, biases, bits) if fits else Layer(rows, biases)


FAST = {"fastest": weights.fastest_layer} | {
    f"{bits} bits": partial(in_vectors, bits) for bits in WIDTHS
}


def digest(parts):
    return hashlib.sha256(json.dumps([*parts]).encode()).hexdigest()[:16]


def random_weights(reach):
    """A file whose numbers go up to this part of what training allows."""
    rng, header, body = seeded(1), {}, bytearray()
    for name, (rows, *columns) in weights.SHAPES.items():
        multiplies = columns and name.partition(".")[0] in weights.LAYERS
        most, begin = reach * (sizes.MAX_WEIGHT if multiplies else MAX_EMBEDDING), len(body)
        for _ in range(rows * max(columns, default=1)):
            body += round(rng.uniform(-most, most)).to_bytes(2, "little", signed=True)
        header[name] = {"data_offsets": [begin, len(body)]}
    text = json.dumps(header).encode()
    return len(text).to_bytes(weights.LENGTH_BYTES, "little") + text + body


@cache
def decisions():
    """Some from each player count and house rule."""
    found = []
    for game in HALLOWEEN_GAMES:
        seen = [state.observe(state.actor) for state in walk(game, 1) if is_a_seat(state.actor)]
        found += map(contract.knowledge_of, seen[:: len(seen) // 4 + 1])
    return found


def scores(trained):
    for position, entries in decisions():
        network = Network(trained, position)
        network.evidence.on_entries(entries)
        yield network.scored_moves()


@cache
def games(layer):
    trained, found = weights.read(SHIPPED, layer), []
    for game in HALLOWEEN_GAMES if COMPILED else HALLOWEEN_GAMES[:2]:
        policy = contract.new_policy(game)
        policy.play_by(trained)
        playouts = Playouts(policy, [constants.TRAINED] * game.players, announced(1))
        playouts.run(0, 100 if COMPILED else 1)
        found.append((playouts.moves, playouts.turns, playouts.seat_shares))
    return found


# The digests come from release 0.2.0, which summed every product in 32 bits. The larger weights
# take sums far beyond 16 bits, and most units to one end of their range.
@pytest.mark.parametrize(
    ("reach", "expected"), [(0.1, "a60f8b6c69aa80aa"), (1, "19d2955248cc5ede")]
)
@pytest.mark.parametrize("layer", [Layer, *FAST.values()], ids=["plain", *FAST])
def test_each_kind_scores_moves_as_the_plain_sums_did(layer, reach, expected):
    assert digest(scores(weights.read(random_weights(reach), layer))) == expected


@pytest.mark.parametrize("layer", FAST.values(), ids=[*FAST])
def test_each_kind_plays_the_same_games_with_the_shipped_weights(layer):
    assert games(layer) == games(Layer)


def test_a_compiled_install_on_x86_uses_vectors():
    has_vectors = COMPILED and platform.machine() in ("x86_64", "AMD64")
    assert (128 in WIDTHS) == has_vectors
    for name in weights.LAYERS.keys() - {"score", "value"}:
        assert isinstance(weights.shipped().layers[name], VectorLayer) == has_vectors


def test_the_reciprocal_gives_every_mean_exactly_and_fits_32_bits():
    for others in range(1, constants.MAX_SEATS):
        reciprocal, totals = 2**sizes.RECIPROCAL_BITS // others + 1, others * sizes.MAX_UNIT
        assert totals < 2**15
        assert totals * reciprocal < 2**31
        for total in range(totals + 1):
            assert total * reciprocal >> sizes.RECIPROCAL_BITS == total // others


def test_cutting_off_what_moves_share_cannot_change_a_unit():
    shipped = weights.shipped()
    assert max(map(abs, [*shipped.kinds, *shipped.remarks])) <= MAX_EMBEDDING
    assert sizes.MAX_UNIT + 2 * MAX_EMBEDDING <= sizes.MAX_SHARED < 2**15 - 2 * MAX_EMBEDDING

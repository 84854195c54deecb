"""The network's weights, in a safetensors file: a length, a JSON header, and 16-bit integers."""

import json
import math
import pkgutil
import sys
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from crocgames.core.engine.position import COMPILED
from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.layer import Layer
from crocgames.games.halloween_crocs.bots.trained.uncompiled_layer import UncompiledLayer
from crocgames.games.halloween_crocs.bots.trained.vector_layer import VectorLayer, widths_for

FILE = "weights.safetensors"
# By name: the outputs and the inputs.
POLICY_LAYERS = {
    "seat": (sizes.SEAT_UNITS, sizes.SEAT_INPUTS),
    "first": (sizes.FIRST_UNITS, sizes.TRUNK_INPUTS),
    "second": (sizes.SECOND_UNITS, sizes.FIRST_UNITS),
    "context": (sizes.MOVE_UNITS, sizes.SECOND_UNITS),
    "target": (sizes.MOVE_UNITS, sizes.SEAT_UNITS),
    "score": (sizes.MOVE_KINDS, sizes.MOVE_UNITS),
}
CRITIC_LAYERS = {
    "hand": (sizes.SEAT_UNITS, sizes.HAND_INPUTS),
    "critic": (sizes.CRITIC_UNITS, sizes.CRITIC_INPUTS),
    "value": (1, sizes.CRITIC_UNITS),
}
LAYERS = POLICY_LAYERS | CRITIC_LAYERS
SHAPES = {
    **{f"{name}.weight": shape for name, shape in LAYERS.items()},
    **{f"{name}.bias": shape[:1] for name, shape in LAYERS.items()},
    "kinds.weight": (sizes.MOVE_KINDS, sizes.MOVE_UNITS),
    "remarks.weight": (sizes.REMARKS, sizes.MOVE_UNITS),
}
LENGTH_BYTES = 8


class Weights(NamedTuple):
    layers: Mapping[str, Layer]
    kinds: Sequence[int]
    remarks: Sequence[int]


@cache
def shipped() -> Weights:
    content = pkgutil.get_data(__package__, FILE)
    assert content is not None
    return read(content)


def fastest_layer(weights: Sequence[int], biases: Sequence[int]) -> Layer:
    """Every kind of layer gives the same numbers."""
    if not COMPILED:
        return UncompiledLayer(weights, biases)
    widths = widths_for(len(biases), len(weights) // len(biases))
    return VectorLayer(weights, biases, widths[0]) if widths else Layer(weights, biases)


def read(
    content: bytes, layer: Callable[[Sequence[int], Sequence[int]], Layer] = fastest_layer
) -> Weights:
    """Compiled code trusts the sizes, so a file of another shape is refused."""
    start = LENGTH_BYTES + int.from_bytes(content[:LENGTH_BYTES], "little")
    header = json.loads(content[LENGTH_BYTES:start])
    found = {}
    for name, shape in SHAPES.items():
        begin, end = header[name]["data_offsets"]
        found[name] = numbers = array("h", content[start + begin : start + end])
        if sys.byteorder == "big":
            numbers.byteswap()
        if len(numbers) != math.prod(shape):
            raise ValueError(
                f"The weights do not fit the network in sizes.py: {name} does not have the shape "
                f"{shape}. Run `make train` to make new ones."
            )
    layers = {name: layer(found[f"{name}.weight"], found[f"{name}.bias"]) for name in LAYERS}
    return Weights(layers, found["kinds.weight"], found["remarks.weight"])

"""A layer that skips zeros and uses the processor's vectors. It needs a compiled install."""

# The names that are not defined here are C functions, from vectors.h by way of the .pxd.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined, attr-defined"

from collections.abc import Sequence

from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.layer import Layer

# The bits of a vector in AVX-512, AVX2 and SSE2.
WIDTHS = (512, 256, 128)


def widths_for(outputs: int, inputs: int) -> list[int]:
    """Those in which this processor can run a layer of that shape, the widest first."""
    return [bits for bits in WIDTHS if can_multiply(inputs, outputs, bits)]


class VectorLayer(Layer):
    def __init__(self, weights: Sequence[int], biases: Sequence[int], bits: int) -> None:
        super().__init__(weights, biases)
        if bits not in widths_for(self.outputs, self.inputs):
            raise ValueError(f"This processor cannot run this layer in vectors of {bits} bits.")
        self.memory = bytearray(matrix_bytes(self.inputs, self.outputs))
        rows, offsets = bytes(weights), bytes(biases)
        self.matrix[0] = arrange(
            self.memory,
            rows,
            offsets,
            self.inputs,
            self.outputs,
            sizes.WEIGHT_BITS,
            sizes.MAX_UNIT,
            bits,
        )

    def project(self, inputs: list[int], outputs: list[int]) -> None:
        set_outputs(self.matrix, inputs, outputs)

    def activate(self, inputs: list[int], scratch: list[int], units: list[int]) -> None:
        set_units(self.matrix, inputs, units)

"""A layer for plain Python, which leaves its sums to the arithmetic of long integers.

One integer holds an input's weights for all outputs, 32 bits each. So one multiplication weighs
that input for every output, and an input of zero costs none.
"""

import struct
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from operator import mul

from crocgames.games.halloween_crocs.bots.trained import sizes
from crocgames.games.halloween_crocs.bots.trained.layer import Layer


class UncompiledLayer(Layer):
    def __init__(self, weights: Sequence[int], biases: Sequence[int]) -> None:
        super().__init__(weights, biases)
        self.cells = struct.Struct(f"<{self.outputs}i")
        # Added to a sum, this makes every cell positive, so that none borrows from the next.
        self.sign_bits = int.from_bytes(self.cells.pack(*[-(2**31)] * self.outputs), "little")

    @cached_property
    def columns(self) -> list[int]:
        return [self.packed(self.weights[at :: self.inputs]) for at in range(self.inputs)]

    def packed(self, numbers: Sequence[int]) -> int:
        cells = int.from_bytes(self.cells.pack(*numbers), "little")
        return (cells ^ self.sign_bits) - self.sign_bits

    def unpacked(self, packed: int) -> tuple[int, ...]:
        cells = (packed + self.sign_bits) ^ self.sign_bits
        return self.cells.unpack(cells.to_bytes(self.cells.size, "little"))

    def output(self, output: int, inputs: list[int]) -> int:
        row = self.weights[output * self.inputs : (output + 1) * self.inputs]
        total: int = sum(map(mul, compress(row, inputs), filter(None, inputs)))
        return (total >> sizes.WEIGHT_BITS) + self.biases[output]

    def project(self, inputs: list[int], outputs: list[int]) -> None:
        totals = self.unpacked(sum(map(mul, compress(self.columns, inputs), filter(None, inputs))))
        outputs[: self.outputs] = [
            (total >> sizes.WEIGHT_BITS) + bias
            for total, bias in zip(totals, self.biases, strict=True)
        ]

    def activate(self, inputs: list[int], scratch: list[int], units: list[int]) -> None:
        self.project(inputs, units)
        most = sizes.MAX_UNIT
        units[:] = [0 if unit < 0 else unit if unit < most else most for unit in units]

"""Seeded random numbers (SplitMix64) that are the same compiled and uncompiled, and need no GIL."""

MASK = 0xFFFFFFFFFFFFFFFF
STEP = 0x9E3779B97F4A7C15
FIRST_MIXER = 0xBF58476D1CE4E5B9
SECOND_MIXER = 0x94D049BB133111EB


def mix(key: int, salt: int) -> int:
    """A well-spread 64-bit number that depends on both."""
    bits = (key + (salt + 1) * STEP) & MASK
    bits = ((bits ^ bits >> 30) * FIRST_MIXER) & MASK
    bits = ((bits ^ bits >> 27) * SECOND_MIXER) & MASK
    return bits ^ bits >> 31


def key_of(seed: int) -> int:
    """Any Python integer as a 64-bit key."""
    return mix(seed % 2**64, 0)


class Rng:
    """Each number is mixed one draw ahead, so that the processor need not wait for it."""

    def __init__(self, key: int = 0) -> None:
        self.key = key
        self.drawn = 0
        self.next_bits = mix(key, 1)

    def seed(self, key: int, salt: int) -> None:
        self.key = mix(key, salt)
        self.go_to(0)

    def below(self, bound: int) -> int:
        bits = self.next_bits >> 32
        self.drawn += 1
        self.next_bits = mix(self.key, self.drawn + 1)
        return bits * bound >> 32

    def skip_to(self, draw: int) -> None:
        if draw > self.drawn:
            self.go_to(draw)

    def go_to(self, draw: int) -> None:
        self.drawn = draw
        self.next_bits = mix(self.key, draw + 1)

"""Levels that no user can name."""

# Forgets nothing, takes it that nobody else does, and plays the solution once that is prepared.
# It is for measuring, and for the chart of chances.
PERFECT = -2

# `gentle`, when it is told how well its opponent remembers. It is one less for each percent.
GROWING = -3


def growing(memory: int) -> int:
    return GROWING - memory


def memory_of(level: int) -> int:
    return GROWING - level

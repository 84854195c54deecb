"""What a turn is waiting for. phases.pxd repeats the numbers."""

NAMES = ("roll", "die", "flip", "animal", "keep", "steal")
ROLL, DIE, FLIP, ANIMAL, KEEP, STEAL = range(6)

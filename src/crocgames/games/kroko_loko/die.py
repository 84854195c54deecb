"""The die's faces, of which the first three are the habitats. die.pxd repeats the numbers."""

NAMES = ("land", "water", "air", "any", "steal", "toothache")
LAND, WATER, AIR, ANY, STEAL, TOOTHACHE = range(6)
HABITATS = 3
FACES = 6

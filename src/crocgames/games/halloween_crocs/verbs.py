"""A move's id is its verb plus a card, if it has one. verbs.pxd repeats the numbers."""

DISCARD = 0
TAKE = 16
DRAW = 32
SNATCH = 48
PASS = 64
ALLOW = 65
BLOCK = 66
PLAY = 80

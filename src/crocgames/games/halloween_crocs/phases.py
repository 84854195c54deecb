"""What a round is waiting for. phases.pxd repeats the numbers."""

NAMES = ("deal", "draw", "play", "answer", "take", "snatch", "fetch")
DEAL, DRAW, PLAY, ANSWER, TAKE, SNATCH, FETCH = range(7)

cpdef list in_play(options, int players)
